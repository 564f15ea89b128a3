import type { TickEngine, TurnEngine } from '../core/engine.ts';
import { turnSnapshot, type Snapshot } from '../core/snapshot.ts';
import { finish } from '../core/task.ts';
import { ENGINES, TICK_ENGINES } from '../games/engines.ts';
import { ReplayError } from './error.ts';
import { playLevels } from './played-levels.ts';
import { playTicks, tickSnapshot } from './played-ticks.ts';
import type { Recording } from './recording.ts';

/** About a minute of a real-time run is played before other work gets a turn. */
const SLICES_AT_A_TIME = 12;

/** A run whose moves have been played through its rules. */
export interface Audit {
  readonly levels: readonly { readonly number: number; readonly text: string }[];
  readonly claim?: { options: readonly string[] };
  /** The version of today's generator, if the mode has one. */
  readonly version: number | undefined;
  /** The text that today's generator makes for a level of this run. */
  generate(seed: string, level: number): string | undefined;
  snapshot(genuine: boolean): Snapshot;
}

/** Rejects with a `ReplayError` unless the recording is a run that could happen. */
export async function auditOf(recording: Recording, signal?: AbortSignal): Promise<Audit> {
  const turns = ENGINES.get(recording.mode);
  if (turns) return auditTurns((await turns()).engine, recording);
  const ticks = TICK_ENGINES.get(recording.mode);
  if (ticks) return auditTicks((await ticks()).engine, recording, signal);
  throw new ReplayError('newer');
}

function auditTurns({ rules, generator }: TurnEngine, recording: Recording): Audit {
  const { mode, seed, assisted, difficulty, moveLimit } = recording;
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

async function auditTicks(
  { rules, generator }: TickEngine,
  recording: Recording,
  signal?: AbortSignal,
): Promise<Audit> {
  const { mode, seed, difficulty } = recording;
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

/** Lets a server answer other requests. */
export async function breathe(signal: AbortSignal | undefined): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}
