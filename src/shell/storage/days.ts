import { addDays } from '../../core/daily.ts';
import { monthOf } from './names.ts';
import type { Profile } from './profile.ts';
import { mergeDay, type Day } from './records.ts';

/** The player's results in one game's dailies. They are never evicted, and all statistics derive from them. */
export class Days {
  /** By date. */
  all: Record<string, Day> = {};
  anyWon = false;
  readonly #profile: Profile;
  readonly #game: string;
  /** By their last day. Every move reports the streak, and counting it takes as long as it is. */
  readonly #streaks = new Map<string, number>();

  constructor(profile: Profile, game: string) {
    this.#profile = profile;
    this.#game = game;
    this.load();
  }

  /** Rereads the profile, which another tab or an import may have changed. */
  load(): void {
    const days = this.#profile
      .all('month', `${this.#game}:`)
      .flatMap(([, month]) => Object.entries(month.days));
    this.all = Object.fromEntries(days);
    this.anyWon = days.some(([, { win }]) => win);
    this.#streaks.clear();
  }

  /** Merges in what has happened on a day. */
  record(date: string, day: Day): void {
    const before = this.all[date];
    const merged = mergeDay(before ?? day, day);
    if (JSON.stringify(merged) === JSON.stringify(before)) return;
    const id = monthOf(this.#game, date);
    // A longer log or time alone is no news.
    this.#profile.add('month', id, { days: { [date]: merged } }, !!before && !day.win);
    if (day.win) this.load();
    else this.all[date] = merged;
  }

  /** The days in a row that were won in time, up to `today`. Not having won today yet does not break it. */
  streak(today: string): number {
    const counts = (date: string) => this.all[date]?.win && !this.all[date].late;
    let length = this.#streaks.get(today);
    if (length !== undefined) return length;
    length = 0;
    for (let date = counts(today) ? today : addDays(today, -1); counts(date); date = addDays(date, -1))
      length++;
    this.#streaks.set(today, length);
    return length;
  }
}
