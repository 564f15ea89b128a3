import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { missing, trimKaboom } from './trim-kaboom.ts';

const ID = 'virtual:kaboom';
const GLOBALS = 'window, document, Image, ResizeObserver, requestAnimationFrame, cancelAnimationFrame';
const EXPORT = /export\{(\w+) as default\};[^]*$/;

/**
 * Kaboom assumes that it owns the page. This serves it as a function of the browser globals that it
 * uses, so that src/stage/kaboom can hand it harmless ones.
 */
export function kaboomAsGuest(): Plugin {
  return {
    name: 'kaboom-as-guest',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const source = trimKaboom(readFileSync(fileURLToPath(import.meta.resolve('kaboom')), 'utf8'));
      if (!EXPORT.test(source)) missing('its export');
      return `export default ({ ${GLOBALS} }) => {${source.replace(EXPORT, 'return $1')}}`;
    },
  };
}
