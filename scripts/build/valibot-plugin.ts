import type { Plugin } from 'vite';

const FETCHED = /src\/(?:games\/(?!dig\/)|shell\/(?=tick|shelf|pages))(\w+)\//;

/**
 * Valibot is one module, so every part of it that any file uses would be in the main script.
 * Each file beside the script gets a copy instead, cut down to what that file uses.
 */
export function valibotPerMode(): Plugin {
  return {
    name: 'valibot-per-mode',
    enforce: 'pre',
    async resolveId(source, importer) {
      const mode = source === 'valibot' && FETCHED.exec(importer ?? '')?.[1];
      return mode ? `${(await this.resolve(source))!.id}?${mode}` : undefined;
    },
  };
}
