import { Linter } from 'eslint';
import { expect, it } from 'vitest';
import { layers } from '../../scripts/lint/layers.js';

const config = {
  files: ['**/*.ts'],
  plugins: { project: { rules: { layers } } },
  rules: { 'project/layers': 2 },
};

it.each([
  ['games/dig/scene/a.ts', "import '../rules/board.ts'", 0],
  ['games/dig/scene/a.ts', "import '../../slide/rules/board.ts'", 1],
  ['games/dig/rules/a.ts', "import '../strings.ts'", 1],
  ['games/dig/engine.ts', "export * from './game.ts'", 1],
  ['core/a.ts', "import 'node:fs'", 1],
  ['stage/a.ts', "import 'kaboom'", 1],
  ['stage/a.ts', "export { a } from '../replay/code.ts'", 1],
  ['shell/registry.ts', "import('../games/slide/game.ts')", 0],
  ['shell/a.ts', "import('../games/slide/game.ts')", 1],
  ['unheard-of/a.ts', "import '../core/rng.ts'", 1],
])('in src/%s, %s has %i faults', (file, code, faults) => {
  const messages = new Linter().verify(code, config, `src/${file}`);
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(faults).fill('project/layers'));
});
