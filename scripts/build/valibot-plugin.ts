import type { Plugin } from 'vite';

/**
 * Valibot is one module, so every part of it that any mode uses would be in the main script.
 * Each mode beside the script gets a copy instead, cut down to what that mode uses.
 */
export function valibotPerMode(): Plugin {
  return {
    name: 'valibot-per-mode',
    enforce: 'pre',
    async resolveId(source, importer) {
      const mode = source === 'valibot' && /src\/games\/(?!dig\/)(\w+)\//.exec(importer ?? '')?.[1];
      return mode ? `${(await this.resolve(source))!.id}?${mode}` : undefined;
    },
  };
}
