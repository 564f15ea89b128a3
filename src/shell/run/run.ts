import type { Status } from '../../core/rules.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Progress } from '../storage/progress.ts';
import type { NumberedLevel } from './levels.ts';

/** A level and the moves made on it, as a save and a replay code hold them. */
export interface PlayedLevel {
  readonly text: string;
  readonly moves: string;
}

/** What a run starts from. */
export interface RunStart {
  readonly id: string;
  /** Null for levels from a file. */
  readonly seed: string | null;
  /** The version of the generator when the run began. */
  readonly generator: number;
  readonly level: NumberedLevel;
}

/** A run: one playthrough, from its first level to the current one, with a total score. See `TurnRun` and `TickRun`. */
export abstract class Run {
  readonly id: string;
  readonly seed: string | null;
  readonly generator: number;
  level: NumberedLevel;
  assisted = false;
  /** The player died with `assist="off"`. This is saved, so that a page with assists cannot undo the death. */
  ended = false;
  /** A level that was `shown` was won by "Show me". */
  abstract readonly finished: readonly (PlayedLevel & { readonly shown?: boolean })[];
  abstract readonly state: { readonly status: Status };
  /** Of the whole run. */
  abstract readonly score: number;
  /** Whether the run is worth saving to resume later. */
  abstract readonly resumable: boolean;
  /** The moves on this level that count, without those undone. */
  protected abstract readonly moves: string;
  /** How much has been played, as `Progress` counts it. */
  protected abstract readonly effort: number;

  constructor({ id, seed, generator, level }: RunStart) {
    this.id = id;
    this.seed = seed;
    this.generator = generator;
    this.level = level;
  }

  /** Adds the won level to `finished`, and starts the next. */
  abstract advance(next: NumberedLevel): void;
  abstract snapshot(mode: string): Snapshot;
  /** A copy, which later play leaves as it is. */
  abstract toSaved(): object;

  /** The number of the level that it began on. */
  get firstLevel(): number {
    return Math.max(1, this.level.number - this.finished.length);
  }

  /** The stars earned on the current level. */
  get stars(): number {
    return Number(this.state.status === 'won');
  }

  get levels(): PlayedLevel[] {
    return [...this.finished, { text: this.level.text, moves: this.moves }];
  }

  get progress(): Progress {
    const { finished, state, score, effort } = this;
    return { won: finished.length + Number(state.status === 'won'), score, moves: effort };
  }
}
