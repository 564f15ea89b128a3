// What the selected agent can do, for the previews, the controls and the speech.
import { DIRECTIONS, type Direction, type Point } from '../../core/geometry.ts';
import { GONE, NOTHING, pointOf, type SlideState } from './rules/board.ts';
import type { Moved, SlideEvent } from './rules/events.ts';
import { blockAhead } from './rules/motion.ts';
import { attempt } from './rules/turn.ts';

/** A slide that would change something. */
export interface Forecast {
  readonly direction: Direction;
  readonly events: readonly SlideEvent[];
  readonly after: SlideState;
  /** The steps of the agent's own block, until it first stops. */
  readonly path: readonly Moved[];
  /** The square of the block that would stop it. */
  readonly struck?: Point;
  /** Running out of moves does not count: that is no fault of this slide. */
  readonly loses: boolean;
}

export function forecast(state: SlideState, direction: Direction): Forecast | undefined {
  const { state: after, events } = attempt(state, direction);
  if (after === state) return undefined;
  const hit = events.find((event) => event.type === 'hit');
  const path = (hit ? events.slice(0, events.indexOf(hit)) : events).filter(
    (event) => event.type === 'moved',
  );
  const struck = hit && pointOf(state.level, state.cells[hit.block]!);
  return { direction, events, after, path, struck, loses: after.cause !== null && after.cause !== 'moves' };
}

export function forecasts(state: SlideState): Forecast[] {
  if (state.riders.length === 0) return [];
  return DIRECTIONS.flatMap((direction) => forecast(state, direction) ?? []);
}

/** The block that the selected agent would walk onto, or `NOTHING`. */
export function stepTo(state: SlideState, direction: Direction): number {
  const block = state.riders[state.selected];
  if (block === undefined || state.cells[block] === GONE) return NOTHING;
  return blockAhead(state, block, DIRECTIONS.indexOf(direction));
}

/** Whether the selected agent has nowhere to walk, and no slide that does not lose. */
export function isStranded(state: SlideState): boolean {
  return walks(state).size === 1 && forecasts(state).every(({ loses }) => loses);
}

/** The shortest walk to each block that the selected agent can reach, its own included. */
export function walks(state: SlideState): Map<number, string> {
  const ways = new Map([[state.riders[state.selected]!, '']]);
  for (const [block, way] of ways) {
    DIRECTIONS.forEach((direction, index) => {
      const ahead = blockAhead(state, block, index);
      if (ahead !== NOTHING && !ways.has(ahead)) ways.set(ahead, way + direction.toLowerCase());
    });
  }
  return ways;
}
