// An ESLint rule for the layers in docs/architecture.md. What is not listed here is forbidden.
import { posix, relative, sep } from 'node:path';

/** What runs anywhere, in a worker or in Node. `$1` stands for the game of the importing file. */
const LOGIC = 'src/games/$1/((rules|solver|generator)/|(api|engine|search|tick-search)\\.ts|data\\.json)';
const PURE = ['src/core/', 'valibot$', 'smol-toml$'];
const SNAPSHOT = 'src/games/snapshot\\.ts';
const STAGE = [...PURE, 'src/stage/', 'sounds/', 'sprites/'];
const SHELL = [...STAGE, 'src/shell/', 'src/replay/(?!verify|audit)', 'lit(/|$)'];
const HEADLESS = [...PURE, 'src/replay/', 'src/games/engines\\.ts'];

/**
 * How the path of a file begins, and how those that it imports may. The first row that fits counts.
 * @type {[string, string[]][]}
 */
const LAYERS = [
  ['src/core/', PURE],
  [LOGIC.replace('$1', '(\\w+)'), [...PURE, LOGIC, 'src/games/file-kind\\.ts']],
  ['src/games/file-kind\\.ts', PURE],
  [SNAPSHOT, [...PURE, 'src/games/\\w+/rules/']],
  ['src/games/engines\\.ts', [...PURE, 'src/games/\\w+/engine\\.ts']],
  ['src/games/(\\w+)/', [...STAGE, 'src/games/$1/', 'levels/']],
  ['src/stage/kaboom/', [...STAGE, '(virtual:)?kaboom$']],
  ['src/stage/', STAGE],
  ['src/replay/audit\\.ts', HEADLESS],
  ['src/replay/', [...PURE, 'src/replay/', 'fflate$', SNAPSHOT]],
  ['src/shell/registry\\.ts', [...SHELL, 'src/games/\\w+/game\\.ts']],
  ['src/shell/share-link\\.ts', [...SHELL, 'src/embed/snippets\\.ts']],
  ['src/shell/', SHELL],
  ['src/editor/registry\\.ts', ['src/editor/', 'src/games/\\w+/editing\\.ts']],
  ['src/editor/', [...SHELL, 'src/(editor|embed)/', 'src/index\\.ts']],
  ['src/embed/', ['src/embed/', 'src/shell/(attributes|events)\\.ts', 'src/index\\.ts']],
  ['src/cli/', [...HEADLESS, 'src/cli/', 'node:', 'package\\.json']],
  ['src/[^/]+$', [...SHELL, 'src/index\\.ts', SNAPSHOT]],
];

/**
 * @param {string} file Its path from the project's root.
 * @param {string} source As the import writes it.
 */
function mayImport(file, source) {
  const target = source.startsWith('.') ? posix.join(posix.dirname(file), source) : source;
  for (const [folder, allowed] of LAYERS) {
    const found = new RegExp(`^${folder}`).exec(file);
    if (found)
      return allowed.some((path) => new RegExp(`^${path.replace('$1', found[1] ?? '')}`).test(target));
  }
  return false;
}

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll(sep, '/');
    return {
      Literal(node) {
        const isSource = 'source' in node.parent && node.parent.source === node;
        if (!isSource || mayImport(file, String(node.value))) return;
        context.report({ node, message: 'This file may not import that. See scripts/lint/layers.js.' });
      },
    };
  },
};
