import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { missing, trimKaboom } from './trim-kaboom.ts';

const SOURCE = fileURLToPath(import.meta.resolve('kaboom'));
/** Inside Kaboom's package, so that Vite lists its licence. */
const ID = `${normalizePath(SOURCE)}?guest`;
const GLOBALS = 'window, document, Image, ResizeObserver, requestAnimationFrame, cancelAnimationFrame';
const EXPORT = /export\{(\w+) as default\};[^]*$/;

/**
 * Kaboom assumes that it owns the page. This serves it as a function of the browser globals that it
 * uses, so that src/stage/kaboom can hand it harmless ones.
 */
export function kaboomAsGuest(): Plugin {
  return {
    name: 'kaboom-as-guest',
    enforce: 'pre',
    resolveId: (id) => (id === 'virtual:kaboom' ? ID : undefined),
    load(id) {
      if (id !== ID) return undefined;
      const source = trimKaboom(readFileSync(SOURCE, 'utf8'));
      if (!EXPORT.test(source)) missing('its export');
      return `export default ({ ${GLOBALS} }) => {${source.replace(EXPORT, 'return $1')}}`;
    },
  };
}
