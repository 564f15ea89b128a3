import type { Point } from '../../core/geometry.ts';
import { includesEvent, wayToTap, type Walker } from '../../core/ways.ts';
import { pointOf, tileAt, type DigState } from './rules/board.ts';
import { digRules } from './rules/rules.ts';
import { EXIT } from './rules/tiles.ts';

export const walker: Walker<DigState> = {
  squareOf: (state) => pointOf(state, state.player),
  step: (state, direction) => digRules.step(state, direction),
  setsOff: (events) => includesEvent(events, 'moved'),
};

export function tap(state: DigState, square: Point): string | undefined {
  return wayToTap(walker, state, square, tileAt(state, square.x, square.y) > EXIT);
}
