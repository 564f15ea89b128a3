import { DIRECTIONS, OPPOSITE, type Direction } from '../../../core/geometry.ts';
import type { KeyPieceQuestion, Spot } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { HINTS } from '../generator/hints.ts';
import { copyBoard, type Board, type DigState } from '../rules/board.ts';
import { advance } from '../rules/turn.ts';
import { IDEAS, runShowing, type Idea } from './ideas.ts';
import { setsOff, targetOf } from './macro-moves.ts';
import { play } from './plan.ts';
import { releaseOf } from './release.ts';
import { spotAt } from './spots.ts';

type IsLost = (start: DigState, movesSoFar: string) => Task<boolean>;

/** The piece that matters most to `win`. `isLost` is the solver's, which the browser build has in its own program. */
export function* keyPiece(
  { start, movesSoFar, win, hint }: KeyPieceQuestion<DigState>,
  isLost: IsLost,
): Task<Spot | undefined> {
  const board = play(copyBoard(start), movesSoFar);
  const idea = IDEAS.find((name) => HINTS[name] === hint);
  const cell = yield* keyRunner(start, copyBoard(board), win, idea, isLost);
  return cell === undefined ? undefined : spotAt(board, cell);
}

/**
 * The cell on `board` of the runner that matters to `win`: the one that will show the `idea`, or else the next to
 * be set off. Undefined if nothing more moves. The win is played on `board`.
 */
function* keyRunner(
  start: DigState,
  board: Board,
  win: string,
  idea: Idea | undefined,
  isLost: IsLost,
): Task<number | undefined> {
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
