import type { Solution } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import type { DigState } from '../rules/board.ts';
import { cutDetours } from './detours.ts';
import { explore } from './explore.ts';

/** In cells looked at: about two seconds. */
export const FULL_BUDGET = 80_000_000;
/** What a try costs besides looking at the board. */
const CELLS_PER_TRY = 250;
const MOST_POLISH = 1500;

export function triesFor(board: DigState, budget: number): number {
  return Math.ceil(budget / (board.cells.length + CELLS_PER_TRY));
}

/** Looks for a win from the board alone: first by the nearest walks, then with every way of digging. */
export function* solveBoard(board: DigState, budget = FULL_BUDGET): Task<Solution> {
  if (board.status === 'won') return { verdict: 'solvable', moves: '' };
  if (board.status === 'dead') return { verdict: 'impossible' };
  const tries = triesFor(board, budget / 2);
  for (const thorough of [false, true]) {
    const polish = Math.min(MOST_POLISH, tries >> 2);
    const { moves, exhausted } = yield* explore(board, { thorough, tries, polish });
    if (moves) return { verdict: 'solvable', moves: yield* cutDetours(board, moves) };
    if (thorough && exhausted) return { verdict: 'impossible' };
  }
  return { verdict: 'unknown' };
}
