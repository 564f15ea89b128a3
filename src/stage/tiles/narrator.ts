import { DIRECTIONS, isSamePoint, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import { isKilled, type TurnState } from '../../core/rules.ts';
import type { Figure, Translate } from '../game.ts';
import { findWay, includesEvent, type Happening, type Walker, type WayOptions } from './pathfinding.ts';

export const join = (sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** Tiles that can be walked onto. A tap on any other that finds no path gets a description of the tile. */
const DESTINATIONS = ['empty', 'soil', 'diamond', 'capsule', 'teleport'];
const WALLS = ['rock', 'bricks'];

type MineState = TurnState & { readonly diamondsLeft: number };

/** How a boulder or arrow came to hit the player. Undefined if they backed straight away from it, or died otherwise. */
export type Mishap = 'log' | 'hop' | 'slid' | 'chain' | 'path' | undefined;

/** Puts a game of diamonds and an exit into words, with the texts of `MINE_STRINGS` under the mode's name. */
export class Narrator<State extends MineState, Event extends Happening> {
  readonly #mode: string;
  readonly #walker: Walker<State, Event>;
  readonly #nameAt: (state: State, square: Point) => string;
  readonly #mishapOf: (events: readonly Event[]) => Mishap;

  /** `nameAt` returns the string key for what is on a square, without the mode's prefix. */
  constructor(
    mode: string,
    walker: Walker<State, Event>,
    nameAt: (state: State, square: Point) => string,
    mishapOf: (events: readonly Event[]) => Mishap,
  ) {
    this.#mode = mode;
    this.#walker = walker;
    this.#nameAt = nameAt;
    this.#mishapOf = mishapOf;
  }

  /** Describes the player's own step, without what it set off. */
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

  /** On a teaching level, warns of a deadly step before it is taken. */
  readonly tip = (state: State, teaching: boolean): string | undefined => {
    const [slip] = teaching ? this.#deadly(state) : [];
    if (slip) {
      const { state: dead, events } = this.#walker.step(state, slip);
      return `${this.#mode}.${this.#mishapOf(events) ? 'careful' : `advice.${String(dead.cause)}`}`;
    }
    if (state.diamondsLeft === 0) return state.moves > 0 ? `${this.#mode}.exitOpen` : undefined;
    // On a teaching level, the lesson's text takes priority over this tip.
    const atExit =
      !teaching && DIRECTIONS.some((direction) => this.#nameBeside(state, direction) === 'thing.exit');
    return atExit ? `${this.#mode}.exitShut` : undefined;
  };

  readonly advice = (cause: string, events: readonly Event[]): string =>
    `${this.#mode}.advice.${this.#mishapOf(events) ?? cause}`;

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
    const way = this.#anyWay(state, {
      arrives: (_, target) => isSamePoint(target, square),
      onlyOnward: true,
    });
    if (!way) return this.#say(text, 'cutOff');
    // Any target but the exit needs a move to spare, since running out of moves is fatal.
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
      const way = this.#anyWay(state, { arrives });
      if (way) return this.#say(text, key, { way: this.way(way, text) });
    }
    return this.#say(text, 'noWay');
  }

  #anyWay(state: State, options: WayOptions<State>): string | undefined {
    return findWay(this.#walker, { ...state, moveLimit: null }, options);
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
