import type { Direction } from '../../../core/geometry.ts';
import type { Rules } from '../../../core/rules.ts';
import {
  MAX_BOARD_SIDE,
  copyBoard,
  createBoard,
  parseMoves,
  report,
  type Board,
  type DigReport,
  type DigState,
} from './board.ts';
import type { DigEvent } from './events.ts';
import { formatLevel } from './level.ts';
import { parseLevel, parsePack } from './parse.ts';
import { advance } from './turn.ts';

/** The position that some moves lead to. Blocked moves, and those after the end, change nothing. */
export function boardAfter(text: string, moves = ''): Board {
  const { rows, moveLimit } = parseLevel(text);
  const board = createBoard(rows, moveLimit);
  for (const move of parseMoves(moves)) advance(board, move);
  return board;
}

/** Plays moves on a level file. Throws a `LevelError` if the text is no level. */
export function replay(text: string, moves: string): DigReport {
  return report(boardAfter(text, moves));
}

export const digRules: Rules<DigState, DigEvent> = {
  readPack: (file, moveLimit) =>
    parsePack(file).map((level) => ({
      text: formatLevel(moveLimit === undefined ? level : { ...level, moveLimit }),
      date: level.date,
      title: level.title,
      author: level.author,
      tip: level.tip,
      hint: level.hint,
      par: level.par,
    })),
  mostLines: 4 * MAX_BOARD_SIDE,
  start: boardAfter,
  parseActions: parseMoves,
  countMoves: (actions) => actions.length,
  step(state, action: Direction) {
    const next = copyBoard(state);
    const events: DigEvent[] = [];
    const moved = advance(next, action, events);
    return { state: moved ? next : state, events, work: 1 + next.cells.length / 2000 + events.length / 4 };
  },
  report,
};
