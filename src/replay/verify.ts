import { isSeed, MAX_MOVE_LIMIT } from '../core/limits.ts';
import type { Difficulty } from '../core/search.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { auditOf, breathe, type Audit } from './audit.ts';
import { decodeRecording } from './code.ts';
import type { Recording } from './recording.ts';

export { ReplayError, type ReplayErrorCode } from './error.ts';

/**
 * - `seed`: every level is the one that the claimed seed, settings and generator give.
 * - `altered`: some level is not.
 * - `file`: the run claims no seed. Compare `levels` with the file that it should have been played on.
 * - `other-generator`: the levels were made by another version of the generator, so they cannot be checked.
 */
export type Origin = 'seed' | 'altered' | 'file' | 'other-generator';

export interface Verified extends Snapshot {
  /** Whether `origin` is `seed`. */
  genuine: boolean;
  origin: Origin;
  /** The settings that the run was played under. They are proven only if it is `genuine`. */
  claim: {
    difficulty: Difficulty;
    /** Null is a limit fitted to each level, or the one in its file. */
    moveLimit: number | 'none' | null;
    firstLevel: number;
    generator: number;
    /** In real-time modes: those of the game's options that were on. */
    options?: readonly string[];
  };
  /** The text of each level, in order. */
  levels: string[];
}

export interface VerifyOptions {
  /** Called before each level is generated again, which is the slow part. */
  onProgress?: (done: number, total: number) => void;
  signal?: AbortSignal;
}

/** Recomputes a run from its moves alone. Rejects with a `ReplayError` if the code is no possible run. */
export async function verify(code: string, options: VerifyOptions = {}): Promise<Verified> {
  if (typeof code !== 'string') throw new TypeError(`A replay code is text, and this is ${typeof code}.`);
  const recording = await decodeRecording(code);
  const { difficulty, moveLimit, firstLevel, generator } = recording;
  const audit = await auditOf(recording, options.signal);
  const origin = await originOf(recording, audit, options);
  return {
    ...audit.snapshot(origin === 'seed'),
    genuine: origin === 'seed',
    origin,
    claim: { difficulty, moveLimit, firstLevel, generator, ...audit.claim },
    levels: audit.levels.map((level) => level.text),
  };
}

/** Stops at the first level that differs, so a forgery costs no more work than its true levels did to make. */
async function originOf(
  { seed, generator, moveLimit }: Recording,
  audit: Audit,
  options: VerifyOptions,
): Promise<Origin> {
  if (seed === null) return 'file';
  if (generator !== audit.version) return 'other-generator';
  if (!isSeed(seed) || (typeof moveLimit === 'number' && moveLimit > MAX_MOVE_LIMIT)) return 'altered';
  for (const [done, { number, text }] of audit.levels.entries()) {
    options.onProgress?.(done, audit.levels.length);
    await breathe(options.signal);
    if (!Number.isSafeInteger(number) || audit.generate(seed, number) !== text) return 'altered';
  }
  return 'seed';
}
