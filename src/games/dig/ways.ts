import type { Point } from '../../core/geometry.ts';
import type { Search } from '../../core/search.ts';
import { finish } from '../../core/task.ts';
import { findWay, includesEvent, wayToTap, type Walker } from '../../stage/tiles/pathfinding.ts';
import { copyBoard, pointOf, tileAt, type DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import { GOAL, has, isRunner, SOLID, WALKABLE } from './rules/tiles.ts';
import { advance } from './rules/turn.ts';
import { restore } from './solver/positions.ts';

export const walker: Walker<DigState, DigEvent> = {
  squareOf: (state) => pointOf(state, state.player),
  step(before, direction, spare) {
    const state = spare ? restore(spare, before) : copyBoard(before);
    const events: DigEvent[] = [];
    advance(state, direction, events);
    return { state, events };
  },
  setsOff: (events) => includesEvent(events, 'moved'),
};

/** Searching a board larger than any generated maze would make a step stutter. */
const MOST_SQUARES_SEARCHED = 1024;

/** Whether no walk leads to a diamond, the open exit or anything that would move. It is a strong sign, not a proof. */
export function seemsStuck(state: DigState): boolean {
  if (state.width * state.height > MOST_SQUARES_SEARCHED) return false;
  const way = findWay(
    walker,
    { ...state, moveLimit: null },
    { arrives: ({ events }) => includesEvent(events, 'collected', 'won', 'moved') },
  );
  return way === undefined;
}

/** The budget for one tap: how many squares `harms` may compare in all. */
const MOST_SQUARES_COMPARED = 100_000;

/** The cells that the player could walk to if nothing moved, and those that border them. */
function reachOf({ cells, player, stride }: DigState): Set<number> {
  const reach = new Set([player]);
  for (const cell of reach) {
    if (has(cells[cell]!, WALKABLE)) for (const offset of [1, -1, stride, -stride]) reach.add(cell + offset);
  }
  return reach;
}

/** Finds the moves for a tap on a square. `solver` is called only if the path sets something off. */
export function tap(start: DigState, square: Point, solver: () => Search<DigState>): string | undefined {
  const before = reachOf(start);
  let budget = MOST_SQUARES_COMPARED;
  return wayToTap(walker, start, square, has(tileAt(start, square.x, square.y), SOLID), {
    harms(state) {
      if ((budget -= start.cells.length) < 0) return true;
      const after = reachOf(state);
      return start.cells.some((tile, cell) =>
        before.has(cell)
          ? !after.has(cell) && has(tile, WALKABLE | GOAL) && !isRunner(state.cells[cell]!)
          : after.has(cell) && has(tile, GOAL),
      );
    },
    loses(way) {
      // Ignore the move limit, which is the player's concern, and allow any path if the maze is already lost.
      const search = solver();
      const isLost = (moves: string) => finish(search.isLost!({ ...start, moveLimit: null }, moves));
      return isLost(way) && !isLost('');
    },
  });
}
