import { isSamePoint, type Direction, type Point } from '../../core/geometry.ts';
import type { Translate } from '../../stage/game.ts';
import { join, Narrator, type Mishap } from '../../stage/tiles/narrator.ts';
import { includesEvent } from '../../stage/tiles/pathfinding.ts';
import { offsetOf, tileAt, type DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import { BOULDER, TILES } from './rules/tiles.ts';
import { seemsStuck, walker } from './ways.ts';

function mishapOf(events: readonly DigEvent[]): Mishap {
  // Runners move one at a time and a killer has no `stopped` event, so its run is all that follows the last one.
  const run = events.slice(events.findLastIndex(({ type }) => type === 'stopped') + 1);
  const first = run.find((event) => event.type === 'moved');
  const [step] = events;
  if (!first || step?.type !== 'walked') return undefined;
  const turn = run.findLast((event) => event.type === 'deflected');
  if (turn) return turn.by === BOULDER ? 'hop' : 'log';
  const wakes = ({ x, y }: Point) => Math.hypot(x - first.from.x, y - first.from.y) < 2;
  if (![step.from, step.to].some(wakes)) return 'chain';
  return isSamePoint(first.to, step.from) ? undefined : 'path';
}

export const narrator = new Narrator(
  'dig',
  walker,
  (state, { x, y }) => TILES[tileAt(state, x, y)]!.text,
  mishapOf,
);

export function tip(state: DigState, teaching: boolean): string | undefined {
  return state.moves > 0 && seemsStuck(state) ? 'dig.say.stuck' : narrator.tip(state, teaching);
}

/** Adds a hint to a bump: stuck players try the walls, and those used to other games try to push boulders. */
export function narrateBlocked(state: DigState, direction: Direction, text: Translate): string {
  return join([
    narrator.blocked(state, direction, text),
    seemsStuck(state)
      ? text('dig.say.stuck')
      : state.cells[state.player + offsetOf(state, direction)] === BOULDER && text('dig.say.noPushing'),
  ]);
}

export function narrate(state: DigState, events: readonly DigEvent[], text: Translate): string {
  const runs = events.filter((event) => event.type === 'stopped');
  const loneRun = runs[0]?.runner === BOULDER ? 'dig.say.boulderFell' : 'dig.say.arrowFlew';
  return join([
    narrator.step(state, events, text),
    runs.length > 0 && text(runs.length > 1 ? 'dig.say.chain' : loneRun, { count: runs.length }),
    includesEvent(events, 'bomb-burst') && text('dig.say.bombCleared'),
    narrator.dangers(state, text),
    includesEvent(events, 'moved', 'collected') && seemsStuck(state) && text('dig.say.stuck'),
  ]);
}
