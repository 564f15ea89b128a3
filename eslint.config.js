import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import ts from 'typescript-eslint';

const KABOOM = { regex: 'kaboom$', message: 'Only src/stage/kaboom may import Kaboom.' };

/** Forbids `files` to import from the named folders, and Kaboom. */
const layer = (files, folders, extra = []) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          KABOOM,
          { regex: `/(${folders.join('|')})/`, message: 'See the layers in docs/architecture.md.' },
          ...extra,
        ],
      },
    ],
  },
});

const PURE = ['src/core/**', 'src/games/*/{rules,solver,generator}/**'];
const NO_PACKAGES = { regex: '^(lit|node:)', message: 'Rules run anywhere: no DOM and no Node.' };

export default defineConfig(
  { ignores: ['dist', 'out'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['tests/browser/**'], languageOptions: { globals: globals.mocha } },
  { files: ['tests/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['**/*.ts'],
    ignores: ['tests/**'],
    extends: [ts.configs.strictTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Boards are typed arrays with a border, so an index is in range by construction.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Slow, and there are no enums.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  layer(['src/games/**'], ['shell', 'editor', 'cli']),
  layer(['src/stage/**'], ['games', 'shell', 'editor', 'cli']),
  layer(['src/shell/**'], ['games', 'editor', 'cli']),
  layer(['src/shell/registry.ts'], ['editor', 'cli']),
  layer(['src/replay/**'], ['stage', 'shell', 'editor', 'cli']),
  layer(['src/editor/**'], ['cli']),
  layer(['src/cli/**'], ['stage', 'shell', 'editor']),
  layer(PURE, ['games', 'stage', 'shell', 'editor', 'cli', 'scene'], [NO_PACKAGES]),
  { files: ['src/stage/kaboom/**'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'Date', 'performance', 'setTimeout', 'crypto', 'process'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
