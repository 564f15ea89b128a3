import type { Direction } from '../../../core/geometry.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, offsetOf, type DigState } from '../rules/board.ts';
import type { MacroMove } from './macro-moves.ts';
import { count, Meter } from './meter.ts';
import { play, repeat, stagesOf } from './plan.ts';
import { restore } from './positions.ts';

/** The step budget: about a fifth of a second. */
const MOST_STEPS = 20_000_000;

/** Plays macro moves in order by the shortest walks, skipping any out of reach. Undefined unless that wins. */
export function* follow(
  start: DigState,
  macros: readonly MacroMove[],
  meter = new Meter(),
): Task<string | undefined> {
  const board = copyBoard(start);
  let moves = '';
  for (const macro of macros) {
    if (board.status !== 'playing' || meter.steps > MOST_STEPS) break;
    if (meter.isDue) yield* meter.pause();
    moves += repeat(board, macro);
  }
  return board.status === 'won' ? moves : undefined;
}

/** Shortens a win by local search: drops macro moves that it does not need, and swaps adjacent ones. */
export function* cutDetours(start: DigState, win: string): Task<string> {
  const meter = new Meter();
  const board = copyBoard(start);
  let done = '';
  let stages = stagesOf(start, win);
  // This drops blocked steps, and any after the end.
  win = stages.map(({ way }) => way).join('');
  while (stages.length > 0 && meter.steps < MOST_STEPS) {
    const [first, ...rest] = stages.map(({ macro }) => macro);
    let shorter: string | undefined;
    for (const macros of [
      rest,
      rest.slice(1),
      [...rest.slice(0, 1), first!, ...rest.slice(1)],
      [first!, ...rest],
    ]) {
      const moves = yield* follow(board, macros, meter);
      if (moves && moves.length < (shorter?.length ?? win.length - done.length)) shorter = moves;
    }
    if (shorter) {
      win = done + shorter;
      stages = stagesOf(board, shorter);
    } else {
      const { way } = stages.shift()!;
      play(board, way);
      done += way;
    }
  }
  return yield* cutLoops(start, win);
}

/** Removes each loop in the player's path, if the remaining moves still win. */
function* cutLoops(start: DigState, win: string): Task<string> {
  const meter = new Meter();
  const [board, spare] = [copyBoard(start), copyBoard(start)];
  for (let from = 0; from < win.length && meter.steps < MOST_STEPS; play(board, win.charAt(from++))) {
    for (let to = from, away = 0; to < win.length && meter.steps < MOST_STEPS;) {
      if (meter.isDue) yield* meter.pause();
      count(1);
      away += offsetOf(board, win[to++] as Direction);
      if (away !== 0) continue;
      count(board.cells.length + 5 * (win.length - to));
      const { status, moves } = play(restore(spare, board), win.slice(to));
      if (status !== 'won' || moves !== board.moves + win.length - to) continue;
      win = win.slice(0, from) + win.slice(to);
      to = from;
    }
  }
  return win;
}
