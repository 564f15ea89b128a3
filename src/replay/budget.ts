import { ReplayError } from './error.ts';

/*
 * A few characters of a code can stand for hours of work, so its size bounds nothing. Work is counted
 * in the units of `CountedStep`. docs/performance.md has what real runs need.
 */

export const MOST_LEVELS = 5000;
const FIRST_ALLOWANCE = 3_000_000;
const LEVEL_WORK = 50;

/** What each step adds to the allowance. So a long run of plain steps passes, and heavy ones are soon refused. */
export const MOVE_ALLOWANCE = 5;
export const TICK_ALLOWANCE = 25;

/** How often a generator may yield while it makes one level again, and all the levels of a run. */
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
