import { DIRECTIONS, isSamePoint, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import type { Step, TurnState } from '../../core/rules.ts';

interface Happening {
  readonly type: string;
}

/** A game whose player steps from square to square. Soil that he digs is reported as `dug`. */
export interface Walker<State extends TurnState> {
  squareOf(state: State): Point;
  step(state: State, direction: Direction): Step<State, Happening>;
  /** Whether these events change more than a plain walk does. */
  setsOff(events: readonly Happening[]): boolean;
}

export interface WayOptions<State> {
  /** Whether this step, made towards `target`, is the end of the way. */
  readonly arrives: (step: Step<State, Happening>, target: Point) => boolean;
  /** Whether no step before the last may set anything off. */
  readonly quiet: boolean;
}

export const includesEvent = (events: readonly Happening[], ...types: string[]): boolean =>
  events.some(({ type }) => types.includes(type));

/** The shortest way that the player survives. Of several it takes the one that digs least. */
export function findWay<State extends TurnState>(
  walker: Walker<State>,
  start: State,
  { arrives, quiet }: WayOptions<State>,
): string | undefined {
  const keyOf = ({ x, y }: Point) => `${x},${y}`;
  const reached = new Set([keyOf(walker.squareOf(start))]);
  for (let walks = [{ state: start, moves: '', digs: 0 }]; walks.length > 0;) {
    const further: typeof walks = [];
    for (const walk of walks.sort((first, second) => first.digs - second.digs)) {
      const here = walker.squareOf(walk.state);
      for (const direction of DIRECTIONS) {
        const target = neighbour(here, direction);
        const step = walker.step(walk.state, direction);
        const { state, events } = step;
        if (state.status === 'dead' || isSamePoint(walker.squareOf(state), here)) continue;
        if (arrives(step, target)) return walk.moves + direction;
        // Checked only now: a step back onto a square already passed can be the one that sets something off.
        if (reached.has(keyOf(target)) || (quiet && walker.setsOff(events))) continue;
        reached.add(keyOf(target));
        const digs = walk.digs + Number(includesEvent(events, 'dug'));
        further.push({ state, moves: walk.moves + direction, digs });
      }
    }
    walks = further;
  }
  return undefined;
}

/**
 * A tap beside the player is a plain step. One further off walks there along squares that set nothing
 * off, and stops short if only the last step would. `solid` spares the search where it cannot succeed.
 */
export function wayToTap<State extends TurnState>(
  walker: Walker<State>,
  state: State,
  square: Point,
  solid = false,
): string | undefined {
  const here = walker.squareOf(state);
  if (isSamePoint(here, square)) return '';
  const beside = DIRECTIONS.find((direction) => isSamePoint(neighbour(here, direction), square));
  if (beside || solid) return beside;
  const search = (calmly: boolean) =>
    findWay(walker, state, {
      quiet: true,
      arrives: ({ events }, target) => isSamePoint(target, square) && !(calmly && walker.setsOff(events)),
    });
  return search(true) ?? search(false)?.slice(0, -1);
}
