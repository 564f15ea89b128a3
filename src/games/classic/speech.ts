import { isSamePoint, type Point } from '../../core/geometry.ts';
import { isKilled } from '../../core/rules.ts';
import type { Translate } from '../../stage/game.ts';
import { join, Narrator, type Mishap } from '../../stage/tiles/narrator.ts';
import { walker } from './controls.ts';
import { cellAt, contentOf, pointOf, STEP, type Cell, type ClassicState } from './rules/board.ts';
import type { ClassicEvent } from './rules/events.ts';
import { trailOf } from './rules/movers.ts';
import { step, WAIT } from './rules/rules.ts';
import * as tile from './rules/tiles.ts';

const NAMES: Readonly<Record<string, string>> = {
  [tile.WALL]: 'thing.bricks',
  [tile.ROCK]: 'thing.rock',
  [tile.SOIL]: 'thing.soil',
  [tile.DIAMOND]: 'thing.diamond',
  [tile.CAPSULE]: 'thing.capsule',
  [tile.SLOPE_RISING]: 'say.logRising',
  [tile.SLOPE_FALLING]: 'say.logFalling',
  [tile.BOULDER]: 'thing.boulder',
  [tile.ARROW_LEFT]: 'say.arrowLeft',
  [tile.ARROW_RIGHT]: 'say.arrowRight',
  [tile.BALLOON]: 'thing.balloon',
  [tile.BOMB]: 'thing.bomb',
  [tile.TELEPORT]: 'thing.teleport',
  [tile.MONSTER]: 'thing.monster',
  [tile.BABY]: 'thing.baby',
  [tile.CAGE]: 'thing.cage',
  [tile.EXIT]: 'thing.exit',
};

/** A creature within this many steps is announced on every move. */
const NEAR = 4;

function mishapOf(events: readonly ClassicEvent[]): Mishap {
  const death = events.find((event) => event.type === 'died');
  if (!death?.killer || (death.cause !== 'boulder' && death.cause !== 'arrow')) return undefined;
  // The steps of several movers alternate, so the killer's are traced back from where it ended.
  const moves = events.filter((event) => event.type === 'moved');
  let start: (typeof moves)[number] | undefined;
  for (const move of moves.toReversed()) {
    if (start?.first || !isSamePoint(move.to, start?.from ?? death.killer)) continue;
    if (move.off) return 'slid';
    start = move;
  }
  const [own] = events;
  if (!start || own?.type !== 'walked') return 'path';
  const left = cellAt(death.at.x, death.at.y) - STEP[own.direction];
  const entered = cellAt(start.to.x, start.to.y);
  if (entered === left) return undefined;
  return start === moves[0] || trailOf(left, own.direction).includes(entered) ? 'path' : 'chain';
}

export const narrator = new Narrator(
  'classic',
  walker,
  (state, { x, y }) => NAMES[contentOf(state, cellAt(x, y))] ?? 'thing.empty',
  mishapOf,
);

function ownMove(state: ClassicState, events: readonly ClassicEvent[], text: Translate): string {
  const [first, second] = events;
  if (first?.type === 'waited') return text('classic.say.waited');
  // The monster or a baby may have moved since, so the obstacle is not named if it is gone.
  if (first?.type === 'blocked') {
    const gone = contentOf(state, state.player + STEP[first.direction]) === tile.EMPTY;
    return gone ? text('classic.say.bumped') : narrator.blocked(state, first.direction, text);
  }
  if (first?.type === 'teleported') {
    const { to } = first;
    return to
      ? text('classic.say.teleported', { row: to.y + 1, column: to.x + 1 })
      : text('classic.say.fizzled');
  }
  if (second?.type === 'capsule-taken')
    return text(`classic.say.${state.moveLimit === null ? 'capsule' : 'moreTime'}`);
  if (second?.type === 'pushed')
    return text('classic.say.pushed', { thing: text(`classic.${NAMES[second.mover]!}`) });
  return narrator.step(state, events, text);
}

/** Where the monster and the nearest baby are, if they are within `reach`. */
function creatures(state: ClassicState, reach: number, text: Translate): string {
  const player = pointOf(state.player);
  const wayTo = ({ x, y }: Point) =>
    (y < player.y ? 'U' : 'D').repeat(Math.abs(y - player.y)) +
    (x < player.x ? 'L' : 'R').repeat(Math.abs(x - player.x));
  const nearest = (key: string, cells: readonly Cell[]) => {
    const [way] = cells.map((cell) => wayTo(pointOf(cell))).sort((a, b) => a.length - b.length);
    if (way === '') return text('classic.say.covered');
    return way !== undefined && way.length <= reach && text(key, { way: narrator.way(way, text) });
  };
  return join([
    nearest('classic.say.monsterAt', state.monster === null ? [] : [state.monster]),
    nearest(
      'classic.say.babyAt',
      state.babies.map(({ cell }) => cell),
    ),
    isKilled(step(state, WAIT).state) && text('classic.say.doNotWait'),
  ]);
}

export function narrate(state: ClassicState, events: readonly ClassicEvent[], text: Translate): string {
  const runs = events.filter((event) => event.type === 'moved').filter(({ first }) => first);
  const mover = runs[0]?.mover;
  const loneRun =
    mover === tile.BOULDER ? 'boulderFell' : mover === tile.BALLOON ? 'balloonRose' : 'arrowFlew';
  const news = (['popped', 'monster-killed', 'caged'] as const).filter((type) =>
    events.some((event) => event.type === type),
  );
  return join([
    ownMove(state, events, text),
    mover && text(`classic.say.${runs.length > 1 ? 'chain' : loneRun}`, { count: runs.length }),
    ...news.map((type) => text(`classic.say.${type}`)),
    creatures(state, NEAR, text),
    narrator.dangers(state, text),
  ]);
}

export function describe(state: ClassicState, text: Translate): string {
  const cages = state.tiles.filter((content) => content === tile.CAGE).length;
  return join([
    narrator.describe(state, text),
    cages > 0 && text('classic.say.cages', { count: cages }),
    creatures(state, Infinity, text),
  ]);
}
