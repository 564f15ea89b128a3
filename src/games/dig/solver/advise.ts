import type { Advice } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { boardAfter } from '../rules/rules.ts';
import { solveBoard } from './solve.ts';

export function* advise(text: string, movesSoFar: string, known: readonly string[]): Task<Advice> {
  const followed = known.find((solution) => solution.startsWith(movesSoFar));
  if (followed) return { verdict: 'solvable', moves: followed.slice(movesSoFar.length) };
  const found = yield* solveBoard(boardAfter(text, movesSoFar));
  const [solution] = known;
  if (found.verdict === 'solvable' || !solution) return found;
  let keep = 0;
  while (keep < solution.length - 1 && solution[keep] === movesSoFar[keep]) keep++;
  return { ...found, fallback: { keep, moves: solution.slice(keep) } };
}
