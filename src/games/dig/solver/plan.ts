import { DIRECTIONS, type Direction } from '../../../core/geometry.ts';
import { copyBoard, type Board, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { has } from '../rules/tiles.ts';
import { advance } from '../rules/turn.ts';
import {
  digsToBomb,
  enterableOn,
  perform,
  setsOff,
  takesGoal,
  targetOf,
  type MacroMove,
} from './macro-moves.ts';

/** A macro move with the moves that lead up to it, its own step last. */
export interface Stage {
  readonly macro: MacroMove;
  readonly way: string;
}

/** Plays moves, which must be only `U D L R`, in place. Returns the board. */
export function play(board: Board, moves: string, events?: DigEvent[]): Board {
  for (const move of moves) advance(board, move as Direction, events);
  return board;
}

/** Splits a run into stages, one for each macro move. */
export function stagesOf(start: DigState, moves: string): Stage[] {
  const board = copyBoard(start);
  const stages: Stage[] = [];
  let way = '';
  for (const move of moves as Iterable<Direction>) {
    const macro = board.player * 4 + DIRECTIONS.indexOf(move);
    const target = targetOf(board, macro);
    const matters =
      takesGoal(board, macro) ||
      digsToBomb(board, target) ||
      (has(board.cells[target]!, enterableOn(board)) && setsOff(board, board.player, target));
    if (advance(board, move)) way += move;
    if (!matters) continue;
    stages.push({ macro, way });
    way = '';
  }
  return stages;
}

/** Replays a macro move, or returns '' if it is out of reach. One that only takes a goal may come from any side. */
export function repeat(board: Board, macro: MacroMove): string {
  const target = targetOf(board, macro);
  const isQuiet = (step: MacroMove) => !setsOff(board, step >> 2, target);
  const anySide = takesGoal(board, macro) && isQuiet(macro);
  return perform(
    board,
    false,
    (found) => found === macro || (anySide && targetOf(board, found) === target && isQuiet(found)),
  );
}
