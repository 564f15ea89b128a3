import { copyBoard, type DigState } from '../rules/board.ts';
import { perform, survey, type Deed } from '../solver/deeds.ts';
import { Positions } from '../solver/positions.ts';
import { HOPELESS, simplify } from '../solver/prospects.ts';

const MOST_POSITIONS = 200;

/** Tries every order of deeds. True if none gets the player stuck or, with `evenOfDeath`, kills. */
export function isForgiving(start: DigState, evenOfDeath: boolean): boolean {
  const met = new Positions();
  const boards = [start];
  for (const board of boards) {
    const deeds: Deed[] = [];
    survey(board, false, (deed) => deeds.push(deed) < 0);
    if (deeds.length === 0 || boards.length > MOST_POSITIONS) return false;
    for (const deed of deeds) {
      const next = copyBoard(board);
      perform(next, false, (found) => found === deed);
      next.moves = 0;
      if (next.status === 'dead' && evenOfDeath) return false;
      if (next.status !== 'playing') continue;
      if (simplify(next) === HOPELESS) return false;
      if (met.has(next)) continue;
      met.add(next);
      boards.push(next);
    }
  }
  return true;
}
