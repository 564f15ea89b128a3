import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import type { Preferences } from './preferences.ts';
import type { Store } from './store.ts';

const TABLE_LENGTH = 10;

const Score = v.object({
  run: v.string(),
  name: v.string(),
  score: v.number(),
  level: v.number(),
  seed: v.nullable(v.string()),
  assisted: v.boolean(),
  scoredAt: v.number(),
});
export type Score = v.InferOutput<typeof Score>;

/** A table of high scores. Each has a key of its own, so that two tabs never write over each other's. */
export class Scores {
  readonly #store: Store;
  readonly #preferences: Preferences;
  /** What this widget entered, so that the table works where storage does not. */
  readonly #entered = new Map<string, Score>();
  #prefix = '';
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

  /** Turns to the table of one kind of game, for one run. */
  open(table: string, run: string): void {
    this.#prefix = `score:${table}:`;
    this.#run = run;
  }

  list(): Score[] {
    return this.#ranked()
      .slice(0, TABLE_LENGTH)
      .map(([, score]) => score);
  }

  /**
   * Enters the run if it has at least `least` points, or raises its entry. What it reached before taking
   * help stays as an entry of its own.
   */
  enter(result: Pick<Score, 'score' | 'level' | 'seed' | 'assisted'>, least = 1): void {
    const key = `${this.#prefix}${this.#run}:${result.assisted ? 'assisted' : 'alone'}`;
    const best = Math.max(
      least - 1,
      ...this.list().flatMap(({ run, score }) => (run === this.#run ? score : [])),
    );
    if (result.score <= best) return;
    this.#put(key, { ...result, run: this.#run, name: this.name, scoredAt: Date.now() });
    for (const [beaten] of this.#ranked().slice(TABLE_LENGTH)) {
      this.#store.remove(beaten);
      this.#entered.delete(beaten);
    }
  }

  /** Names the player of this run and of later ones. */
  sign(typed: string): void {
    const name = Array.from(typed.trim()).slice(0, MAX_NAME_LENGTH).join('');
    this.#preferences.choose({ name });
    for (const [key, score] of this.#ranked())
      if (score.run === this.#run) this.#put(key, { ...score, name });
  }

  #put(key: string, score: Score): void {
    this.#entered.set(key, score);
    this.#store.replace(key, Score, score);
  }

  #ranked(): [string, Score][] {
    const scores = new Map<string, Score>();
    for (const key of this.#store.keys(this.#prefix)) {
      const score = this.#store.read(key, Score);
      if (score) scores.set(key, score);
    }
    for (const [key, score] of this.#entered) if (key.startsWith(this.#prefix)) scores.set(key, score);
    return [...scores].sort(
      ([, a], [, b]) =>
        b.score - a.score || Number(a.assisted) - Number(b.assisted) || a.scoredAt - b.scoredAt,
    );
  }
}
