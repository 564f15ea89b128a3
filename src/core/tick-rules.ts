import type { CountedStep, Status } from './rules.ts';
import type { Difficulty, Generated } from './search.ts';
import type { Task } from './task.ts';

export const TICKS_A_SECOND = 60;

/** What the state of every real-time game has. */
export interface TickState {
  /** `won` ends a level, and `dead` the run. Neither is stepped again. */
  readonly status: Status;
  /** What ended the run. */
  readonly cause: string | null;
  /** Of the whole run. */
  readonly score: number;
}

/** The rules of a real-time game. They use whole numbers only, so a run replays exactly anywhere. */
export interface TickRules<State extends TickState = TickState, Event = unknown> {
  /** `before` is the state in which the previous level was won. Throws on a text that no generator could make. */
  start(text: string, before?: State): State;
  /** Extra `work` to charge for setting up this state, on top of the charge for the length of its text. */
  startWork?(start: State): number;
  /** Plays one tick with these bits of `INPUT` held. Pure: the old state stays as it is. */
  step(state: State, input: number): CountedStep<State, Event>;
  /** The options that a level was made with. */
  optionsOf(text: string): readonly string[];
  /** What the mode adds to the public snapshot. */
  report(state: State): object;
  /** The state as JSON data, leaving out what the level's text already holds. */
  save(state: State): unknown;
  /** The opposite of `save`. Throws on anything else. */
  revive(text: string, saved: unknown): State;
}

export interface TickLevelOptions {
  readonly seed: string;
  readonly level: number;
  readonly difficulty: Difficulty;
  /** Those of the game's options that are on. */
  readonly options: readonly string[];
}

/** Makes a level's text. Its `solution`, if not empty, is inputs that win it. */
export interface TickSearch {
  generate(options: TickLevelOptions): Task<Generated>;
}
