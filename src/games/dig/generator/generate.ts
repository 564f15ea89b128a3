import { commissionOf } from '../../../core/commission.ts';
import type { Generated, GenerateOptions } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { createBoard, rowsOf } from '../rules/board.ts';
import { play } from '../solver/plan.ts';
import { buildWithin } from './fit.ts';
import { recipeFor } from './recipes.ts';

/** The options must make sense: see `checkOptions`. */
export function* generateMaze(options: GenerateOptions): Task<Generated> {
  const { rng, difficulty, level, mostMoves, limitFor } = commissionOf('dig', options);
  const recipe = recipeFor(rng, difficulty, level);
  for (;;) {
    const { board, solution } = yield* buildWithin(rng, recipe, mostMoves);
    const moveLimit = limitFor(solution.length, recipe.allowance);
    const rows = rowsOf(board);
    // The last word is with the very rows, limit and rules that the player gets.
    if (play(createBoard(rows, moveLimit), solution).status !== 'won') continue;
    // As `formatLevel` would, whose cleaning of titles the worker can do without.
    const header = moveLimit === null ? [] : [`moves: ${moveLimit}`, ''];
    return { text: [...header, ...rows, ''].join('\n'), solution, lesson: recipe.lesson };
  }
}
