import type { Effect } from '../../../stage/effects/effects.ts';
import { flipbook, spray, starburst } from '../../../stage/effects/particles.ts';
import { COLOURS } from '../../../stage/palette.ts';

const { pink, red, violet, white, wine, yellow } = COLOURS;

export const POP = [
  flipbook('pop', 3, 210, -8),
  spray({ colours: [pink, red], count: 8, ms: 420, reach: 16, toss: 6 }),
];

/** A shaft of light that narrows to nothing. */
const SHAFT: Effect = {
  ms: 520,
  draw(painter, { x, y }, progress) {
    const coat = (radius: number, colour: string) => {
      const half = Math.ceil(radius * (1 - progress));
      painter.fill(
        { x: x - half, y: y - 32, width: 2 * half, height: 40 },
        colour,
        0.8 * (1 - progress ** 2),
      );
    };
    coat(10, violet);
    coat(7, pink);
    coat(3, white);
  },
};

export const BEAM = [SHAFT, starburst(6, 24, 520)];

export const MORE_TIME: Effect[] = [
  {
    ms: 700,
    draw: (painter, { x, y }, progress) =>
      painter.sprite('more-time', x - 10, y - 12 - 14 * Math.sqrt(progress), { opacity: 1 - progress ** 4 }),
  },
  spray({ colours: [yellow, '#fff8c9'], count: 10, ms: 460, reach: 16, toss: 6 }),
];

export const SPLAT = [
  starburst(6, 22, 460),
  spray({ colours: [violet, pink, wine], count: 26, ms: 640, reach: 28, toss: 12 }),
];

/** The baby shows behind bars, which fade to leave the diamond. */
export const CAPTURE: Effect[] = [
  {
    ms: 520,
    draw: (painter, { x, y }, progress) =>
      painter.sprite('cage-shut', x - 8, y - 8, { opacity: 1 - progress ** 4 }),
  },
  starburst(5, 18, 520),
];
