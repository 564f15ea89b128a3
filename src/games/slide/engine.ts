import type { TurnEngine } from '../../core/engine.ts';
import { checkOptions } from '../../core/generate-options.ts';
import { generateLevel } from './generator/generate.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import { formatLevel } from './rules/document.ts';
import { parseLevel } from './rules/parse.ts';
import { boardAfter, slideRules } from './rules/rules.ts';
import { solveBoard } from './solver/solve.ts';

export const engine = {
  rules: slideRules,
  generator: {
    version: GENERATOR_VERSION,
    generate(options) {
      checkOptions(options);
      return generateLevel(options);
    },
  },
  withPar: (text, par) => formatLevel({ ...parseLevel(text), par }),
  withDate: (text, date) => formatLevel({ ...parseLevel(text), date }),
  solve: (text, movesSoFar) => solveBoard(boardAfter(text, movesSoFar)),
} satisfies TurnEngine;
