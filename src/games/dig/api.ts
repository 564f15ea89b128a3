import type { GenerateOptions, Solution } from '../../core/search.ts';
import { finish } from '../../core/task.ts';
import { engine } from './engine.ts';

export { LevelError, type LevelErrorCode } from '../../core/level-error.ts';
export type { Difficulty, GenerateOptions, Solution } from '../../core/search.ts';
export { GENERATOR_VERSION } from './generator/version.ts';
export type { DigReport } from './rules/board.ts';
export { replay } from './rules/rules.ts';

export interface Maze {
  /** A level file. */
  readonly text: string;
  /** The best solution found. Its length is par. */
  readonly solution: string;
}

/** Generates the maze for these options. Throws a `RangeError` or `TypeError` if an option is invalid. */
export function generate(options: GenerateOptions): Maze {
  const { text, solution } = finish(engine.generator.generate(options));
  return { text, solution };
}

/**
 * Looks for a win within the level's move limit, from the position that `movesSoFar` lead to.
 * Throws a `LevelError` if the text is no level.
 */
export function solve(text: string, movesSoFar = ''): Solution {
  return finish(engine.solve(text, movesSoFar));
}
