import type { LevelText } from '../../core/rules.ts';
import type { GenerateOptions, SearchProgram } from '../../core/search.ts';
import { runSearch } from '../searcher.ts';

export interface NumberedLevel extends LevelText {
  readonly number: number;
  /** The best solution known, whose moves are par. */
  readonly solution?: string;
  readonly lesson?: string;
}

/** Where a run's levels come from. */
export interface Levels {
  /** Infinity for generated levels. */
  readonly count: number;
  /** The level, if it can be had without waiting. */
  peek(seed: string | null, number: number): NumberedLevel | undefined;
  get(seed: string | null, number: number): Promise<NumberedLevel>;
}

export function packLevels(pack: readonly LevelText[]): Levels {
  const peek = (_: unknown, number: number) => ({ ...pack[number - 1]!, number });
  return { count: pack.length, peek, get: (seed, number) => Promise.resolve(peek(seed, number)) };
}

/** Where a level that a run was on is now, in a pack that may have changed since. Throws if it is gone. */
export function findInPack(pack: readonly LevelText[], { number, text }: NumberedLevel): NumberedLevel {
  const index = pack[number - 1]?.text === text ? -1 : pack.findIndex((level) => level.text === text);
  const found = index < 0 ? number : index + 1;
  if (found > pack.length) throw new RangeError('The pack no longer has that level.');
  return { ...pack[found - 1]!, number: found };
}

/** Remembers what it made for the current seed, so that the next level can be asked for ahead of time. */
export function generatedLevels(
  search: SearchProgram,
  options: Pick<GenerateOptions, 'difficulty' | 'moveLimit'>,
  signal: AbortSignal,
): Levels {
  let currentSeed: string | null = null;
  const made = new Map<number, { promise: Promise<NumberedLevel>; level?: NumberedLevel }>();
  return {
    count: Infinity,
    peek: (seed, number) => (seed === currentSeed ? made.get(number)?.level : undefined),
    get(seed, number) {
      if (seed !== currentSeed) made.clear();
      currentSeed = seed;
      const known = made.get(number);
      if (known) return known.promise;
      const job = runSearch(search, 'generate', [{ ...options, seed: seed ?? '', level: number }], signal);
      const entry: { promise: Promise<NumberedLevel>; level?: NumberedLevel } = {
        promise: job.then((generated) => (entry.level = { ...generated, number })),
      };
      made.set(number, entry);
      return entry.promise;
    },
  };
}
