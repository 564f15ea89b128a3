import { DIRECTIONS, isSamePoint, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import type { Step, TurnState } from '../../core/rules.ts';

export interface Happening {
  readonly type: string;
}

/** A game whose player steps from square to square. Soil that he digs is reported as `dug`. */
export interface Walker<State extends TurnState, Event extends Happening = Happening> {
  squareOf(state: State): Point;
  step(state: State, direction: Direction): Step<State, Event>;
  /** Whether these events change more than a plain walk does. */
  setsOff(events: readonly Happening[]): boolean;
}

export interface WayOptions<State> {
  /** Whether this step, made towards `target`, is the end of the way. */
  readonly arrives: (step: Step<State, Happening>, target: Point) => boolean;
  /** Whether the way may not go on after this step. */
  readonly avoids?: (step: Step<State, Happening>) => boolean;
}

export const includesEvent = (events: readonly Happening[], ...types: string[]): boolean =>
  events.some(({ type }) => types.includes(type));

/** The shortest way that the player survives. Of several it takes the one that digs least. */
export function findWay<State extends TurnState>(
  walker: Walker<State>,
  start: State,
  { arrives, avoids }: WayOptions<State>,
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
        if (reached.has(keyOf(target)) || avoids?.(step)) continue;
        reached.add(keyOf(target));
        const digs = walk.digs + Number(includesEvent(events, 'dug'));
        further.push({ state, moves: walk.moves + direction, digs });
      }
    }
    walks = further;
  }
  return undefined;
}

/** Tells what a tap may set off. */
export interface Caution<State> {
  /** Asked of each position in which something has just moved. */
  harms(state: State): boolean;
  /** A slower test, asked once of the whole way. */
  loses(way: string): boolean;
}

/**
 * A tap beside the player is a plain step. One further off walks there along squares that set nothing off, or
 * else only what `caution` allows. Failing that it stops short, if only the last step would set something off.
 * `solid` spares the search where it cannot succeed.
 */
export function wayToTap<State extends TurnState>(
  walker: Walker<State>,
  state: State,
  square: Point,
  solid = false,
  caution?: Caution<State>,
): string | undefined {
  const here = walker.squareOf(state);
  if (isSamePoint(here, square)) return '';
  const beside = DIRECTIONS.find((direction) => isSamePoint(neighbour(here, direction), square));
  if (beside || solid) return beside;
  type Test = (step: Step<State, Happening>) => boolean;
  const setsOff: Test = ({ events }) => walker.setsOff(events);
  const search = (avoids: Test, avoidsLast = avoids) =>
    findWay(walker, state, {
      avoids,
      arrives: (step, target) => isSamePoint(target, square) && !avoidsLast(step),
    });
  const quiet = search(setsOff);
  if (quiet) return quiet;
  const way = caution && search((step) => setsOff(step) && caution.harms(step.state));
  return way && !caution.loses(way) ? way : search(setsOff, () => false)?.slice(0, -1);
}
