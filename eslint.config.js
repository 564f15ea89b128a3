import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import ts from 'typescript-eslint';
import { OLDEST, OPTIONAL } from './scripts/browsers.js';
import { browserSupport } from './scripts/lint/browser-support.js';
import { layers, logicOf } from './scripts/lint/layers.js';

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
  layers,
  {
    files: ['src/**/*.ts', 'sounds/*.ts', 'demo/scripts/*.ts'],
    ignores: ['src/cli/**'],
    plugins: { browsers: { rules: { support: browserSupport } } },
    rules: { 'browsers/support': ['error', { oldest: OLDEST, optional: OPTIONAL }] },
  },
  {
    files: ['src/core/**', ...logicOf('*')],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'Date', 'performance', 'setTimeout', 'crypto', 'process'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
