import { copyBoard, type DigState } from '../rules/board.ts';
import { perform, survey, type MacroMove } from '../solver/macro-moves.ts';
import { Positions } from '../solver/positions.ts';
import { DEADLOCK, simplify } from '../solver/deadlock.ts';

const MOST_POSITIONS = 200;

/** Tries every order of macro moves. True if none gets the player stuck or, with `evenOfDeath`, killed. */
export function isForgiving(start: DigState, evenOfDeath: boolean): boolean {
  const met = new Positions();
  const boards = [start];
  for (const board of boards) {
    const macros: MacroMove[] = [];
    survey(board, false, (macro) => macros.push(macro) < 0);
    if (macros.length === 0 || boards.length > MOST_POSITIONS) return false;
    for (const macro of macros) {
      const next = copyBoard(board);
      perform(next, false, (found) => found === macro);
      next.moves = 0;
      if (next.status === 'dead' && evenOfDeath) return false;
      if (next.status !== 'playing') continue;
      if (simplify(next) === DEADLOCK) return false;
      if (met.has(next)) continue;
      met.add(next);
      boards.push(next);
    }
  }
  return true;
}
