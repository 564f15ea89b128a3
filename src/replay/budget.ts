import { ReplayError } from './error.ts';

/*
 * A short replay code can unpack to hours of computing, so limiting its size is not enough. This limits the work
 * itself, in the units of `CountedStep`. docs/performance.md lists what real runs need.
 */

export const MOST_LEVELS = 5000;
const FIRST_ALLOWANCE = 3_000_000;
const LEVEL_WORK = 50;

/** What each step adds to the budget, so that long runs of cheap steps pass and expensive ones are soon refused. */
export const MOVE_ALLOWANCE = 5;
export const TICK_ALLOWANCE = 25;

/** The most yields that a generator is allowed when regenerating one level, and all the levels of a run. */
export const MOST_LEVEL_SLICES = 100_000;
export const MOST_RUN_SLICES = 5_000_000;

/** The work that playing one recording may still take. */
export class Budget {
  #left = FIRST_ALLOWANCE;

  /** Throws a `ReplayError` once more is spent than was allowed. */
  spend(work: number, allowance = 0): void {
    this.#left += allowance - work;
    if (this.#left < 0) throw tooMuchWork();
  }

  spendOnText(level: string): void {
    this.spend(LEVEL_WORK + level.length / 2);
  }
}

export function tooMuchWork(): ReplayError {
  return new ReplayError('too-large', 'the run takes far more work to check than any real one');
}
