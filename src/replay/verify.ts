import type { Difficulty, Generated } from '../core/search.ts';
import type { Task } from '../core/task.ts';
import type { Snapshot } from '../games/snapshot.ts';
import { expectationOf, readerOf, type Audit } from './audit.ts';
import { MOST_LEVEL_SLICES, MOST_RUN_SLICES, tooMuchWork } from './budget.ts';
import { decodeRecording } from './code.ts';
import { matchLevels, matchSettings, mismatch, type Expectation } from './expectation.ts';
import { evidentOrigin } from './origin.ts';
import type { Recording } from './recording.ts';
import type { Expect, Origin } from './types.ts';

export { ReplayError, type ReplayErrorCode } from './error.ts';
export type { Expect, Origin };

/** The longest that verification blocks the event loop at a time. */
const SLICE_MS = 10;

export interface Verified extends Snapshot {
  /** Whether `origin` is `seed`. */
  genuine: boolean;
  origin: Origin;
  /** The settings that the run was played under. They are proven only if it is `genuine` or matched an `expect`. */
  claim: {
    /** Only for `altered` levels, whose `seed` is null: the seed that the code names. */
    seed?: string;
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
  /**
   * The game that the run must belong to. Any other is refused with `mismatch`, before a move is played.
   * With `any`, the code chooses its own game, and `origin` tells where its levels are from.
   */
  expect: Expect | 'any';
  /** Called before each level is generated again, which is the slow part. */
  onProgress?: (done: number, total: number) => void;
  signal?: AbortSignal;
}

/** Recomputes a run from its moves alone. Rejects with a `ReplayError` if the code is no possible run. */
export async function verify(code: string, options: VerifyOptions): Promise<Verified> {
  if (typeof code !== 'string') throw new TypeError(`A replay code is text, and this is ${typeof code}.`);
  const { expect, signal, onProgress, ...unknown } = { ...options };
  for (const name of Object.keys(unknown))
    throw new TypeError(`verify has no option "${name}"; write verify(code, { expect: { seed: 42 } })`);
  const expected = expect === 'any' ? undefined : await expectationOf(expect);
  const recording = await decodeRecording(code);
  if (expected) matchSettings(recording, expected);
  const reading = await readerOf(recording);
  return runPolitely(check(recording, reading, expected, onProgress), signal);
}

function* check(
  recording: Recording,
  reading: Task<Audit>,
  expected: Expectation | undefined,
  onProgress: VerifyOptions['onProgress'],
): Task<Verified> {
  const audit = yield* reading;
  let found: Finding | undefined;
  if (expected) {
    matchLevels(audit.levels, audit.claim?.options ?? [], expected);
    found = yield* (expected.mostLevels === 1 ? findDailyOrigin : findOrigin)(recording, audit, onProgress);
    if (found.origin === 'altered') throw mismatch('its levels are not those of the seed that it names');
    if (found.origin === 'other-generator')
      throw mismatch('its levels cannot be checked, since it names another version of the generator');
  }
  // With nothing expected, playing comes first, because it finds an impossible run much sooner.
  const snapshot = yield* audit.play();
  const { origin, solution } = found ?? (yield* findOrigin(recording, audit, onProgress));
  const { seed, difficulty, moveLimit, firstLevel, generator } = recording;
  const altered = origin === 'altered';
  return {
    ...snapshot,
    ...(solution !== undefined && audit.parOf && { par: audit.parOf(solution) }),
    ...(expected?.dated && { par: expected.dated.par ?? null }),
    seed: altered ? null : seed,
    genuine: origin === 'seed',
    origin,
    claim: { ...(altered && { seed: seed! }), difficulty, moveLimit, firstLevel, generator, ...audit.claim },
    levels: audit.levels.map((level) => level.text),
  };
}

interface Finding {
  readonly origin: Origin;
  /** The generator's solution to the last level, if the run is genuine. */
  readonly solution?: string;
}

/** The dailies that were last found genuine, since a server checks one day's maze for every entry. */
const knownDailies = new Map<string, Finding>();
const MOST_KNOWN_DAILIES = 16;

function* findDailyOrigin(
  recording: Recording,
  audit: Audit,
  onProgress: VerifyOptions['onProgress'],
): Task<Finding> {
  const { mode, seed, difficulty, moveLimit, generator } = recording;
  const key = JSON.stringify([mode, seed, difficulty, moveLimit, generator, audit.levels[0]!.text]);
  const found = knownDailies.get(key) ?? (yield* findOrigin(recording, audit, onProgress));
  if (found.origin === 'seed') knownDailies.set(key, found);
  if (knownDailies.size > MOST_KNOWN_DAILIES) knownDailies.delete(knownDailies.keys().next().value!);
  return found;
}

/** Regenerates the levels and compares them. Stops at the first difference, so a forged run is cheap to reject. */
function* findOrigin(
  recording: Recording,
  { levels, generator }: Audit,
  onProgress: VerifyOptions['onProgress'],
): Task<Finding> {
  const evident = evidentOrigin(recording, generator?.version);
  if (evident) return { origin: evident };
  let made: Generated | undefined;
  let slices = 0;
  for (const [done, { number, text }] of levels.entries()) {
    onProgress?.(done, levels.length);
    yield;
    const most = Math.min(slices + MOST_LEVEL_SLICES, MOST_RUN_SLICES);
    const task = generator!.generate(number);
    let progress;
    while (!(progress = task.next()).done) {
      if (++slices > most) throw tooMuchWork();
      yield;
    }
    made = progress.value;
    if (made.text !== text) return { origin: 'altered' };
  }
  return { origin: 'seed', solution: made?.solution };
}

/** Runs a task in slices, so that a server can answer other requests. Rejects when `signal` aborts. */
async function runPolitely<Result>(task: Task<Result>, signal: AbortSignal | undefined): Promise<Result> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const end = performance.now() + SLICE_MS;
    do {
      signal?.throwIfAborted();
      const progress = task.next();
      if (progress.done) return progress.value;
    } while (performance.now() < end);
  }
}
