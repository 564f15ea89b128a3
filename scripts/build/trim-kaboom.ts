import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';
import { KABOOM_MEMBERS } from '../../src/stage/kaboom/api.ts';

/*
 * Kaboom is one function that returns all its members, so a bundler can drop none of it. This cuts the
 * threads that keep the unused parts alive, and the minifier does the rest. Nothing here depends on a
 * minified name, and the build fails if a new version no longer matches.
 */

/** Object literals that list members, by their first key, with the members to keep. */
const MEMBER_LISTS: Readonly<Record<string, readonly string[]>> = {
  VERSION: KABOOM_MEMBERS,
  // Its inner application object: the loop, without the input.
  dt: ['dt', 'time', 'run', 'canvas', 'numFrames', 'onHide', 'onShow', 'onResize'],
};

/** Kaboom collects its listeners in tables under these names. The shell does all the listening. */
const DOM_EVENT =
  /^(mouse|key|touch|gamepad)(down|up|move|start|end|cancel|(dis)?connected)$|^(wheel|contextmenu)$/;

const CUTS: readonly [what: string, pattern: RegExp, replacement: string][] = [
  ['the sample pictures', /"data:image\/png;base64,[^"]+"/g, '""'],
  ['the sample sound', /"SUQz[A-Za-z0-9+/=]+"/, '""'],
  ['the key that plays it', /\w+\.burp&&/, '!1&&'],
  ['the debugging overlay', /\w+\.debug!==!1&&/g, '!1&&'],
  ['the error screen', /(trigger\("frameEnd"\)\}catch\((\w+)\)\{)\w+\(\w+\)/, '$1throw $2'],
  ['the polling of input', /(\w+\.numFrames\+\+,)\w+\(\),(\w+\(\)),\w+\(\)/, '$1$2'],
  ['updates and collisions of game objects', /\w+\.paused\|\|\w+\(\),\w+\(\),/, ''],
];

export function missing(what: string): never {
  throw new Error(`Kaboom has changed: the build cannot find ${what} in it.`);
}

export function trimKaboom(source: string): string {
  return CUTS.reduce(
    (text, [what, pattern, replacement]) =>
      text.search(pattern) < 0 ? missing(what) : text.replace(pattern, replacement),
    unlist(source),
  );
}

/** Removes what only mentions a function: member lists, listener tables, and names for debuggers. */
function unlist(source: string): string {
  const namer = /var (\w+)=\(\w+,\w+\)=>\w+\(\w+,"name",/.exec(source)?.[1] ?? missing('the naming helper');
  const edited = new MagicString(source);
  const listsLeft = new Map(Object.entries(MEMBER_LISTS));
  new Visitor({
    CallExpression({ callee, arguments: [named, name], start, end }) {
      if (callee.type !== 'Identifier' || callee.name !== namer || !named || name?.type !== 'Literal') return;
      edited.update(start, named.start, '(').update(named.end, end, ')');
    },
    'AssignmentExpression:exit'({ left, start, end }) {
      if (left.type !== 'MemberExpression' || left.property.type !== 'Identifier') return;
      if (DOM_EVENT.test(left.property.name)) edited.overwrite(start, end, '0');
    },
    ObjectExpression({ properties, start, end }) {
      const entries = properties.map((property) => source.slice(property.start, property.end));
      const firstKey = entries[0]?.split(':')[0] ?? '';
      const members = listsLeft.get(firstKey);
      if (!members) return;
      const kept = members.map(
        (member) => entries.find((entry) => entry.startsWith(`${member}:`)) ?? missing(member),
      );
      edited.update(start, end, `{${kept.join()}}`);
      listsLeft.delete(firstKey);
    },
  }).visit(parseSync('kaboom.mjs', source).program);
  return listsLeft.size === 0 ? edited.toString() : missing('a list of members');
}
