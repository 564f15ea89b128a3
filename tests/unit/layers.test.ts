import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it } from 'vitest';
import { layers } from '../../scripts/lint/layers.js';

const config = [{ files: ['**/*.ts'], languageOptions: { parser: ts.parser } }, ...layers];

const rulesBrokenBy = (file, code) =>
  new Linter().verify(code, config, `${process.cwd()}/src/${file}`).map(({ ruleId }) => ruleId);

const LAYER = ['import-x/no-restricted-paths'];

it.each([
  ['games/dig/scene/a.ts', "import '../rules/board.ts'", []],
  ['games/dig/scene/a.ts', "import '../../slide/rules/board.ts'", LAYER],
  ['games/dig/rules/a.ts', "import '../strings.ts'", LAYER],
  ['games/dig/api.ts', "export * from './game.ts'", LAYER],
  ['core/a.ts', "import 'node:fs'", ['import-x/no-nodejs-modules']],
  ['core/a.ts', "import '../../sprites/sheets/dig.png?inline'", LAYER],
  ['stage/a.ts', "import 'kaboom'", LAYER],
  ['stage/a.ts', "import 'virtual:kaboom'", ['no-restricted-imports']],
  ['stage/a.ts', "export { a } from '../replay/code.ts'", LAYER],
  ['shell/registry.ts', "import('../games/slide/game.ts')", []],
  ['shell/a.ts', "import('../games/slide/game.ts')", LAYER],
  ['shell/a.ts', "import '../replay/verify.ts'", LAYER],
  ['unheard-of/a.ts', "import '../core/rng.ts'", LAYER],
  // text-file.ts imports limits.ts.
  ['core/limits.ts', "import { shorten } from './text-file.ts'", ['import-x/no-cycle']],
  ['core/limits.ts', "import type { Line } from './text-file.ts'", ['import-x/no-cycle']],
])('in src/%s, %s breaks %j', (file, code, rules) => expect(rulesBrokenBy(file, code)).toEqual(rules));
