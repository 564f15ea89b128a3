// What the analysis found, drawn over the board.
import { neighbour, type Point } from '../../core/geometry.ts';
import type { Trap } from '../../core/review.ts';
import { COLOURS } from '../../stage/palette.ts';
import { TILE, type Painter } from '../../stage/scene.ts';

/** Fills a square that reaches this many pixels from its middle one. */
function dot(painter: Painter, { x, y }: Point, reach: number, colour: string): void {
  painter.fill({ x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 }, colour, 1);
}

/** A dashed box. */
export function markIdle(painter: Painter, square: Point): void {
  const [left, top, last] = [square.x * TILE, square.y * TILE, TILE - 1];
  const pixels = [0, 1, 2, 6, 7, 8, 9, 13, 14, 15].flatMap((along) =>
    [0, last].flatMap((edge) => [
      { x: left + along, y: top + edge },
      { x: left + edge, y: top + along },
    ]),
  );
  for (const pixel of pixels) dot(painter, pixel, 1, COLOURS.ink);
  for (const pixel of pixels) dot(painter, pixel, 0, COLOURS.cyan);
}

/** A cross just over the edge that the losing step crosses, so that each way into a square has its own. */
export function markTrap(painter: Painter, trap: Trap): void {
  const target = neighbour(trap, trap.direction);
  const along = (axis: 'x' | 'y') => (trap[axis] + 0.5) * TILE + (target[axis] - trap[axis]) * 11;
  const [x, y] = [along('x'), along('y')];
  dot(painter, { x, y }, 4, COLOURS.ink);
  dot(painter, { x, y }, 3, COLOURS.red);
  for (const right of [-2, -1, 0, 1, 2])
    for (const down of [right, -right]) dot(painter, { x: x + right, y: y + down }, 0, COLOURS.white);
}
