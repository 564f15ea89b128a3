import type { Solution } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, type DigState } from '../rules/board.ts';
import { cutDetours } from './detours.ts';
import { explore } from './explore.ts';
import { play } from './plan.ts';

/** In steps: about two seconds. */
export const FULL_BUDGET = 200_000_000;
const MOST_POLISH = 5_000_000;
/** The step budget for each of the two searches in `isLost`. */
const GLANCE_BUDGET = 3_000_000;

/** Looks for a win from scratch: a quick search first, then a thorough one that tries every way of digging. */
export function* solveBoard(board: DigState, budget = FULL_BUDGET): Task<Solution> {
  if (board.status === 'won') return { verdict: 'solvable', moves: '' };
  if (board.status === 'dead') return { verdict: 'impossible' };
  const effort = { steps: budget / 2, polish: Math.min(MOST_POLISH, budget / 4) };
  for (const thorough of [false, true]) {
    const { moves, exhausted } = yield* explore(board, { ...effort, thorough });
    if (moves) return { verdict: 'solvable', moves: yield* cutDetours(board, moves) };
    if (thorough && exhausted) return { verdict: 'impossible' };
  }
  return { verdict: 'unknown' };
}

/** Whether a short search proves that no win remains. Any win will do, so most calls end at once. */
export function* isLost(start: DigState, movesSoFar: string): Task<boolean> {
  const board = play(copyBoard(start), movesSoFar);
  for (const thorough of [false, true]) {
    const { moves, exhausted } = yield* explore(board, { steps: GLANCE_BUDGET, thorough });
    if (moves !== undefined) break;
    if (thorough && exhausted) return true;
  }
  return false;
}
