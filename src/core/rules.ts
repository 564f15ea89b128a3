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

/** One level of a file, checked, in the clean form that `start` takes. */
export interface LevelText {
  readonly text: string;
  readonly title?: string;
  readonly author?: string;
  /** What was odd about it, but did not stop it being read. */
  readonly warnings?: readonly string[];
}

/** A game's rules as the shell sees them. An action is one character, so a run is a string. */
export interface Rules<State extends TurnState = TurnState, Event = unknown> {
  /** Splits a file into levels, or throws a `LevelError`. A `moveLimit` replaces theirs; null is none. */
  readPack(file: string, moveLimit?: number | null): LevelText[];
  /** The position after some moves, if any are given. Blocked ones, and those after the end, are skipped. */
  start(text: string, moves?: string): State;
  /** Turns moves as people write them into actions, or throws a `RangeError`. */
  parseActions(moves: string): readonly string[];
  /** How many moves some actions cost. One that costs none, such as a choice, is undone with the next. */
  countMoves(actions: string): number;
  /** Pure. A blocked action returns the same state object. */
  step(state: State, action: string): Step<State, Event>;
  /** The state as plain data: what the mode's `replay()` returns. */
  report(state: State): object;
}
