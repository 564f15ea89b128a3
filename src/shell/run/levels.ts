import type { LevelText } from '../../core/rules.ts';
import { generatorOptions } from '../../replay/origin.ts';
import type { Course } from '../../replay/recording.ts';
import { runGenerator, type Generating } from '../searcher.ts';

export interface NumberedLevel extends LevelText {
  readonly number: number;
  /** The best solution known, whose moves are par. */
  readonly solution?: string;
  readonly lesson?: string;
}

/** A game's level generator, turn-based or real-time. */
export interface Generator extends Generating<ReturnType<typeof generatorOptions>> {
  readonly version: number;
}

/** Where a run's levels come from. */
export interface Levels {
  /** Infinity for generated levels. */
  readonly count: number;
  /** Returns synchronously if the level is already available. `options` are a real-time game's. */
  get(
    seed: string | null,
    number: number,
    options?: readonly string[],
  ): NumberedLevel | Promise<NumberedLevel>;
}

export function packLevels(pack: readonly LevelText[]): Levels {
  return { count: pack.length, get: (_, number) => ({ ...pack[number - 1]!, number }) };
}

/** Caches the last few levels, so that the next can be generated ahead of time. */
export function generatedLevels(generator: Generator, course: Course, signal: AbortSignal): Levels {
  const made = new Map<string, NumberedLevel | Promise<NumberedLevel>>();
  return {
    count: Infinity,
    get(seed, number, options) {
      const wanted = generatorOptions({ ...course, seed: seed ?? 'trial' }, number, options);
      const key = JSON.stringify(wanted);
      const known = made.get(key);
      if (known) return known;
      const job = runGenerator(generator, wanted, signal).then((generated) => {
        const level = { ...generated, number };
        made.set(key, level);
        return level;
      });
      // Avoid an unhandled rejection from a prefetch. The failure is reported when the level is opened.
      job.catch(() => undefined);
      if (made.size > 8) made.delete(made.keys().next().value!);
      made.set(key, job);
      return job;
    },
  };
}
