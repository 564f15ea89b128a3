// The layers of docs/architecture.md, as settings for eslint-plugin-import-x. What is not listed is forbidden.
import { readdirSync } from 'node:fs';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';

const GAMES = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** @param {string[]} names */
const packages = (...names) => names.map((name) => `**/node_modules/${name}/**`);

/** The part of a game that runs anywhere, in a worker or in Node. @param {string} game */
export const logicOf = (game) => [
  `src/games/${game}/{rules,solver,generator}/**`,
  `src/games/${game}/{api,engine,reviewer,search,tick-search}.ts`,
];

const PURE = ['src/core/**', ...packages('valibot', 'smol-toml', 'chardet')];
const STAGE = [...PURE, 'src/stage/**', 'sounds/**', 'sprites/**'];
const SHELL = [...STAGE, 'src/shell/**', 'src/replay/!(verify|audit).ts', ...packages('lit')];
const GAME_LISTS = 'src/games/*.ts';

/**
 * Some files, and what they may import. The last row that fits counts.
 * @type {[files: string[], allowed: string[]][]}
 */
const LAYERS = [
  [['src/**'], []],
  [['src/*'], [...SHELL, 'src/index.ts', 'src/games/snapshot.ts']],
  [['src/loader/**'], [...SHELL, 'src/loader/**', 'src/games/dig/**']],
  [['src/board.ts'], [...SHELL, 'src/games/dig/{figure,scene/sheet}.ts']],
  [['src/core/**'], PURE],
  [['src/stage/**'], STAGE],
  [['src/stage/kaboom/**'], [...STAGE, ...packages('kaboom')]],
  ...GAMES.flatMap(
    /** @returns {[string[], string[]][]} */
    (game) => [
      [[`src/games/${game}/**`], [...STAGE, `src/games/${game}/**`, 'levels/**']],
      [logicOf(game), [...PURE, ...logicOf(game), `src/games/${game}/*.json`, 'src/games/file-kind.ts']],
    ],
  ),
  [[GAME_LISTS], [...STAGE, 'src/games/**']],
  [['src/games/file-kind.ts'], PURE],
  [['src/replay/**'], [...PURE, 'src/replay/**', ...packages('fflate')]],
  [['src/replay/{verify,audit}.ts'], [...PURE, 'src/replay/**', GAME_LISTS]],
  [['src/shell/**'], SHELL],
  [['src/shell/registry.ts'], [...SHELL, GAME_LISTS, 'src/games/*/game.ts']],
  [['src/shell/{attributes,open,skin/skin}.ts'], [...SHELL, 'src/games/registry.ts']],
  [['src/shell/board/define.ts'], [...SHELL, 'src/games/dig/{figure,strings}.ts']],
  [['src/shell/language.ts'], [...SHELL, 'src/languages/**']],
  [['src/languages/en/*'], ['src/**/strings.ts']],
  [['src/shell/links.ts'], [...SHELL, 'src/embed/snippets.ts']],
  [['src/editor/**'], [...SHELL, 'src/{editor,embed}/**', 'src/index.ts']],
  [
    ['src/editor/registry.ts'],
    ['src/editor/**', 'src/stage/editor-mode.ts', GAME_LISTS, 'src/games/*/editing.ts'],
  ],
  [['src/embed/**'], ['src/embed/**', 'src/shell/{attributes,events,host-page,timing}.ts', 'src/index.ts']],
  [
    ['src/cli/**'],
    [...PURE, 'src/{cli,replay}/**', GAME_LISTS, 'package.json', ...packages('commander', 'log-update')],
  ],
];

/** The rule takes only patterns as exceptions, so this makes one of a plain path. @param {string} path */
const asPattern = (path) => (/[*{]/.test(path) ? path : `${path}*`);

/** @type {import('eslint').Linter.Config[]} */
export const layers = [
  {
    files: ['**/*.ts'],
    ignores: ['tests/**'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts'], 'import-x/resolver-next': [createNodeResolver()] },
    rules: { 'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }] },
  },
  { files: ['src/**/*.ts'], ignores: ['src/cli/**'], rules: { 'import-x/no-nodejs-modules': 'error' } },
  ...LAYERS.map(
    /** @returns {import('eslint').Linter.Config} */
    ([files, allowed]) => {
      const zone = {
        target: 'src',
        from: '/**',
        except: allowed.map(asPattern),
        message: 'See scripts/lint/layers.js.',
      };
      return {
        files: files.map((pattern) => [pattern, '**/*.ts']),
        ignores: ['**/*.d.ts'],
        rules: { 'import-x/no-restricted-paths': ['error', { zones: [zone] }] },
      };
    },
  ),
  {
    files: ['src/**/*.ts'],
    ignores: ['src/stage/kaboom/**'],
    rules: { 'no-restricted-imports': ['error', 'virtual:kaboom'] },
  },
];
