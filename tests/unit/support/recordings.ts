import { generate } from '../../../src/games/dig/api.ts';

export const runOf = (levels, changes = {}) => ({
  mode: 'dig',
  seed: null,
  difficulty: 'auto',
  moveLimit: null,
  firstLevel: 1,
  generator: 1,
  assisted: false,
  levels,
  ...changes,
});

/** The first levels of a seed, each won. */
export function genuineRun(count = 3) {
  const mazes = Array.from({ length: count }, (_, at) => generate({ seed: 'checked', level: at + 1 }));
  return runOf(
    mazes.map(({ text, solution }) => ({ text, moves: solution })),
    { seed: 'checked' },
  );
}
