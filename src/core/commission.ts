import { Rng } from './rng.ts';
import type { GenerateOptions } from './search.ts';

/** What a turn-based mode's generator is asked for. The options must make sense: see `checkOptions`. */
export function commissionOf(
  mode: string,
  { seed, level = 1, difficulty = 'auto', moveLimit }: GenerateOptions,
) {
  const given = moveLimit === 'none' ? null : moveLimit;
  return {
    level,
    difficulty,
    rng: new Rng([mode, difficulty, level, String(seed).trim()].join()),
    mostMoves: given ?? Infinity,
    /** The limit asked for, or else `allowance` percent of par, rounded up. */
    limitFor: (par: number, allowance: number) =>
      given === undefined ? Math.floor((par * allowance + 99) / 100) : given,
  };
}
