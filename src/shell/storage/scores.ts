import * as v from 'valibot';
import type { Preferences } from './preferences.ts';
import { NO_PROGRESS } from './progress.ts';
import type { Store } from './store.ts';

const TABLE_LENGTH = 10;

const Score = v.object({
  run: v.string(),
  name: v.string(),
  score: v.number(),
  level: v.number(),
  /** The level that the page starts its runs on. Where it is not known, any up to `level` is possible. */
  firstLevel: v.optional(v.number()),
  seed: v.nullable(v.string()),
  assisted: v.boolean(),
  scoredAt: v.number(),
});
export type Score = v.InferOutput<typeof Score>;

/** Names the runs that can fairly be ranked together. */
export interface ScoreTable {
  readonly game: string;
  readonly firstLevel: number;
}

/** A table of high scores. Each entry has its own storage key, so that two tabs never overwrite each other's. */
export class Scores {
  readonly #store: Store;
  readonly #preferences: Preferences;
  /** Entries that could not be stored, kept in memory so that the table still works. */
  readonly #unstored = new Map<string, Score>();
  #table: ScoreTable = { game: '', firstLevel: 1 };
  #run = '';

  constructor(store: Store, preferences: Preferences) {
    this.#store = store;
    this.#preferences = preferences;
  }

  /** The run being played. */
  get run(): string {
    return this.#run;
  }

  get name(): string {
    return this.#preferences.choices.name;
  }

  /** Selects the table and the run that later calls apply to. */
  open(table: ScoreTable, run: string): void {
    this.#table = table;
    this.#run = run;
  }

  list(): Score[] {
    return this.#ranked()
      .slice(0, TABLE_LENGTH)
      .map(([, score]) => score);
  }

  /**
   * Adds the run if it has at least `least` points, or raises its entry. A score reached before the first undo or
   * hint stays as a separate entry.
   */
  enter(result: Pick<Score, 'score' | 'level' | 'seed' | 'assisted'>, least = 1): void {
    const list = this.list();
    const { game, firstLevel } = this.#table;
    const best = Math.max(least - 1, ...list.flatMap(({ run, score }) => (run === this.#run ? score : [])));
    if (result.score <= best) return;
    // A tie goes to the earlier score, even if the clock has been put back since.
    const scoredAt = Math.max(Date.now(), ...list.map((score) => score.scoredAt + 1));
    const key = `score:${game}:${this.#run}:${result.assisted ? 'assisted' : 'alone'}`;
    this.#put(key, { ...result, firstLevel, run: this.#run, name: this.name, scoredAt });
    for (const [beaten, score] of this.#ranked().slice(TABLE_LENGTH))
      if (score.firstLevel === firstLevel) this.#remove(beaten);
  }

  /** Removes every score of a game. */
  clear(game: string): void {
    for (const [key] of this.#all(game)) this.#remove(key);
  }

  /** Saves the player's name, and puts it on these runs' entries. */
  rename(name: string, runs: readonly string[]): void {
    this.#preferences.choose({ name });
    for (const [key, score] of this.#ranked())
      if (runs.includes(score.run)) this.#put(key, { ...score, name });
  }

  #put(key: string, score: Score): void {
    if (this.#store.replace(key, Score, score, NO_PROGRESS)) this.#unstored.delete(key);
    else this.#unstored.set(key, score);
  }

  #remove(key: string): void {
    this.#store.remove(key);
    this.#unstored.delete(key);
  }

  #all(game: string): [string, Score][] {
    const prefix = `score:${game}:`;
    const unstored = [...this.#unstored].filter(([key]) => key.startsWith(prefix));
    return [...new Map([...this.#store.readAll(prefix, Score), ...unstored])];
  }

  #ranked(): [string, Score][] {
    const { game, firstLevel } = this.#table;
    return this.#all(game)
      .filter(([, score]) => (score.firstLevel ?? Math.min(score.level, firstLevel)) === firstLevel)
      .sort(
        ([, a], [, b]) =>
          b.score - a.score || Number(a.assisted) - Number(b.assisted) || a.scoredAt - b.scoredAt,
      );
  }
}
