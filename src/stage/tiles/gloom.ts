import { noise } from '../effects/noise.ts';
import { cornerFrame, type SquareTest } from './squares.ts';

/** The frames of the `gloom` sprite, which darkens deep rock, to draw at a square's upper left corner. */
export type Gloom = (x: number, y: number) => readonly number[];

/** More columns than any view has, so that each square has a key of its own. */
const KEY_STRIDE = 1 << 16;

/** Rock far from open space darkens in two stages. Results are cached, so call this again if the rock changes. */
export function gloomOf(isRock: SquareTest): Gloom {
  // The distance is randomised, so that the dark edge is not a rectangle round the board.
  const isDeep = remember((x, y) => allAround(isRock, x, y, noise(x >> 1, y >> 1) < 0.5 ? 3 : 2));
  const isShallow: SquareTest = (x, y) => !isDeep(x, y);
  const isDim = remember((x, y) => !allAround(isShallow, x, y, 1));
  return remember((x, y) =>
    [isDim, isDeep].map((test) => cornerFrame(test, x, y)).filter((frame) => frame > 0),
  );
}

function allAround(test: SquareTest, x: number, y: number, distance: number): boolean {
  for (let row = y - distance; row <= y + distance; row++) {
    for (let column = x - distance; column <= x + distance; column++) if (!test(column, row)) return false;
  }
  return true;
}

function remember<Answer>(find: (x: number, y: number) => Answer): (x: number, y: number) => Answer {
  const answers = new Map<number, Answer>();
  return (x, y) => {
    const key = y * KEY_STRIDE + x;
    const answer = answers.get(key) ?? find(x, y);
    answers.set(key, answer);
    return answer;
  };
}
