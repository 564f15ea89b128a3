import { copyBoard, type DigState } from '../rules/board.ts';
import { perform, survey, type Deed } from '../solver/deeds.ts';
import { distancesFrom, UNREACHED, WALKABLE } from '../solver/flood.ts';
import { Positions } from '../solver/positions.ts';
import { HOPELESS, simplify } from '../solver/prospects.ts';

const MOST_POSITIONS = 60;

/**
 * Tries every order of deeds in a chamber. True if none gets the player stuck, shuts one of the `doors`
 * again, or, with `evenOfDeath`, kills.
 */
export function isForgiving(start: DigState, doors: readonly number[], evenOfDeath: boolean): boolean {
  const openDoors = (board: DigState) => {
    const distances = distancesFrom(board, [board.player], WALKABLE);
    return doors.filter((door) => distances[door] !== UNREACHED);
  };
  const met = new Positions();
  const boards = [start];
  for (const board of boards) {
    const deeds: Deed[] = [];
    survey(board, false, (deed) => deeds.push(deed) < 0);
    if (deeds.length === 0 || boards.length > MOST_POSITIONS) return false;
    const wereOpen = openDoors(board);
    for (const deed of deeds) {
      const next = copyBoard(board);
      perform(next, false, (found) => found === deed);
      next.moves = 0;
      if (next.status === 'dead' && evenOfDeath) return false;
      if (next.status !== 'playing') continue;
      if (simplify(next) === HOPELESS) return false;
      if (met.has(next)) continue;
      const areOpen = openDoors(next);
      if (!wereOpen.every((door) => areOpen.includes(door))) return false;
      met.add(next);
      boards.push(next);
    }
  }
  return true;
}
