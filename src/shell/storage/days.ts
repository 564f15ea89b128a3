import * as v from 'valibot';
import { addDays, isDate } from '../../core/daily.ts';
import { EARNED } from './progress.ts';
import type { Store } from './store.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A day that was played. */
const Day = v.object({
  /** The attempt's log, up to the first win: see `MARK`. */
  log: v.string(),
  /** Whether it was played after its day, and so is no part of a streak. */
  late: v.boolean(),
  /** The first win. `best` is the fewest moves of any. */
  win: v.optional(v.object({ moves: count, par: count, best: count })),
});
export type Day = v.InferOutput<typeof Day>;

export const StoredDays = v.object({ days: v.record(v.pipe(v.string(), v.check(isDate)), Day) });

/** The player's results in one game's dailies. They are never evicted, and all statistics derive from them. */
export class Days {
  /** By date. */
  all: Readonly<Record<string, Day>> = {};
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, game: string) {
    this.#store = store;
    this.#key = `days:${game}`;
    this.load();
  }

  /** Rereads storage, which another tab may have changed. */
  load(): void {
    this.all = this.#store.kept(this.#key, StoredDays)?.days ?? {};
  }

  update(date: string, change: (day: Day | undefined) => Day): void {
    this.load();
    const day = change(this.all[date]);
    if (JSON.stringify(day) === JSON.stringify(this.all[date])) return;
    this.all = { ...this.all, [date]: day };
    this.#store.keep(this.#key, StoredDays, { days: this.all }, EARNED);
  }

  /** The days in a row that were won in time, up to `today`. Not having won today yet does not break it. */
  streak(today: string): number {
    const counts = (date: string) => this.all[date]?.win && !this.all[date].late;
    let length = 0;
    for (let date = counts(today) ? today : addDays(today, -1); counts(date); date = addDays(date, -1))
      length++;
    return length;
  }
}
