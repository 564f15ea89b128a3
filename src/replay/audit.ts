import type { TickEngine, TurnEngine } from '../core/engine.ts';
import type { Generated } from '../core/search.ts';
import { turnSnapshot, type Snapshot } from '../core/snapshot.ts';
import type { Task } from '../core/task.ts';
import { ENGINES, TICK_ENGINES } from '../games/engines.ts';
import { Budget } from './budget.ts';
import { ReplayError } from './error.ts';
import { parseExpect, withDatedLevels, withDay, withPack, type Expectation } from './expectation.ts';
import { generatorOptions } from './origin.ts';
import { unplayable } from './playback.ts';
import { loadLevels, playLevels } from './played-levels.ts';
import { playTicks, tickSnapshot } from './played-ticks.ts';
import type { Recording } from './recording.ts';

/** A parsed recording, turn-based or real-time, ready to be verified. */
export interface Audit {
  readonly levels: readonly { readonly number: number; readonly text: string; readonly date?: string }[];
  readonly claim?: { options: readonly string[] };
  /** This version's generator, if the mode has one, bound to the run's seed and settings. */
  readonly generator?: { readonly version: number; generate(level: number): Task<Generated> };
  /** Plays the moves. Throws a `ReplayError` unless they are a run that could happen. */
  play(): Task<Snapshot>;
  /** Computes par from the last level's solution, in a mode that has pars. */
  parOf?(solution: string): number;
}

/** Rejects with a `TypeError` for an `expect` that makes no sense, or a `LevelError` for its `text`. */
export async function expectationOf(expect: unknown): Promise<Expectation> {
  const { text, ...expected } = parseExpect(expect);
  const turns = ENGINES.get(expected.mode);
  if (!turns && !TICK_ENGINES.has(expected.mode))
    throw new TypeError(
      `expect.mode must be one of ${[...ENGINES.keys(), ...TICK_ENGINES.keys()].join(', ')}`,
    );
  if (text === null) return withDay(expected, turns ? 'turn' : 'tick');
  if (!turns) throw new TypeError(`expect.text is a level file, and ${expected.mode} has none`);
  const { rules, generator } = (await turns()).engine;
  const isDaily = generator && (expected.seed === 'daily' || (expected.date ?? expected.timeZone) !== null);
  if (!generator && (expected.date ?? expected.timeZone) !== null)
    throw new TypeError(`${expected.mode} has no daily`);
  return (isDaily ? withDatedLevels : withPack)(expected, rules, text);
}

/** Loads the engine of the recording's mode, and returns a task that parses the recording. */
export async function readerOf(recording: Recording): Promise<Task<Audit>> {
  const turns = ENGINES.get(recording.mode);
  if (turns) return auditTurns((await turns()).engine, recording);
  const ticks = TICK_ENGINES.get(recording.mode);
  if (ticks) return auditTicks((await ticks()).engine, recording);
  throw new ReplayError('newer');
}

function* auditTurns({ rules, generator }: TurnEngine, recording: Recording): Task<Audit> {
  const { mode, seed, assisted } = recording;
  const budget = new Budget();
  const levels = yield* loadLevels(rules, recording, budget);
  return {
    levels,
    generator: generator && {
      version: generator.version,
      generate: (level) => generator.generate(generatorOptions(recording, level)),
    },
    *play() {
      const { end, number, text, banked } = (yield* playLevels(rules, levels, budget)).at(-1)!;
      return turnSnapshot(rules, end, { mode, seed, level: number, assisted, text, par: null, banked });
    },
    parOf: (solution) => rules.countMoves(solution),
  };
}

function* auditTicks({ rules, generator }: TickEngine, recording: Recording): Task<Audit> {
  const { mode, seed, firstLevel } = recording;
  const levels = recording.levels.map(({ text }, index) => ({ number: firstLevel + index, text }));
  const last = levels.at(-1)!;
  let options: readonly string[];
  try {
    options = rules.optionsOf(last.text);
  } catch (error) {
    throw unplayable(last.number, error);
  }
  yield;
  return {
    levels,
    claim: { options },
    generator: {
      version: generator.version,
      generate: (level) => generator.generate(generatorOptions(recording, level, options)),
    },
    *play() {
      const { end, number, text, length } = (yield* playTicks(rules, recording)).at(-1)!;
      return tickSnapshot(rules, end, { mode, seed, level: number, text, ticks: length });
    },
  };
}
