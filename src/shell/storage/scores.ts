import type { Profile } from './profile.ts';
import { ONLY, stampAfter, type Score } from './records.ts';

const TABLE_LENGTH = 10;

/** Names the runs that can fairly be ranked together. */
export interface ScoreTable {
  readonly game: string;
  readonly firstLevel: number;
}

/** A table of high scores, and the name that new entries get. */
export class Scores {
  /** The run being played. */
  run = '';
  /** The run whose score was entered last, since the page was loaded. */
  lastEntered: string | undefined;
  readonly #profile: Profile;
  #table: ScoreTable = { game: '', firstLevel: 1 };

  constructor(profile: Profile) {
    this.#profile = profile;
  }

  get name(): string {
    return this.#profile.name;
  }

  /** Selects the table and the run that later calls apply to. */
  open(table: ScoreTable, run: string): void {
    this.#table = table;
    this.run = run;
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
    const { run, name } = this;
    const list = this.list();
    const { game, firstLevel } = this.#table;
    const best = Math.max(least - 1, ...list.flatMap((entry) => (entry.run === run ? entry.score : [])));
    if (result.score <= best) return;
    // A tie goes to the earlier score, even if the clock has been put back since.
    const scoredAt = stampAfter(Math.max(0, ...list.map((score) => score.scoredAt)));
    const id = `${game}:${run}:${result.assisted ? 'assisted' : 'alone'}`;
    this.#profile.choose('score', id, { ...result, firstLevel, run, name, scoredAt });
    this.lastEntered = run;
    for (const [beaten, score] of this.#ranked().slice(TABLE_LENGTH))
      if (score.firstLevel === firstLevel) this.#profile.remove('score', beaten);
  }

  /** Saves the player's name, and puts it on these runs' entries. */
  rename(name: string, runs: readonly string[]): void {
    this.#profile.choose('name', ONLY, { name });
    for (const [id, score] of this.#ranked())
      if (runs.includes(score.run)) this.#profile.choose('score', id, { ...score, name: this.name });
  }

  #ranked(): [string, Score][] {
    const { game, firstLevel } = this.#table;
    return this.#profile
      .all('score', `${game}:`)
      .filter(([, score]) => (score.firstLevel ?? Math.min(score.level, firstLevel)) === firstLevel)
      .sort(
        ([, a], [, b]) =>
          b.score - a.score || Number(a.assisted) - Number(b.assisted) || a.scoredAt - b.scoredAt,
      );
  }
}
