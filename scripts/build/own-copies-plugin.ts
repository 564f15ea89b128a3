import type { Plugin } from 'vite';

/**
 * Valibot is one module, so the main script would carry every part of it that any mode uses. This gives
 * each mode that is fetched on first use a copy of its own, cut down to what that mode needs.
 */
export function ownCopies(): Plugin {
  return {
    name: 'own-copies',
    enforce: 'pre',
    async resolveId(name, importer) {
      const mode = /\/src\/games\/(?!dig\/)(\w+)\//.exec(importer ?? '')?.[1];
      const module = name === 'valibot' && mode && (await this.resolve(name, importer));
      return module ? { ...module, id: `${module.id}?${mode}` } : undefined;
    },
  };
}
