import type { Advice } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import type { SlideState } from '../rules/board.ts';
import { play } from '../rules/turn.ts';
import { FULL_BUDGET, solveBoard } from './solve.ts';

/** The step budget for each earlier position tried in the search for a fallback. */
const FALLBACK_BUDGET = FULL_BUDGET / 8;

/** Finds a win from the current position, or else gives a verdict and the last position known to be winnable. */
export function* advise(start: SlideState, movesSoFar: string, solutions: readonly string[]): Task<Advice> {
  const known = solutions.filter((solution) => play(start, solution).status === 'won');
  const found = yield* winAfter(start, movesSoFar, known, FULL_BUDGET);
  if (found.verdict === 'solvable') return found;

  // A lost game stays lost, so binary search finds the mistake. Try the last move first, as the likeliest.
  let fallback: Advice['fallback'];
  let [won, lost] = [-1, movesSoFar.length];
  for (let keep = lost - 1; keep > won; keep = (won + lost) >> 1) {
    const { moves } = yield* winAfter(start, movesSoFar.slice(0, keep), known, FALLBACK_BUDGET);
    if (moves === undefined) lost = keep;
    else [won, fallback] = [keep, { keep, moves }];
  }
  return fallback ? { ...found, fallback } : found;
}

function* winAfter(start: SlideState, kept: string, known: readonly string[], budget: number): Task<Advice> {
  const followed = known.find((solution) => solution.startsWith(kept));
  if (followed !== undefined) return { verdict: 'solvable', moves: followed.slice(kept.length) };
  return yield* solveBoard(play(start, kept), budget);
}
