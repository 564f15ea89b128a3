import type { Direction } from '../../core/geometry.ts';
import { includesEvent } from '../../core/ways.ts';
import type { Translate } from '../../stage/game.ts';
import { join, Narrator } from '../../stage/tiles/narrator.ts';
import { offsetOf, tileAt, type DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import * as tiles from './rules/tiles.ts';
import { seemsStuck, walker } from './ways.ts';

const NAMES: Readonly<Record<tiles.Tile, string>> = {
  [tiles.BOMB]: 'thing.bomb',
  [tiles.SOIL]: 'thing.soil',
  [tiles.DIAMOND]: 'thing.diamond',
  [tiles.EXIT]: 'thing.exit',
  [tiles.ROCK]: 'thing.rock',
  [tiles.BOULDER]: 'thing.boulder',
  [tiles.LOG_RISING]: 'say.logRising',
  [tiles.LOG_FALLING]: 'say.logFalling',
  [tiles.ARROW_LEFT]: 'say.arrowLeft',
  [tiles.ARROW_RIGHT]: 'say.arrowRight',
};

export const narrator = new Narrator(
  'dig',
  walker,
  (state, { x, y }) => NAMES[tileAt(state, x, y)] ?? 'thing.empty',
);

export function tip(state: DigState, teaching: boolean): string | undefined {
  return state.moves > 0 && seemsStuck(state) ? 'dig.say.stuck' : narrator.tip(state, teaching);
}

/** A player who is stuck tries the walls, and one who knows other games of boulders tries to push them. */
export function narrateBlocked(state: DigState, direction: Direction, text: Translate): string {
  return join([
    narrator.blocked(state, direction, text),
    seemsStuck(state)
      ? text('dig.say.stuck')
      : state.cells[state.player + offsetOf(state, direction)] === tiles.BOULDER && text('dig.say.noPushing'),
  ]);
}

export function narrate(state: DigState, events: readonly DigEvent[], text: Translate): string {
  const runs = events.filter((event) => event.type === 'stopped');
  const loneRun = runs[0]?.runner === tiles.BOULDER ? 'dig.say.boulderFell' : 'dig.say.arrowFlew';
  return join([
    narrator.step(state, events, text),
    runs.length > 0 && text(runs.length > 1 ? 'dig.say.chain' : loneRun, { count: runs.length }),
    includesEvent(events, 'bomb-burst') && text('dig.say.bombCleared'),
    narrator.dangers(state, text),
    includesEvent(events, 'moved', 'collected') && seemsStuck(state) && text('dig.say.stuck'),
  ]);
}
