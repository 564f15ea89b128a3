import type { Point, Rect } from '../../core/geometry.ts';
import { isNear } from '../effects/effects.ts';
import { COLOURS } from '../palette.ts';
import { TILE, type Marks, type Painter } from '../scene.ts';
import { drawSignpost } from './signpost.ts';
import { centreOf } from './squares.ts';

/** Four corners round a square, `gap` pixels clear of it. */
function corners(gap: number): Rect[] {
  const [near, far] = [-2 - gap, TILE + gap];
  return [near, far].flatMap((x) =>
    [near, far].flatMap((y) => [
      { x: x === near ? x : x - 4, y, width: 6, height: 2 },
      { x, y: y === near ? y : y - 4, width: 2, height: 6 },
    ]),
  );
}

const RING: Rect[] = [-2, TILE + 1].flatMap((edge) => [
  { x: -1, y: edge, width: TILE + 2, height: 1 },
  { x: edge, y: -1, width: 1, height: TILE + 2 },
]);

/** On the ring's corner, so that the goal can still be recognised. */
const CROSS: Rect[] = [0, 1, 2, 3, 4, 5].flatMap((step) =>
  [step, 5 - step].map((down) => ({ x: 12 + step, y: down - 4, width: 2, height: 2 })),
);

function drawOutlined(painter: Painter, square: Point, shape: readonly Rect[], colour: string): void {
  for (const outline of [1, 0]) {
    for (const { x, y, width, height } of shape) {
      const area = {
        x: square.x * TILE + x - outline,
        y: square.y * TILE + y - outline,
        width: width + 2 * outline,
        height: height + 2 * outline,
      };
      painter.fill(area, outline ? COLOURS.ink : colour);
    }
  }
}

/** The key piece has corners, and a sealed goal a ring and a cross, so that the two differ in more than colour. */
export function drawMarks(painter: Painter, { kind, spots }: Marks, player: Point, beat: number): void {
  for (const spot of spots.filter((square) => isNear(painter, centreOf(square), TILE))) {
    if (kind === 'piece') drawOutlined(painter, spot, corners((beat & 2) / 2), COLOURS.yellow);
    else {
      drawOutlined(painter, spot, RING, COLOURS.coral);
      drawOutlined(painter, spot, CROSS, COLOURS.white);
    }
  }
  if (spots[0]) drawSignpost(painter, spots[0].thing, spots, player, beat);
}
