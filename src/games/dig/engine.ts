import type { TurnEngine } from '../../core/engine.ts';
import { checkOptions } from '../../core/generate-options.ts';
import { generateMaze } from './generator/generate.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import { boardAfter, digRules } from './rules/rules.ts';
import { solveBoard } from './solver/solve.ts';

export const engine = {
  rules: digRules,
  generator: {
    version: GENERATOR_VERSION,
    generate(options) {
      checkOptions(options);
      return generateMaze(options);
    },
  },
  withDate: (text, date) => `date: ${date}\n${text}`,
  solve: (text, movesSoFar) => solveBoard(boardAfter(text, movesSoFar)),
} satisfies TurnEngine;
