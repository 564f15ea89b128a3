import { DIRECTIONS, type Direction } from '../../core/geometry.ts';
import type { Translate } from '../../stage/game.ts';
import { copyBoard, offsetOf, pointOf, type DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import * as tiles from './rules/tiles.ts';
import { advance } from './rules/turn.ts';
import type { digStrings } from './strings.ts';
import { findWay, setsOff, type WayOptions } from './ways.ts';

type Key = keyof typeof digStrings | `direction.${Direction}`;
type Text = Translate<Key>;

const NAMES: Readonly<Record<tiles.Tile, Key>> = {
  [tiles.BOMB]: 'dig.thing.bomb',
  [tiles.SOIL]: 'dig.thing.soil',
  [tiles.DIAMOND]: 'dig.thing.diamond',
  [tiles.EXIT]: 'dig.thing.exit',
  [tiles.ROCK]: 'dig.thing.rock',
  [tiles.BOULDER]: 'dig.thing.boulder',
  [tiles.LOG_RISING]: 'dig.say.logRising',
  [tiles.LOG_FALLING]: 'dig.say.logFalling',
  [tiles.ARROW_LEFT]: 'dig.say.arrowLeft',
  [tiles.ARROW_RIGHT]: 'dig.say.arrowRight',
};

const join = (sentences: (string | false | undefined)[]) => sentences.filter(Boolean).join(' ');

function thingBeside(state: DigState, direction: Direction, text: Text): string {
  const tile = state.cells[state.player + offsetOf(state, direction)]!;
  return text(
    tile === tiles.EXIT && state.diamondsLeft > 0 ? 'dig.say.exitShut' : (NAMES[tile] ?? 'dig.thing.empty'),
  );
}

/** Names the steps that would kill, which a sighted player reads from the board. */
function dangers(state: DigState, text: Text): string | false {
  const deadly = DIRECTIONS.filter((direction) => {
    const board = copyBoard(state);
    return advance(board, direction) && board.status === 'dead' && board.cause !== 'moves';
  });
  const directions = deadly.map((direction) => text(`direction.${direction}`)).join(', ');
  return deadly.length > 0 && text('dig.say.danger', { directions });
}

export function narrate(state: DigState, events: readonly DigEvent[], text: Text): string {
  const has = (type: DigEvent['type']) => events.some((event) => event.type === type);
  const [walked] = events;
  const direction = walked?.type === 'walked' ? text(`direction.${walked.direction}`) : '';
  const runs = events.filter((event) => event.type === 'stopped');
  const loneRun = runs[0]?.runner === tiles.BOULDER ? 'dig.say.boulderFell' : 'dig.say.arrowFlew';
  return join([
    has('collected')
      ? text(has('exit-opened') ? 'dig.say.exitOpened' : 'dig.say.collected', { count: state.diamondsLeft })
      : text(has('dug') ? 'dig.say.dug' : 'dig.say.walked', { direction }),
    runs.length > 0 && text(runs.length > 1 ? 'dig.say.chain' : loneRun, { count: runs.length }),
    has('bomb-burst') && text('dig.say.bombCleared'),
    dangers(state, text),
  ]);
}

export function narrateBlocked(state: DigState, direction: Direction, text: Text): string {
  return text('dig.say.blocked', { thing: thingBeside(state, direction, text) });
}

export function narrateWay(moves: string, text: Text): string {
  return Array.from(moves.matchAll(/(.)\1*/g), ([steps, direction]) =>
    text('dig.say.steps', { direction: text(`direction.${direction as Direction}`), count: steps.length }),
  ).join(', ');
}

function wayOn(state: DigState, text: Text): string {
  const open = state.diamondsLeft === 0;
  const goals: [Key, WayOptions['arrives']][] = [
    [
      open ? 'dig.say.wayToExit' : 'dig.say.wayToDiamond',
      (board) => (open ? board.status === 'won' : board.score > state.score),
    ],
    ['dig.say.wayToRunner', (_, events) => setsOff(events)],
  ];
  for (const [key, arrives] of goals) {
    const way = findWay({ ...state, moveLimit: null }, { arrives, quiet: false });
    if (way) return text(key, { way: narrateWay(way, text) });
  }
  return text('dig.say.noWay');
}

export function describe(state: DigState, text: Text): string {
  const { x, y } = pointOf(state, state.player);
  return join([
    wayOn(state, text),
    dangers(state, text),
    ...DIRECTIONS.map((direction) =>
      text('dig.say.beside', {
        direction: text(`direction.${direction}`),
        thing: thingBeside(state, direction, text),
      }),
    ),
    text('dig.say.position', { row: y + 1, column: x + 1 }),
    text('dig.say.diamondsLeft', { count: state.diamondsLeft }),
  ]);
}
