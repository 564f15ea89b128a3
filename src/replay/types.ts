// The public types have their own file, so that users' compilers need no types for the libraries that we bundle.
import type { Difficulty } from '../core/search.ts';

/**
 * The game that a run must belong to, in terms of the element's attributes. It names a `seed`, a `text` or
 * `anySeed`. Other settings that are left out must have their default.
 */
export type Expect = ExpectedSettings & ({ seed: string | number } | { text: string } | { anySeed: true });

interface ExpectedSettings {
  /** `dig` by default. */
  mode?: string;
  /** `daily` is the maze of `date`. */
  seed?: string | number | null;
  /** Accepts generated levels of whichever seed the player had. */
  anySeed?: boolean;
  /** With the seed `daily`: `YYYY-MM-DD`. The default is today in `timeZone`. */
  date?: string | null;
  /** An IANA name. The default is this machine's. */
  timeZone?: string | null;
  /** `auto` by default. */
  difficulty?: Difficulty;
  /** The default, null, is a limit fitted to each level, or the one in its file. */
  moveLimit?: number | 'none' | null;
  /** 1 by default. */
  firstLevel?: number;
  /** A level file or pack or, with the seed `daily`, a file of dated levels. The default is generated levels. */
  text?: string | null;
  /** In real-time modes: the options that change the levels, such as `bounce`. None by default. */
  options?: readonly string[];
}

/**
 * - `seed`: every level is the one that the claimed seed, settings and generator give.
 * - `altered`: some level is not.
 * - `file`: the run claims no seed.
 * - `other-generator`: the levels were made by another version of the generator, so they cannot be checked.
 */
export type Origin = 'seed' | 'altered' | 'file' | 'other-generator';
