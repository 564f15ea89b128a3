// Asks the solver and the analysis about a level, without holding up the page.
import type { Review, ReviewProgram } from '../core/review.ts';
import type { TurnState } from '../core/rules.ts';
import { runInWorker, runSearch } from '../shell/searcher.ts';
import { runInSlices } from '../shell/slices.ts';
import type { EditableLevel, EditorMode } from '../stage/editor-mode.ts';
import { judge, reviewed, type Verdict } from './model/verdict.ts';

/** A few seconds' worth in a worker, and a few frames' worth where the page forbids one. */
const MOST_SQUARES = { worker: 6_000_000, page: 150_000 };

async function review(program: ReviewProgram, start: TurnState, signal: AbortSignal) {
  try {
    return await runInWorker<Review | undefined>(program, ['review', [start, MOST_SQUARES.worker]], signal);
  } catch {
    signal.throwIfAborted();
    return runInSlices(program().search.review(start, MOST_SQUARES.page), signal);
  }
}

/** Gives the solver's verdict to `early` if an analysis is still to follow. Rejects only when `signal` aborts. */
export async function assess(
  mode: EditorMode,
  level: EditableLevel,
  signal: AbortSignal,
  knownWin?: string,
  early?: (verdict: Verdict) => void,
): Promise<Verdict> {
  const solve = (asked: EditableLevel) =>
    runSearch(mode.search!, 'advise', [mode.preview(asked), '', []], signal);
  let verdict: Verdict = { kind: 'unknown' };
  try {
    verdict = await judge(mode, level, solve, knownWin);
    if (mode.reviewer && verdict.kind !== 'impossible' && !signal.aborted) {
      early?.({ ...verdict, provisional: true });
      verdict = reviewed(verdict, level, await review(mode.reviewer, mode.preview(level), signal));
    }
  } catch (error) {
    if (!signal.aborted) reportError(error);
  }
  signal.throwIfAborted();
  return verdict;
}
