import { DIRECTIONS, isSamePoint, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import type { Step, TurnState } from '../../core/rules.ts';

export interface Happening {
  readonly type: string;
}

/** A game whose player steps from square to square. Digging soil is reported as `dug`. */
export interface Walker<State extends TurnState, Event extends Happening = Happening> {
  squareOf(state: State): Point;
  /** `spare` is a position from an earlier step, and no longer needed. It may be overwritten to give the next. */
  step(state: State, direction: Direction, spare?: State): Step<State, Event>;
  /** Whether these events change more than a plain walk does. */
  setsOff(events: readonly Happening[]): boolean;
}

export interface WayOptions<State> {
  /** Whether this step, made towards `target`, completes the path. */
  readonly arrives: (step: Step<State, Happening>, target: Point) => boolean;
  /** Set it if `arrives` never accepts a step back onto a square already passed. That saves three steps in four. */
  readonly onlyOnward?: boolean;
  /** Whether the path must not continue after this step. */
  readonly avoids?: (step: Step<State, Happening>) => boolean;
}

export const includesEvent = (events: readonly Happening[], ...types: string[]): boolean =>
  events.some(({ type }) => types.includes(type));

/** Breadth-first search for the shortest path that the player survives. Ties go to the one that digs least. */
export function findWay<State extends TurnState>(
  walker: Walker<State>,
  start: State,
  { arrives, avoids, onlyOnward }: WayOptions<State>,
): string | undefined {
  const keyOf = ({ x, y }: Point) => (y << 16) + x;
  const reached = new Set([keyOf(walker.squareOf(start))]);
  // On a large board, allocating a position takes far longer than playing its step.
  const spares: State[] = [];
  for (let walks = [{ state: start, moves: '', digs: 0 }]; walks.length > 0;) {
    const further: typeof walks = [];
    for (const walk of walks.sort((first, second) => first.digs - second.digs)) {
      const here = walker.squareOf(walk.state);
      for (const direction of DIRECTIONS) {
        const target = neighbour(here, direction);
        const isPassed = reached.has(keyOf(target));
        if (isPassed && onlyOnward) continue;
        const step = walker.step(walk.state, direction, spares.pop());
        const { state, events } = step;
        const isMove = state.status !== 'dead' && !isSamePoint(walker.squareOf(state), here);
        if (isMove && arrives(step, target)) return walk.moves + direction;
        // Checked only now: a step back onto a square already passed can be the one that sets something off.
        if (isMove && !isPassed && !avoids?.(step)) {
          reached.add(keyOf(target));
          const digs = walk.digs + Number(includesEvent(events, 'dug'));
          further.push({ state, moves: walk.moves + direction, digs });
        } else if (state !== walk.state) spares.push(state);
      }
      if (walk.moves) spares.push(walk.state);
    }
    walks = further;
  }
  return undefined;
}

/** Decides whether a walk to a tapped square may set pieces moving. */
export interface Caution<State> {
  /** A quick test, run after each step that set something moving. */
  harms(state: State): boolean;
  /** A slower test, run once on the whole path. */
  loses(way: string): boolean;
}

/**
 * The moves for a tap. An adjacent square is one step. For any other, prefers a path that sets nothing off, then
 * one that `caution` allows, then one that stops a step short, if only its last step would set something off.
 * `solid` marks a square that cannot be entered, which skips the search.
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
      onlyOnward: true,
      arrives: (step, target) => isSamePoint(target, square) && !avoidsLast(step),
    });
  const quiet = search(setsOff);
  if (quiet) return quiet;
  const way = caution && search((step) => setsOff(step) && caution.harms(step.state));
  return way && !caution.loses(way) ? way : search(setsOff, () => false)?.slice(0, -1);
}
