import { MAX_SEED_LENGTH } from '../core/limits.ts';
import { turnSnapshot, type Snapshot } from '../core/snapshot.ts';
import { finish } from '../core/task.ts';
import { ENGINES, TICK_ENGINES } from '../games/engines.ts';
import { decodeRecording } from './code.ts';
import { playLevels } from './played-levels.ts';
import { playTicks, tickSnapshot } from './played-ticks.ts';
import { ReplayError, type Course, type Recording } from './recording.ts';

export { ReplayError, type ReplayErrorCode } from './recording.ts';

/** About a minute of a real-time run is played before other work gets a turn. */
const SLICES_AT_A_TIME = 12;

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
  claim: Course & { generator: number; options?: readonly string[] };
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
  const { mode, difficulty, moveLimit, firstLevel, generator } = recording;
  const audit = await (ENGINES.has(mode) ? auditTurns : auditTicks)(recording, options);
  const origin = await originOf(recording, audit, options);
  return {
    ...audit.snapshot(origin === 'seed'),
    genuine: origin === 'seed',
    origin,
    claim: { difficulty, moveLimit, firstLevel, generator, ...audit.claim },
    levels: audit.levels.map((level) => level.text),
  };
}

/** A run whose moves have been played through its rules. */
interface Audit {
  readonly levels: readonly { readonly number: number; readonly text: string }[];
  readonly claim?: { options: readonly string[] };
  /** The version of today's generator, if the mode has one. */
  readonly version: number | undefined;
  /** The text that today's generator makes for a level of this run. */
  generate(seed: string, level: number): string | undefined;
  snapshot(genuine: boolean): Snapshot;
}

async function auditTurns(recording: Recording): Promise<Audit> {
  const { mode, seed, assisted, difficulty, moveLimit } = recording;
  const { rules, generator } = (await ENGINES.get(mode)!()).engine;
  const levels = playLevels(rules, recording);
  const { end, number, text, banked } = levels.at(-1)!;
  let solution = '';
  return {
    levels,
    version: generator?.version,
    generate(seed, level) {
      const made =
        generator &&
        finish(generator.generate({ seed, level, difficulty, moveLimit: moveLimit ?? undefined }));
      solution = made?.solution ?? '';
      return made?.text;
    },
    snapshot(genuine) {
      const par = genuine ? rules.countMoves(solution) : null;
      return turnSnapshot(rules, end, { mode, seed, level: number, assisted, text, par, banked });
    },
  };
}

async function auditTicks(recording: Recording, { signal }: VerifyOptions): Promise<Audit> {
  const { mode, seed, difficulty } = recording;
  const load = TICK_ENGINES.get(mode);
  if (!load) throw new ReplayError('newer');
  const { rules, generator } = (await load()).engine;
  const playing = playTicks(rules, recording);
  let progress = playing.next();
  for (let slice = 1; !progress.done; slice++) {
    if (slice % SLICES_AT_A_TIME === 0) await breathe(signal);
    progress = playing.next();
  }
  const levels = progress.value;
  const { end, number, text, inputs } = levels.at(-1)!;
  const options = rules.optionsOf(text);
  return {
    levels,
    claim: { options },
    version: generator.version,
    generate: (seed, level) => finish(generator.generate({ seed, level, difficulty, options })).text,
    snapshot: () => tickSnapshot(rules, end, { mode, seed, level: number, text, ticks: inputs.length }),
  };
}

/** Stops at the first level that differs, so a forgery costs no more work than its true levels did to make. */
async function originOf(
  { seed, generator }: Recording,
  audit: Audit,
  options: VerifyOptions,
): Promise<Origin> {
  if (seed === null) return 'file';
  if (generator !== audit.version) return 'other-generator';
  for (const [done, { number, text }] of audit.levels.entries()) {
    options.onProgress?.(done, audit.levels.length);
    await breathe(options.signal);
    const possible =
      seed.trim() !== '' && Array.from(seed).length <= MAX_SEED_LENGTH && Number.isSafeInteger(number);
    if (!possible || audit.generate(seed, number) !== text) return 'altered';
  }
  return 'seed';
}

/** Lets a server answer other requests. */
async function breathe(signal: AbortSignal | undefined): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}
