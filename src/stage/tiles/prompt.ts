import { DIRECTIONS, isSamePoint, OFFSETS, type Point } from '../../core/geometry.ts';
import { isNear } from '../effects/effects.ts';
import { TILE, type Painter } from '../scene.ts';
import { shifted } from '../shifted.ts';
import { eachCell } from './squares.ts';
import type { TileBoard } from './tile-board.ts';

const KEY_PITCH = 14;
const SEE_THROUGH = 0.45;

/** Shows the arrow keys being pressed in turn, or a finger that swipes each way. */
export function drawPrompt(
  solid: Painter,
  device: 'keys' | 'touch',
  board: TileBoard,
  player: Point,
  beat: number,
): void {
  const { x, y, covers } = findRoom(solid, board, player);
  // A small board may leave no rock to spare, and every square of it matters.
  const painter = covers ? shifted(solid, 0, 0, SEE_THROUGH) : solid;
  const keys = device === 'keys';
  const shown = OFFSETS[DIRECTIONS[(beat >> 2) % 4]!];
  for (const way of Object.values(OFFSETS)) {
    // Keys are laid out as an inverted T, and swipe arrows as a cross.
    const left = x + way.x * KEY_PITCH - 5;
    const top = y + (keys ? (way.y < 0 ? -KEY_PITCH : 0) + Number(way === shown) + 2 : way.y * 11 - 5);
    if (keys) {
      painter.fill({ x: left - 2, y: top - 2, width: 14, height: 15 }, '#120c1c');
      painter.fill({ x: left - 1, y: top - 1, width: 12, height: 12 }, way === shown ? '#ffdc3d' : '#9ca1b5');
    }
    const frame = Math.abs(way.y) + (way === shown && !keys ? 0 : 2);
    painter.sprite('trail', left, top, { frame, flipX: way.x < 0, flipY: way.y < 0 });
  }
  const swipe = (beat % 4) * 3;
  if (!keys) painter.sprite('finger', x - 3 + shown.x * swipe, y - 3 + shown.y * swipe);
}

/** Finds the centre of a visible 3 × 2 area for the prompt: near the player, and covering mostly rock. */
function findRoom(painter: Painter, board: TileBoard, player: Point): Point & { covers: boolean } {
  let best = { x: 0, y: 0, cost: Infinity, covers: false };
  eachCell(painter.visible, (column, row) => {
    const middle = { x: (column + 0.5) * TILE, y: row * TILE };
    let cost = Math.hypot(column - player.x, row - 0.5 - player.y);
    let covers = false;
    eachCell({ x: middle.x - TILE, y: middle.y - TILE, width: 2 * TILE, height: 2 * TILE }, (x, y) => {
      const look = board.at(x, y);
      if (look === 'rock') return;
      covers = true;
      cost += typeof look === 'string' && !isSamePoint({ x, y }, player) ? 20 : 199;
    });
    if (cost < best.cost && isNear(painter, middle, -20)) best = { ...middle, cost, covers };
  });
  return best;
}
