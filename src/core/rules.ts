import type { Task } from './task.ts';

export type Status = 'playing' | 'won' | 'dead';

/** What the state of every turn-based game has. */
export interface TurnState {
  readonly status: Status;
  /** Why the player died. */
  readonly cause: string | null;
  readonly moves: number;
  readonly moveLimit: number | null;
  readonly score: number;
}

/** Whether the player is dead, other than by running out of moves. */
export const isKilled = ({ status, cause }: TurnState): boolean => status === 'dead' && cause !== 'moves';

export interface Step<State, Event> {
  readonly state: State;
  /** What happened, in order. Pictures, sound and speech follow from these. */
  readonly events: readonly Event[];
}

export interface CountedStep<State, Event> extends Step<State, Event> {
  /**
   * What the step cost, in units of about a microsecond. It is estimated from the size of the state and
   * from what happened, never timed, so that every machine accepts and refuses the same replays.
   */
  readonly work: number;
}

/** One validated level of a file, in the normalised form that `start` takes. */
export interface LevelText {
  readonly text: string;
  /** The day whose daily it is, as `YYYY-MM-DD`. */
  readonly date?: string;
  readonly title?: string;
  readonly author?: string;
  /** The author's line of guidance. */
  readonly tip?: string;
  /** The level's idea in words, for a player who asks. */
  readonly hint?: string;
  /** The moves that earn three stars, if the author gives them. */
  readonly par?: number;
  /** Problems that did not stop the level from being parsed. */
  readonly warnings?: readonly string[];
}

/** A level and its first position. */
export interface LoadedLevel<State extends TurnState = TurnState> extends LevelText {
  readonly start: State;
}

/** A game's rules as the shell sees them. An action is one character, so a list of them is a string. */
export interface Rules<State extends TurnState = TurnState, Event = unknown> {
  /** Splits a file into levels, or throws a `LevelError`. A `moveLimit` replaces theirs; null is none. */
  readPack(file: string, moveLimit?: number | null): LevelText[];
  /** An upper bound on the lines of a normalised level, to reject oversized replays early. */
  readonly mostLines: number;
  /** `readPack` and `start` for one level, as an interruptible task. For games whose largest levels parse slowly. */
  load?(text: string): Task<LoadedLevel<State>>;
  /** Extra `work` to charge for setting up this position, on top of the charge for the length of its text. */
  startWork?(start: State): number;
  /** The position after some moves, if any are given. Blocked ones, and those after the end, are skipped. */
  start(text: string, moves?: string): State;
  /** Turns moves as people write them into actions, or throws a `RangeError`. */
  parseActions(moves: string): readonly string[];
  /** How many moves some actions cost. One that costs none, such as a choice, is undone with the next. */
  countMoves(actions: string): number;
  /** Pure. A blocked action returns the same state object. */
  step(state: State, action: string): CountedStep<State, Event>;
  /** The state as plain data: what the mode's `replay()` returns. */
  report(state: State): object;
}
