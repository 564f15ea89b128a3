import { OFFSETS, type Point } from '../../../src/core/geometry.ts';
import { INPUT } from '../../../src/core/inputs.ts';
import {
  canStep,
  COMPASS,
  flood,
  includesPoint,
  plus,
  type Distances,
  type IsOpen,
} from '../../../src/games/quest/rules/grid.ts';
import { tileAt } from '../../../src/games/quest/rules/queries.ts';
import type { QuestState } from '../../../src/games/quest/rules/state.ts';
import { isGround, ROOM, tileOf } from '../../../src/games/quest/rules/tiles.ts';

const keysFor = ({ x, y }: Point): number =>
  (x < 0 ? INPUT.L : x > 0 ? INPUT.R : 0) | (y < 0 ? INPUT.U : y > 0 ? INPUT.D : 0);

export const groundOf =
  (state: QuestState): IsOpen =>
  (x, y) =>
    isGround(tileAt(state, x, y));

/** The keys for the step that most lowers the distance, or none. */
export function stepDown(from: Point, isOpen: IsOpen, distanceTo: Distances): number {
  let best = { x: 0, y: 0 };
  for (const way of [...Object.values(OFFSETS), ...COMPASS]) {
    const tile = plus(from, way);
    if (canStep(isOpen, from, way) && distanceTo(tile) < distanceTo(plus(from, best))) best = way;
  }
  return keysFor(best);
}

/** Finds the way to a tile, which may be a door, and keeps it while the tile is the same. */
export class Walker {
  #route?: { key: string; distanceTo: Distances };

  keysTo(state: QuestState, target: Point, avoided: readonly Point[] = []): number {
    const own = tileOf(state.player);
    const isOpen: IsOpen = (x, y) =>
      (x === target.x && y === target.y) || (groundOf(state)(x, y) && !includesPoint(avoided, { x, y }));
    const key = `${state.room?.building ?? 'land'} ${target.x} ${target.y}`;
    if (this.#route?.key !== key) {
      const { map, width, height } = state.world;
      const land = { width: map === 'old' ? width : Math.max(own.x, target.x) + ROOM.width, height };
      this.#route = { key, distanceTo: flood(state.room ? ROOM : land, isOpen, [target]) };
    }
    return stepDown(own, isOpen, this.#route.distanceTo);
  }
}
