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

/** One game, from its first level to the one being played. Turns and ticks each add how it is played. */
export abstract class Run {
  readonly id: string;
  readonly seed: string | null;
  readonly generator: number;
  level: NumberedLevel;
  assisted = false;
  /** The player died where death is final. No page may offer a way back. */
  ended = false;
  abstract readonly finished: readonly PlayedLevel[];
  abstract readonly state: { readonly status: Status };
  /** Of the whole run. */
  abstract readonly score: number;
  /** Whether a save of it is worth coming back to. */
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

  /** Banks the level that was won, and starts the next. */
  abstract advance(next: NumberedLevel): void;
  abstract snapshot(mode: string): Snapshot;
  abstract toSaved(): object;

  /** The number of the level that it began on. */
  get firstLevel(): number {
    return Math.max(1, this.level.number - this.finished.length);
  }

  /** What the level in play has earned. */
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
