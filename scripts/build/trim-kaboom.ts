import MagicString from 'magic-string';
import { parseSync, Visitor, type ESTree } from 'vite';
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

/** A minifier keeps every method. Nothing that we use leads to these, so they are left to throw. */
const UNREACHED_METHODS = [
  'rotateX rotateY rotateZ getTranslation getScale getRotation getSkew invert', // matrices
  'reflect project reject angleBetween slerp bbox', // vectors, and through `bbox` all shapes
  'fromHSL toHSL toHex lighten darken genVec2 genColor', // colours
  'toImageData toDataURL', // screenshots
  'wait loop tween readd removeAll drawInspect inspect', // game objects, and through `tween` all easings
].flatMap((names) => names.split(' '));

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

/** Removes what only mentions a function: member lists, listener tables, idle methods, and names for debuggers. */
function unlist(source: string): string {
  const namer = /var (\w+)=\(\w+,\w+\)=>\w+\(\w+,"name",/.exec(source)?.[1] ?? missing('the naming helper');
  const edited = new MagicString(source);
  const listsLeft = new Map(Object.entries(MEMBER_LISTS));
  const methodsLeft = new Set(UNREACHED_METHODS);
  const gut = ({ key, value }: { key: ESTree.Node; value: ESTree.Span }) => {
    if (key.type !== 'Identifier' || !UNREACHED_METHODS.includes(key.name)) return;
    edited.overwrite(value.start, value.end, '(){throw Error("This part of Kaboom is left out.")}');
    methodsLeft.delete(key.name);
  };
  new Visitor({
    'MethodDefinition:exit': gut,
    'Property:exit'(node) {
      if (node.method) gut(node);
    },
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
  for (const name of methodsLeft) missing(`the method ${name}`);
  return listsLeft.size === 0 ? edited.toString() : missing('a list of members');
}
