import { Rng } from '../../../core/rng.ts';
import type { Generated, GenerateOptions } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { createBoard } from '../rules/board.ts';
import { formatLevel } from '../rules/level.ts';
import { solveBoard } from '../solver/solve.ts';
import { checkOptions } from './options.ts';

/** A seed names a maze for one version of the generator. */
export const GENERATOR_VERSION = 1;

export function* generateMaze(options: GenerateOptions): Task<Generated> {
  const { seed, level, difficulty, moveLimit } = checkOptions(options);
  const rng = new Rng(`${difficulty} ${level} ${seed}`);
  for (;;) {
    const tiles = Array.from({ length: 160 }, () => rng.pick('::::....##'.split('')));
    const things = (moveLimit ?? 99) < 60 ? 'OO<>/\\!' : 'OO<>/\\!***';
    for (const thing of things) tiles[rng.below(160)] = thing;
    tiles.splice(16 * rng.below(10) + rng.below(13), 3, '@', '*', 'X');
    const rows = tiles.join('').match(/.{16}/g)!;
    const { moves } = yield* solveBoard(createBoard(rows, moveLimit), 2000);
    if (!moves) continue;
    const limit = moveLimit === undefined ? 2 * moves.length : moveLimit;
    return { text: formatLevel({ rows, moveLimit: limit }), solution: moves };
  }
}
