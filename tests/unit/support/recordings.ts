import { finish } from '../../../src/core/task.ts';
import { GENERATOR_VERSION } from '../../../src/games/dig/generator/version.ts';
import { engine as dodge } from '../../../src/games/dodge/engine.ts';
import { sharedMaze } from './mazes.ts';

export const runOf = (levels, changes = {}) => ({
  mode: 'dig',
  seed: null,
  difficulty: 'auto',
  moveLimit: null,
  firstLevel: 1,
  generator: GENERATOR_VERSION,
  assisted: false,
  levels,
  ...changes,
});

/** The first levels of a seed, each won. */
export function genuineRun(count = 3) {
  const mazes = Array.from({ length: count }, (_, at) => sharedMaze({ seed: 'checked', level: at + 1 }));
  return runOf(
    mazes.map(({ text, solution }) => ({ text, moves: solution })),
    { seed: 'checked' },
  );
}

/** The first level of a seed, crossed. */
export function dodgeRun(options = []) {
  const { generator } = dodge;
  const { text, solution } = finish(
    generator.generate({ seed: 'checked', level: 1, difficulty: 'auto', options }),
  );
  return runOf([{ text, moves: solution }], { mode: 'dodge', seed: 'checked', generator: generator.version });
}
