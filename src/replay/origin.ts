import { isSeed, MAX_MOVE_LIMIT } from '../core/limits.ts';
import type { Recording } from './recording.ts';
import type { Origin } from './types.ts';

/** A run's origin, or undefined if its levels must be regenerated to tell. `version` is the current generator's. */
export function evidentOrigin(recording: Recording, version: number | undefined): Origin | undefined {
  const { seed, generator, moveLimit, firstLevel, levels } = recording;
  if (seed === null) return 'file';
  if (generator !== version) return 'other-generator';
  const possible =
    isSeed(seed) &&
    !(typeof moveLimit === 'number' && moveLimit > MAX_MOVE_LIMIT) &&
    Number.isSafeInteger(firstLevel + (levels.length - 1));
  return possible ? undefined : 'altered';
}

/** The options that regenerate one level of a seeded run, turn-based or real-time. */
export function generatorOptions(
  { seed, difficulty, moveLimit }: Pick<Recording, 'seed' | 'difficulty' | 'moveLimit'>,
  level: number,
  options: readonly string[] = [],
) {
  return { seed: seed!, level, difficulty, moveLimit: moveLimit ?? undefined, options };
}
