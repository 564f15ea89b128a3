// The things on a board that the game points out to the player.
import type { Spot } from '../../../core/search.ts';
import { cellAt, pointOf, type DigState } from '../rules/board.ts';
import { ARROW_LEFT, ARROW_RIGHT, BOULDER, DIAMOND, EXIT } from '../rules/tiles.ts';
import { countLockedGoals, DEADLOCK, mayReach } from './deadlock.ts';
import { cellsOf } from './flood.ts';

const THINGS = {
  [BOULDER]: 'boulder',
  [ARROW_LEFT]: 'arrow',
  [ARROW_RIGHT]: 'arrow',
  [DIAMOND]: 'diamond',
  [EXIT]: 'exit',
};

export const spotAt = (state: DigState, cell: number): Spot => ({
  ...pointOf(state, cell),
  thing: THINGS[state.cells[cell]!]!,
});

export const hasSpot = (state: DigState, { x, y, thing }: Spot): boolean =>
  THINGS[state.cells[cellAt(state, x, y)]!] === thing;

/** The diamonds that are proven out of reach for good, after the exits if all of those are. */
export function sealedSpots(state: DigState): Spot[] {
  if (countLockedGoals(state) !== DEADLOCK) return [];
  const { cells, stride } = state;
  const exits = cellsOf(cells, EXIT);
  const hasWayOut = exits.some((exit) => [1, -1, stride, -stride].some((step) => mayReach(exit + step)));
  const diamonds = cellsOf(cells, DIAMOND).filter((cell) => !mayReach(cell));
  return [...(hasWayOut ? [] : exits), ...diamonds].map((cell) => spotAt(state, cell));
}
