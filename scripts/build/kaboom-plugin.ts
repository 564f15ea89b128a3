import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import MagicString from 'magic-string';
import { parseSync, Visitor, type Plugin } from 'vite';
import { KABOOM_MEMBERS } from '../../src/stage/kaboom/api.ts';

const ID = 'virtual:kaboom';
const GLOBALS =
  'window, document, navigator, Image, ResizeObserver, requestAnimationFrame, cancelAnimationFrame';

function changed(what: string): never {
  throw new Error(`Kaboom has changed: ${what} cannot be found in it.`);
}

function replaceOrFail(source: string, pattern: RegExp, replacement: string): string {
  return source.search(pattern) < 0 ? changed(String(pattern)) : source.replace(pattern, replacement);
}

/**
 * Two things keep all of Kaboom alive: the object that lists its members, and a call for each function
 * that restores its name for debugging. Without them, the minifier can drop whatever we never reach.
 */
function exposeDeadCode(source: string): string {
  const namer = /var (\w+)=\(\w+,\w+\)=>\w+\(\w+,"name",/.exec(source)?.[1] ?? changed('the naming helper');
  const edited = new MagicString(source);
  const members: string[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [named, name], start, end }) {
      if (callee.type !== 'Identifier' || callee.name !== namer || !named || name?.type !== 'Literal') return;
      edited.update(start, named.start, '(').update(named.end, end, ')');
    },
    ObjectExpression({ properties, start, end }) {
      const listed = properties.map((property) => source.slice(property.start, property.end));
      if (!listed[0]?.startsWith('VERSION:')) return;
      for (const member of KABOOM_MEMBERS) {
        members.push(listed.find((entry) => entry.startsWith(`${member}:`)) ?? changed(member));
      }
      edited.update(start, end, `{${members.join()}}`);
    },
  }).visit(parseSync('kaboom.mjs', source).program);
  return members.length > 0 ? edited.toString() : changed('the list of members');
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
      let source = exposeDeadCode(readFileSync(fileURLToPath(import.meta.resolve('kaboom')), 'utf8'));
      source = replaceOrFail(source, /export\{(\w+) as default\};[^]*$/, 'return $1');
      source = replaceOrFail(source, /"data:image\/png;base64,[^"]+"/g, '""');
      source = replaceOrFail(source, /"SUQz[A-Za-z0-9+/=]+"/, '""'); // an MP3, in Base64
      return `export default ({ ${GLOBALS} }) => {${source}}`;
    },
  };
}
