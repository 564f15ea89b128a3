import { noise } from '../effects/noise.ts';
import { COLOURS } from '../palette.ts';
import { TILE, type Painter } from '../scene.ts';

/** What a piece's picture depends on, besides its place. */
export interface Moment {
  /** The frame counter of idle animation, or 0 while that is off. */
  readonly beat: number;
  /** The time since the piece landed or opened, for its bounce. Infinity if it has not. */
  readonly joltMs: number;
}

/** Draws a piece with its top left corner at `x`, `y`. */
export type Piece = (painter: Painter, x: number, y: number, moment: Moment) => void;

export const JOLT_MS = 320;
const GLINT_FRAMES = 4;
const BEATS_BETWEEN_GLINTS = 14;

function glow(
  painter: Painter,
  x: number,
  y: number,
  radius: number,
  colour: string,
  strength: number,
): void {
  painter.lights?.add({ x: x + TILE / 2, y: y + TILE / 2, radius, colour, strength });
}

export const boulder: Piece = (painter, x, y, { joltMs }) => {
  const bounce = joltMs > 30 && joltMs < 110 ? 1 : 0;
  // It turns with the distance covered, so it rolls backwards when it goes left.
  painter.sprite('boulder', x, y - bounce, { frame: (x + y) / 8 });
};

export const diamond: Piece = (painter, x, y, { beat }) => {
  const frame = beat && (beat + Math.floor(noise(x, y) * BEATS_BETWEEN_GLINTS)) % BEATS_BETWEEN_GLINTS;
  painter.sprite('diamond', x, y, { frame: frame < GLINT_FRAMES ? frame : 0 });
  glow(painter, x, y, 28, COLOURS.cyan, frame > 0 && frame < GLINT_FRAMES ? 1.15 : 0.95);
};

export const bomb: Piece = (painter, x, y, { beat }) =>
  painter.sprite('bomb', x, y, { frame: beat + x / TILE });

export function arrow(pointsLeft: boolean): Piece {
  return (painter, x, y, { joltMs }) => {
    const frame = joltMs < JOLT_MS ? 1 + (Math.floor(joltMs / 40) % 2) : 0;
    painter.sprite('arrow', x, y, { frame, flipX: pointsLeft });
  };
}

export function log(falling: boolean): Piece {
  return (painter, x, y, { joltMs }) => painter.sprite('log', x, joltMs < 80 ? y + 1 : y, { flipX: falling });
}

export const shutExit: Piece = (painter, x, y) => painter.sprite('exit', x, y);

export const openExit: Piece = (painter, x, y, { beat, joltMs }) => {
  painter.sprite('halo', x - 6, y - 6, { opacity: beat % 4 < 2 ? 0.3 : 0.45 });
  glow(painter, x, y, 44, COLOURS.lime, beat % 4 < 2 ? 1 : 1.15);
  if (joltMs < JOLT_MS) painter.sprite('exit', x, y, { frame: Math.floor((joltMs / JOLT_MS) * 3) });
  else painter.sprite('exit-open', x, y, { frame: beat >> 1 });
};
