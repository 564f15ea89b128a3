import { extname } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Modules without state that the modes fetched on first use have in common. Shared, the small ones would be
 * files of their own, each a round trip; and the main script would carry all of valibot that any mode uses.
 */
const COPIED = /\/valibot\/|\/(mode-icons\.json|(inputs|tick-rules|tick-strings|palette|signs)\.ts)$/;

/** Gives each such mode its own copies, cut down to what it needs. */
export function ownCopies(): Plugin {
  return {
    name: 'own-copies',
    enforce: 'pre',
    async resolveId(name, importer = '') {
      const mode = /(?:\/src\/games\/(?!dig\/)|\?copy=)(\w+)/.exec(importer)?.[1];
      const module = mode && (await this.resolve(name, importer));
      if (!module || !COPIED.test(module.id)) return undefined;
      // The bundler tells a module's language by the end of its name.
      return { ...module, id: `${module.id}?copy=${mode}${extname(module.id)}` };
    },
  };
}
