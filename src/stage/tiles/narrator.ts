import { DIRECTIONS, isSamePoint, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import { isKilled, type TurnState } from '../../core/rules.ts';
import type { Figure, Translate } from '../game.ts';
import { findWay, includesEvent, type Walker, type WayOptions } from './pathfinding.ts';

export const join = (sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** The steps that the advice for each death is about. It would mislead where a log turns the killer. */
const USUAL_SLIPS: Readonly<Record<string, string>> = { boulder: 'D', arrow: 'LR', bomb: 'UDLR' };

/** What a player walks onto. A tap on anything else that finds no way is answered by what it is. */
const DESTINATIONS = ['empty', 'soil', 'diamond', 'capsule', 'teleport'];
const WALLS = ['rock', 'bricks'];

type MineState = TurnState & { readonly diamondsLeft: number };

/** Puts a game of diamonds and an exit into words, with the texts of `MINE_STRINGS` under the mode's name. */
export class Narrator<State extends MineState> {
  readonly #mode: string;
  readonly #walker: Walker<State>;
  readonly #nameAt: (state: State, square: Point) => string;

  /** `nameAt` gives the key of the name of what is on a square, without the mode's name. */
  constructor(mode: string, walker: Walker<State>, nameAt: (state: State, square: Point) => string) {
    this.#mode = mode;
    this.#walker = walker;
    this.#nameAt = nameAt;
  }

  /** The player's own step. */
  step(state: State, events: readonly { type: string; direction?: Direction }[], text: Translate): string {
    const has = (type: string) => includesEvent(events, type);
    const key = has('exit-opened') ? 'exitOpened' : (['collected', 'dug'].find(has) ?? 'walked');
    const direction = text(`direction.${String(events[0]?.direction)}`);
    return this.#say(text, key, { direction, count: state.diamondsLeft });
  }

  /** Names the steps that would kill, which a sighted player reads from the board. */
  dangers(state: State, text: Translate): string | false {
    const deadly = this.#deadly(state);
    const directions = deadly.map((direction) => text(`direction.${direction}`)).join(', ');
    return state.status === 'playing' && deadly.length > 0 && this.#say(text, 'danger', { directions });
  }

  readonly goal = ({ diamondsLeft }: State): Figure => ({
    sprite: diamondsLeft > 0 ? 'diamond' : 'exit-open',
    label: `${this.#mode}.diamondsLeft`,
    value: diamondsLeft,
  });

  /** A learner gets the advice for a death one step before it. */
  readonly tip = (state: State, teaching: boolean): string | undefined => {
    const [slip] = teaching ? this.#deadly(state) : [];
    if (slip) {
      const cause = String(this.#walker.step(state, slip).state.cause);
      return `${this.#mode}.${USUAL_SLIPS[cause]?.includes(slip) ? `advice.${cause}` : 'careful'}`;
    }
    if (state.diamondsLeft === 0) return state.moves > 0 ? `${this.#mode}.exitOpen` : undefined;
    // A lesson says more than this would.
    const atExit =
      !teaching && DIRECTIONS.some((direction) => this.#nameBeside(state, direction) === 'thing.exit');
    return atExit ? `${this.#mode}.exitShut` : undefined;
  };

  /** The usual advice is for backing away from a runner. Any other hit came from where the player did not look. */
  readonly advice = (cause: string, lastAction: string): string => {
    const slips = USUAL_SLIPS[cause];
    return `${this.#mode}.advice.${slips && !slips.includes(lastAction) ? 'path' : cause}`;
  };

  readonly blocked = (state: State, direction: Direction, text: Translate): string =>
    this.#say(text, 'blocked', { thing: this.#thing(state, direction, text) });

  readonly noWay = (state: State, square: Point, text: Translate): string => {
    // The first word of the key: `say.arrowLeft` is an arrow.
    const kind = /\.([a-z]+)/.exec(this.#nameAt(state, square))![1]!;
    const thing = text(`${this.#mode}.thing.${kind}`);
    if (WALLS.includes(kind)) return this.#say(text, 'blocked', { thing });
    if (!DESTINATIONS.includes(kind) && (kind !== 'exit' || state.diamondsLeft > 0)) {
      const about = text(`${this.#mode}.legend.${kind}`);
      return this.#say(text, 'about', { thing: thing.replace(/^./, (first) => first.toUpperCase()), about });
    }
    const way = this.#anyWay(state, (_, target) => isSamePoint(target, square));
    if (!way) return this.#say(text, 'cutOff');
    // Only a step into the exit may be the last one.
    const needed = state.moves + way.length + Number(kind !== 'exit');
    return needed > (state.moveLimit ?? Infinity) ? this.#say(text, 'tooFar') : text('noSafeWay');
  };

  readonly way = (moves: string, text: Translate): string =>
    Array.from(moves.matchAll(/(.)\1*/g), ([steps, direction]) =>
      this.#say(text, 'steps', { direction: text(`direction.${direction!}`), count: steps.length }),
    ).join(', ');

  readonly describe = (state: State, text: Translate): string => {
    const { x, y } = this.#walker.squareOf(state);
    return join([
      this.#wayOn(state, text),
      this.dangers(state, text),
      ...DIRECTIONS.map((direction) =>
        this.#say(text, 'beside', {
          direction: text(`direction.${direction}`),
          thing: this.#thing(state, direction, text),
        }),
      ),
      this.#say(text, 'position', { row: y + 1, column: x + 1 }),
      this.#say(text, 'diamondsLeft', { count: state.diamondsLeft }),
    ]);
  };

  #deadly(state: State): Direction[] {
    return DIRECTIONS.filter((direction) => isKilled(this.#walker.step(state, direction).state));
  }

  #wayOn(state: State, text: Translate): string {
    const open = state.diamondsLeft === 0;
    const goals: [string, WayOptions<State>['arrives']][] = [
      [open ? 'wayToExit' : 'wayToDiamond', ({ events }) => includesEvent(events, 'won', 'collected')],
      ['wayToRunner', ({ events }) => this.#walker.setsOff(events)],
    ];
    for (const [key, arrives] of goals) {
      const way = this.#anyWay(state, arrives);
      if (way) return this.#say(text, key, { way: this.way(way, text) });
    }
    return this.#say(text, 'noWay');
  }

  #anyWay(state: State, arrives: WayOptions<State>['arrives']): string | undefined {
    return findWay(this.#walker, { ...state, moveLimit: null }, { arrives, quiet: false });
  }

  #nameBeside(state: State, direction: Direction): string {
    return this.#nameAt(state, neighbour(this.#walker.squareOf(state), direction));
  }

  #thing(state: State, direction: Direction, text: Translate): string {
    const name = this.#nameBeside(state, direction);
    return text(`${this.#mode}.${name === 'thing.exit' && state.diamondsLeft > 0 ? 'say.exitShut' : name}`);
  }

  #say(text: Translate, key: string, values?: Parameters<Translate>[1]): string {
    return text(`${this.#mode}.say.${key}`, values);
  }
}
