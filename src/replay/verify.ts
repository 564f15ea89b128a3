import type { TurnEngine } from '../core/engine.ts';
import { MAX_SEED_LENGTH } from '../core/limits.ts';
import { turnSnapshot, type Snapshot } from '../core/snapshot.ts';
import { finish } from '../core/task.ts';
import { ENGINES } from '../games/engines.ts';
import { decodeRecording } from './code.ts';
import { playLevels, type PlayedLevel } from './played-levels.ts';
import { ReplayError, type Course, type Recording } from './recording.ts';

export { ReplayError, type ReplayErrorCode } from './recording.ts';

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
  claim: Course & { generator: number };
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
  const { mode, seed, assisted, difficulty, moveLimit, firstLevel, generator } = recording;
  const load = ENGINES.get(mode);
  if (!load) throw new ReplayError('newer');
  const { engine } = await load();

  const played = playLevels(engine.rules, recording);
  const { origin, par } = await checkOrigin(engine, recording, played, options);
  const { end, number, text, banked } = played.at(-1)!;
  return {
    ...turnSnapshot(engine.rules, end, { mode, seed, level: number, assisted, text, par, banked }),
    genuine: origin === 'seed',
    origin,
    claim: { difficulty, moveLimit, firstLevel, generator },
    levels: played.map((level) => level.text),
  };
}

/** Stops at the first level that differs, so a forgery costs no more work than its true levels did to make. */
async function checkOrigin(
  { generator, rules }: TurnEngine,
  recording: Recording,
  played: readonly PlayedLevel[],
  { onProgress, signal }: VerifyOptions,
): Promise<{ origin: Origin; par: number | null }> {
  const { seed, difficulty, moveLimit } = recording;
  if (seed === null) return { origin: 'file', par: null };
  if (recording.generator !== generator?.version) return { origin: 'other-generator', par: null };
  let par = null;
  for (const [done, { number, text }] of played.entries()) {
    onProgress?.(done, played.length);
    // Lets a server answer other requests between levels.
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    const possible =
      seed.trim() !== '' && Array.from(seed).length <= MAX_SEED_LENGTH && Number.isSafeInteger(number);
    const made =
      possible &&
      finish(generator.generate({ seed, level: number, difficulty, moveLimit: moveLimit ?? undefined }));
    if (!made || made.text !== text) return { origin: 'altered', par: null };
    par = rules.countMoves(made.solution);
  }
  return { origin: 'seed', par };
}
