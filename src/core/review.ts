import type { Direction, Point } from './geometry.ts';
import type { TurnState } from './rules.ts';
import type { Task } from './task.ts';

/** A step off the shortest win after which the level cannot be won. */
export interface Trap extends Point {
  readonly direction: Direction;
  /** The moves of the shortest win after which it first loses. */
  readonly after: number;
}

/** What playing every possible game of a level shows. It ignores the move limit. */
export interface Review {
  /** A shortest win. Undefined if there is none. */
  readonly solution?: string;
  readonly traps: readonly Trap[];
  /** The pieces that make no difference. Undefined if there was too much to try. */
  readonly idle?: readonly Point[];
}

export interface Reviewer<State extends TurnState = TurnState> {
  /**
   * Undefined if the level is too large. It seldom yields, so `mostSquares` must suit the thread: it bounds the
   * squares of all the positions that are looked at, and with them time and memory.
   */
  review(start: State, mostSquares: number): Task<Review | undefined>;
}

/** A game's `reviewer.ts`, imported with `?portable`. */
export type ReviewProgram = () => { readonly search: Reviewer };
