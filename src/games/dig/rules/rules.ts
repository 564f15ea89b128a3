import type { Direction } from '../../../core/geometry.ts';
import { parseLetters } from '../../../core/moves.ts';
import type { Rules, Status } from '../../../core/rules.ts';
import { copyBoard, createBoard, rowsOf, type Board, type Cause, type DigState } from './board.ts';
import type { DigEvent } from './events.ts';
import { formatLevel, MAX_BOARD_SIDE } from './level.ts';
import { parseLevel, parsePack } from './parse.ts';
import { advance } from './turn.ts';

export interface DigReport {
  status: Status;
  cause: Cause | null;
  moves: number;
  score: number;
  /** The board as it is now. In dig, `.` is empty. */
  rows: string[];
}

/** Reads `U D L R` in either case, skipping spaces and commas. */
export function parseMoves(moves: string): Direction[] {
  return parseLetters(moves, 'UDLR', 'U, D, L or R') as Direction[];
}

/** The position that some moves lead to. Blocked moves, and those after the end, change nothing. */
export function boardAfter(text: string, moves = ''): Board {
  const { rows, moveLimit } = parseLevel(text);
  const board = createBoard(rows, moveLimit);
  for (const move of parseMoves(moves)) advance(board, move);
  return board;
}

function report(state: DigState): DigReport {
  const { status, cause, moves, score } = state;
  return { status, cause, moves, score, rows: rowsOf(state) };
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
