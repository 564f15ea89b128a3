import type { Direction } from '../../core/geometry.ts';
import type { Translate } from '../../stage/game.ts';
import { join, Narrator } from '../../stage/tiles/narrator.ts';
import { includesEvent } from '../../stage/tiles/pathfinding.ts';
import { offsetOf, tileAt, type DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import { BOULDER, TILES } from './rules/tiles.ts';
import { seemsStuck, walker } from './ways.ts';

export const narrator = new Narrator('dig', walker, (state, { x, y }) => TILES[tileAt(state, x, y)]!.text);

export function tip(state: DigState, teaching: boolean): string | undefined {
  return state.moves > 0 && seemsStuck(state) ? 'dig.say.stuck' : narrator.tip(state, teaching);
}

/** A player who is stuck tries the walls, and one who knows other games of boulders tries to push them. */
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
