import type { Point } from './geometry.ts';
import type { TurnState } from './rules.ts';
import type { Task } from './task.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'auto'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface GenerateOptions {
  /** Any text of up to 256 characters. A number stands for its digits. */
  readonly seed: string | number;
  /** From 1, the default. */
  readonly level?: number;
  /** `auto`, the default, starts easy and rises with the level. */
  readonly difficulty?: Difficulty;
  /** A whole number from 2, or `'none'` (also null). Left out, it is fitted to the level. */
  readonly moveLimit?: number | 'none' | null;
}

export interface Generated {
  /** A level file. */
  readonly text: string;
  /** The best solution found. Its length is par. */
  readonly solution: string;
  /** The title and the hint that `text` has. */
  readonly title?: string;
  readonly hint?: string;
  /** The name of the rule or idea that this level introduces. */
  readonly lesson?: string;
}

export interface Solution {
  /** `impossible` is proven; `unknown` means that the budget ran out. */
  readonly verdict: 'solvable' | 'impossible' | 'unknown';
  /** With `solvable`: the moves that win from the position asked about. */
  readonly moves?: string;
}

export interface Advice extends Solution {
  /** If no win was found: the latest earlier position that is known to be winnable. */
  readonly fallback?: {
    /** How many of the moves so far lead to it. */
    readonly keep: number;
    /** The moves that win from there. */
    readonly moves: string;
  };
}

/** A square that is pointed out to the player. */
export interface Spot extends Point {
  /** What is on it, by its name in the game's legend. */
  readonly thing: string;
}

/** `win` is the moves that win after `movesSoFar`, and `hint` is the level's. */
export interface KeyPieceQuestion<State> {
  readonly start: State;
  readonly movesSoFar: string;
  readonly win: string;
  readonly hint?: string;
}

/** A game's generator and solver. Arguments and results are plain data, so that they can run in a worker. */
export interface Search<State extends TurnState = TurnState> {
  /** Absent where the game has a generator that needs no worker. */
  readonly generate?: (options: GenerateOptions) => Task<Generated>;
  /**
   * Looks for a win after `movesSoFar`. `start` is the level's first position, which is left unchanged.
   * `known` holds whole solutions from there, which the search may reuse.
   */
  advise(start: State, movesSoFar: string, known: readonly string[]): Task<Advice>;
  /** Whether a short search proves that there is no win after `movesSoFar`. */
  readonly isLost?: (start: State, movesSoFar: string) => Task<boolean>;
}

/** A game's `search.ts`, imported with `?portable`: a function whose source text can start a worker. */
export type SearchProgram = () => { readonly search: Search };
