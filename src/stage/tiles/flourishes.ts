import type { Effect } from '../effects/effects.ts';
import { flash, flipbook, spray, starburst } from '../effects/particles.ts';
import { COLOURS } from '../palette.ts';

// The particle effects of tile boards. Colours are from sprites/palette.txt.

export const CRUMBLE = [
  flipbook('crumble', 2, 160, -8),
  spray({ colours: ['#e6b46a', '#c98c4c', '#a66a3c'], count: 8, ms: 380, reach: 14, toss: 7 }),
];

/** The diamond leaps over the miner's head, and fades. */
const PRIZE: Effect = {
  ms: 380,
  draw: (painter, { x, y }, progress) =>
    painter.sprite('diamond', x - 8, y - 8 - 18 * Math.sqrt(progress), {
      frame: 2,
      opacity: 1 - progress ** 3,
    }),
};

export const SPARKLE = [
  PRIZE,
  flash(COLOURS.cyan, 48, 400),
  starburst(4, 15, 340),
  spray({ colours: ['#5fe0f5', '#ffffff'], count: 8, ms: 460, reach: 16, toss: 6 }),
];

export const STREAK = [flipbook('streak', 3, 120, -8, -3)];

export const DUST = [flipbook('dust', 3, 300, -12, 2)];

/** A boulder strikes light from the ground. */
export const THUD = [flash(COLOURS.cream, 36, 260, 0.8), ...DUST];

export const SPARKS = [
  flash(COLOURS.yellow, 40, 240),
  spray({ colours: ['#ffdc3d', '#ffffff'], count: 6, ms: 240, reach: 10, toss: 3 }),
];

export const BLAST = [
  flash(COLOURS.amber, 84, 520, 1.8),
  flipbook('blast', 4, 380, -16),
  spray({ colours: ['#ffdc3d', '#ff7a52', '#474a6b'], count: 16, ms: 620, reach: 32, toss: 10 }),
];

export const OUCH = [starburst(5, 18, 420)];

export const FANFARE = [flash(COLOURS.lime, 64, 800), starburst(10, 40, 800), starburst(5, 24, 560)];

export const CONFETTI = [
  spray({
    colours: ['#ffdc3d', '#ff8fc7', '#5fe0f5', '#9be564', '#ff7a52', '#ffffff'],
    count: 60,
    ms: 1000,
    reach: 46,
    toss: 22,
  }),
];
