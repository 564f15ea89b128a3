import type { Generated, GenerateOptions, Solution } from '../../core/search.ts';
import { finish } from '../../core/task.ts';
import { engine } from './engine.ts';

export { LevelError, type LevelErrorCode } from '../../core/level-error.ts';
export type { Difficulty, GenerateOptions, Solution } from '../../core/search.ts';
export { GENERATOR_VERSION } from './generator/version.ts';
export { replay, type SlideReport, type Square } from './rules/rules.ts';

/**
 * Generates the level for these options, with a shortest solution.
 * Throws a `RangeError` or `TypeError` if an option is invalid.
 */
export function generate(options: GenerateOptions): Pick<Generated, 'text' | 'solution'> {
  const { text, solution } = finish(engine.generator.generate(options));
  return { text, solution };
}

/**
 * Finds a shortest win within the level's move limit, from the position that `movesSoFar` lead to.
 * Throws a `LevelError` if the text is no level.
 */
export function solve(text: string, movesSoFar = ''): Solution {
  return finish(engine.solve(text, movesSoFar));
}
