import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ID = 'virtual:kaboom';
const GLOBALS =
  'window, document, navigator, Image, ResizeObserver, requestAnimationFrame, cancelAnimationFrame';

function replaceOrFail(source: string, pattern: RegExp, replacement: string): string {
  const changed = source.replace(pattern, replacement);
  if (changed === source) throw new Error(`Kaboom has changed: ${String(pattern)} no longer matches it.`);
  return changed;
}

/**
 * Kaboom assumes that it owns the page. This serves it as a function of the browser globals that it
 * uses, so that src/stage/kaboom can hand it harmless ones, and without its sample pictures and sound.
 */
export function kaboomAsGuest(): Plugin {
  return {
    name: 'kaboom-as-guest',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      let source = readFileSync(fileURLToPath(import.meta.resolve('kaboom')), 'utf8');
      source = replaceOrFail(source, /export\{(\w+) as default\};[^]*$/, 'return $1');
      source = replaceOrFail(source, /"data:image\/png;base64,[^"]+"/g, '""');
      source = replaceOrFail(source, /"SUQz[A-Za-z0-9+/=]+"/, '""'); // an MP3, in Base64
      return `export default ({ ${GLOBALS} }) => {${source}}`;
    },
  };
}
