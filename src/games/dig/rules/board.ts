import type { Direction, Point } from '../../../core/geometry.ts';
import { parseLetters } from '../../../core/moves.ts';
import type { Status } from '../../../core/rules.ts';
import { DIAMOND, GLYPHS, PLAYER, ROCK, type Tile } from './tiles.ts';

export const MAX_BOARD_SIDE = 128;

export type Cause = 'boulder' | 'arrow' | 'bomb' | 'moves';

/** A position. `advance` changes one in place, for searches; everything else reads a `DigState`. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** The distance between rows in `cells`. */
  readonly stride: number;
  /** Tiles in reading order, inside a border of rock that saves every bounds check. */
  readonly cells: Uint8Array;
  moveLimit: number | null;
  /** The cell where the player stands, or stood last. */
  player: number;
  diamondsLeft: number;
  score: number;
  moves: number;
  status: Status;
  cause: Cause | null;
}

export type DigState = Readonly<Board>;

/** Sets up a board from rows of valid glyphs, all of one length. */
export function createBoard(rows: readonly string[], moveLimit: number | null = null): Board {
  const width = rows[0]?.length ?? 0;
  const stride = width + 2;
  const cells = new Uint8Array(stride * (rows.length + 2)).fill(ROCK);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) cells[cellAt({ stride }, x, y)] = GLYPHS.indexOf(row.charAt(x));
  });
  return {
    width,
    height: rows.length,
    stride,
    cells,
    moveLimit,
    player: cells.indexOf(PLAYER),
    diamondsLeft: cells.reduce((count, tile) => count + Number(tile === DIAMOND), 0),
    score: 0,
    moves: 0,
    status: 'playing',
    cause: null,
  };
}

export function copyBoard(board: DigState): Board {
  // Spelt out because a spread is slower and gives boards different hidden classes, which slows every turn.
  const { width, height, stride, moveLimit, player, diamondsLeft, score, moves, status, cause } = board;
  const cells = board.cells.slice();
  return { width, height, stride, cells, moveLimit, player, diamondsLeft, score, moves, status, cause };
}

export function cellAt({ stride }: Pick<Board, 'stride'>, x: number, y: number): number {
  return (y + 1) * stride + x + 1;
}

export function pointOf({ stride }: Pick<Board, 'stride'>, cell: number): Point {
  return { x: (cell % stride) - 1, y: Math.floor(cell / stride) - 1 };
}

/** The distance in cells of one step. */
export function offsetOf({ stride }: Pick<Board, 'stride'>, direction: Direction): number {
  return direction === 'L' ? -1 : direction === 'R' ? 1 : direction === 'U' ? -stride : stride;
}

/** Everything outside the board is rock. */
export function tileAt(board: DigState, x: number, y: number): Tile {
  const inside = x >= 0 && y >= 0 && x < board.width && y < board.height;
  return inside ? board.cells[cellAt(board, x, y)]! : ROCK;
}

export function rowsOf(board: DigState): string[] {
  return Array.from({ length: board.height }, (_, y) => {
    const start = cellAt(board, 0, y);
    return Array.from(board.cells.subarray(start, start + board.width), (tile) => GLYPHS[tile]).join('');
  });
}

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

export function report(state: DigState): DigReport {
  const { status, cause, moves, score } = state;
  return { status, cause, moves, score, rows: rowsOf(state) };
}
