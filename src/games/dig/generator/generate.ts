import { Rng } from '../../../core/rng.ts';
import type { Generated, GenerateOptions } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { createBoard, rowsOf } from '../rules/board.ts';
import { play } from '../solver/plan.ts';
import { buildWithin } from './fit.ts';
import { recipeFor } from './recipes.ts';

/** The options must make sense: see `checkOptions`. */
export function* generateMaze(options: GenerateOptions): Task<Generated> {
  const { seed, level = 1, difficulty = 'auto' } = options;
  const given = options.moveLimit === 'none' ? null : options.moveLimit;
  const rng = new Rng(['dig', difficulty, level, String(seed).trim()].join());
  const recipe = recipeFor(rng, difficulty, level);
  for (;;) {
    const { board, solution } = yield* buildWithin(rng, recipe, given ?? Infinity);
    const moveLimit =
      given === undefined ? Math.floor((solution.length * recipe.allowance + 99) / 100) : given;
    const rows = rowsOf(board);
    // The last word is with the very rows, limit and rules that the player gets.
    if (play(createBoard(rows, moveLimit), solution).status !== 'won') continue;
    // As `formatLevel` would, whose cleaning of titles the worker can do without.
    const header = moveLimit === null ? [] : [`moves: ${moveLimit}`, ''];
    return { text: [...header, ...rows, ''].join('\n'), solution, lesson: recipe.lesson };
  }
}
