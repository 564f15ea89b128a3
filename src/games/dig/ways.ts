import type { Point } from '../../core/geometry.ts';
import { findWay, includesEvent, wayToTap, type Walker } from '../../stage/tiles/pathfinding.ts';
import { pointOf, tileAt, type DigState } from './rules/board.ts';
import { digRules } from './rules/rules.ts';
import { has, SOLID } from './rules/tiles.ts';

export const walker: Walker<DigState> = {
  squareOf: (state) => pointOf(state, state.player),
  step: (state, direction) => digRules.step(state, direction),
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
    { quiet: false, arrives: ({ events }) => includesEvent(events, 'collected', 'won', 'moved') },
  );
  return way === undefined;
}

export function tap(state: DigState, square: Point): string | undefined {
  return wayToTap(walker, state, square, has(tileAt(state, square.x, square.y), SOLID));
}
