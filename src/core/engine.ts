import type { Rules } from './rules.ts';
import type { Generated, GenerateOptions, Solution } from './search.ts';
import type { Task } from './task.ts';
import type { TickRules, TickSearch } from './tick-rules.ts';

/** A turn-based mode without its pictures: what the command line and `verify` need. */
export interface TurnEngine {
  readonly rules: Rules;
  /** A mode without a generator has no solver either. */
  readonly generator?: { readonly version: number; generate(options: GenerateOptions): Task<Generated> };
  /** For a mode whose generated levels lack their par: a level's text with one. */
  readonly withPar?: (text: string, par: number) => string;
  /** A level's text, which has no date, with one. */
  readonly withDate?: (text: string, date: string) => string;
  readonly solve?: (text: string, movesSoFar: string) => Task<Solution>;
}

/** A real-time mode without its pictures: what `verify` needs. */
export interface TickEngine {
  readonly rules: TickRules;
  readonly generator: TickSearch & { readonly version: number };
}
