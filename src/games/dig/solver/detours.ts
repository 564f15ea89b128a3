import type { Task } from '../../../core/task.ts';
import { copyBoard, type DigState } from '../rules/board.ts';
import type { Deed } from './deeds.ts';
import { CELLS_PER_SLICE } from './explore.ts';
import { play, repeat, stagesOf } from './plan.ts';

/** In cells looked at: about a fifth of a second. */
const MOST_WORK = 30_000_000;

/** Does what can still be done of some deeds, in order and by the shortest walks. Undefined unless that wins. */
export function* follow(start: DigState, deeds: readonly Deed[]): Task<string | undefined> {
  const board = copyBoard(start);
  const deedsPerSlice = Math.ceil((4 * CELLS_PER_SLICE) / board.cells.length);
  if (deeds.length * board.cells.length > MOST_WORK) return undefined;
  let moves = '';
  for (let index = 0; index < deeds.length && board.status === 'playing'; index++) {
    if (index % deedsPerSlice === 0) yield;
    moves += repeat(board, deeds[index]!);
  }
  return board.status === 'won' ? moves : undefined;
}

/** Shortens a win by leaving out deeds that it can do without, and by doing others at a better time. */
export function* cutDetours(start: DigState, win: string): Task<string> {
  let work = 0;
  let stages = stagesOf(start, win);
  for (let index = 0; index < stages.length && work < MOST_WORK; index++) {
    const before = stages.slice(0, index).reduce((moves, { way }) => moves + way, '');
    const board = play(copyBoard(start), before);
    const rest = stages.slice(index).map(({ deed }) => deed);
    for (const deeds of [rest.slice(1), rest.slice(2), rest.slice(1).toSpliced(1, 0, rest[0]!)]) {
      work += deeds.length * board.cells.length;
      const moves = yield* follow(board, deeds);
      if (moves === undefined || before.length + moves.length >= win.length) continue;
      win = before + moves;
      stages = stagesOf(start, win);
      index--;
      break;
    }
  }
  return win;
}
