import { DIRECTIONS, OPPOSITE, type Direction } from '../../../core/geometry.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, type DigState } from '../rules/board.ts';
import { advance } from '../rules/turn.ts';
import { runShowing, type Idea } from './ideas.ts';
import { setsOff, targetOf } from './macro-moves.ts';
import { play } from './plan.ts';
import { releaseOf } from './release.ts';
import { isLost } from './solve.ts';

/**
 * The cell, after `movesSoFar`, of the runner that matters to `win`: the one that will show the `idea`, or else the
 * next to be set off. Undefined if nothing more moves.
 */
export function* keyRunner(
  start: DigState,
  movesSoFar: string,
  win: string,
  idea: Idea | undefined,
): Task<number | undefined> {
  const board = play(copyBoard(start), movesSoFar);
  /** Where the runners that the win has moved so far stand today, by the cell that it took them to. */
  const homes = new Map<number, number>();
  let next: number | undefined;
  for (const move of win as Iterable<Direction>) {
    const macro = board.player * 4 + DIRECTIONS.indexOf(move);
    if (setsOff(board, board.player, targetOf(board, macro))) {
      const release = releaseOf(board, macro);
      next ??= release.runs[0]?.path[0];
      if (!idea && next) break;
      // Only this idea asks, and the answer costs a search.
      const otherWayLoses = idea === 'side' && (yield* isLost(board, OPPOSITE[move]));
      const telling = idea && runShowing({ ...release, start, otherWayLoses }, idea);
      for (const run of release.runs) {
        const home = homes.get(run.path[0]!) ?? run.path[0]!;
        if (run === telling) return home;
        homes.set(run.end, home);
      }
      yield;
    }
    advance(board, move);
  }
  return next;
}
