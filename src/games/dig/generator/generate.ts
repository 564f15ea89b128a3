import { Rng } from '../../../core/rng.ts';
import type { Generated, GenerateOptions } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { rowsOf } from '../rules/board.ts';
import { formatLevel } from '../rules/level.ts';
import { replay } from '../rules/rules.ts';
import { buildWithin } from './fit.ts';
import { checkOptions } from './options.ts';
import { recipeFor } from './recipes.ts';

/** A seed names a maze for one version of the generator. Raise it whenever the pinned seeds change. */
export const GENERATOR_VERSION = 1;

export function* generateMaze(options: GenerateOptions): Task<Generated> {
  const { seed, level, difficulty, moveLimit } = checkOptions(options);
  const rng = new Rng(`${difficulty} ${level} ${seed}`);
  const recipe = recipeFor(rng, difficulty, level);
  for (;;) {
    const { board, solution } = yield* buildWithin(rng, recipe, moveLimit ?? Infinity);
    const fitted = Math.floor((solution.length * recipe.allowance + 99) / 100);
    const text = formatLevel({
      rows: rowsOf(board),
      moveLimit: moveLimit === undefined ? fitted : moveLimit,
    });
    // The last word is with the very text and rules that the player gets.
    if (replay(text, solution).status !== 'won') continue;
    return recipe.lesson ? { text, solution, lesson: recipe.lesson } : { text, solution };
  }
}
