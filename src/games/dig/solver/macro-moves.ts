import { DIRECTIONS } from '../../../core/geometry.ts';
import type { Board, DigState } from '../rules/board.ts';
import { BOMB, DIGGABLE, EMPTY, GOAL, has, isRunner, SOIL, WALKABLE } from '../rules/tiles.ts';
import { advance, deflectionOf, headingOf, nextCellOf } from '../rules/turn.ts';
import { MAX_CELLS, offsetAt } from './flood.ts';
import { count } from './meter.ts';

/**
 * A step that matters: it takes a diamond, sets a runner off, digs next to a bomb or enters the exit. Searches
 * branch only on these, and fill in the quiet (uneventful) walks between them. It is packed as
 * `fromCell * 4 + directionIndex`.
 */
export type MacroMove = number;

export const MACRO_RANGE = 1 << 17;

export const targetOf = ({ stride }: DigState, macro: MacroMove): number =>
  (macro >> 2) + offsetAt(stride, macro & 3);

export const takesGoal = (board: DigState, macro: MacroMove): boolean =>
  has(board.cells[targetOf(board, macro)]!, GOAL);

/** Soil beside a bomb may be all that keeps a runner from clearing it, so digging it counts as a macro move. */
export const digsToBomb = ({ cells, stride }: DigState, cell: number): boolean =>
  cells[cell] === SOIL &&
  (cells[cell - 1] === BOMB ||
    cells[cell + 1] === BOMB ||
    cells[cell - stride] === BOMB ||
    cells[cell + stride] === BOMB);

/** The flags of the tiles that the player can step on and live. */
export function enterableOn(board: DigState): number {
  return board.diamondsLeft === 0 ? WALKABLE | GOAL : WALKABLE;
}

/** Whether a step between these two cells would set a runner off, wherever the player is now. */
export function setsOff(board: DigState, from: number, to: number): boolean {
  const { cells, stride } = board;
  count(6);
  const columns = to - from === 1 || from - to === 1 ? 4 : 3;
  const last = Math.max(from, to) + stride + 1;
  for (let rowStart = Math.min(from, to) - stride - 1; rowStart < last; rowStart += stride) {
    for (let cell = rowStart; cell < rowStart + columns; cell++) {
      if (isRunner(cells[cell]!) && startsAfter(board, cell, from, to)) return true;
    }
  }
  return false;
}

function startsAfter(board: DigState, runner: number, from: number, to: number): boolean {
  const { cells } = board;
  const left = cells[from]!;
  const entered = cells[to]!;
  cells[from] = cells[to] = EMPTY;
  const next = nextCellOf(board, runner);
  cells[from] = left;
  cells[to] = entered;
  return next !== 0 && next !== to;
}

// Scratch buffers holding the latest survey's results. They are valid only until the next survey.
const triggers = new Uint8Array(MAX_CELLS);
const queue = new Uint16Array(MAX_CELLS);
const distances = new Uint16Array(MAX_CELLS);
/** The direction by which each cell was reached, plus 1. */
const arrivals = new Uint8Array(MAX_CELLS);

/**
 * Breadth-first search over quiet walks from the player, calling `visit` on each macro move until it returns true.
 * With `digging`, every dig is a macro move too, so that walks leave the board unchanged.
 */
export function survey(
  board: DigState,
  digging: boolean,
  visit: (macro: MacroMove, moves: number) => boolean,
): void {
  const { cells, stride, player } = board;
  const enterable = enterableOn(board);
  const notable = digging ? GOAL | DIGGABLE : GOAL;
  markTriggers(board);
  count(cells.length >> 2);
  arrivals.fill(0, 0, cells.length);
  arrivals[player] = 1;
  distances[player] = 0;
  queue[0] = player;
  for (let head = 0, tail = 1; head < tail; head++) {
    const from = queue[head]!;
    const moves = distances[from]! + 1;
    count(3);
    for (let direction = 0; direction < 4; direction++) {
      const to = from + offsetAt(stride, direction);
      const tile = cells[to]!;
      if (!has(tile, enterable)) continue;
      if (
        has(tile, notable) ||
        digsToBomb(board, to) ||
        ((triggers[from]! | triggers[to]!) !== 0 && setsOff(board, from, to))
      ) {
        if (visit(from * 4 + direction, moves)) return;
      } else if (arrivals[to] === 0) {
        arrivals[to] = direction + 1;
        distances[to] = moves;
        queue[tail++] = to;
      }
    }
  }
}

/** Marks the cells that a step must leave or enter to set anything off, so that other steps can skip `setsOff`. */
function markTriggers(board: DigState): void {
  const { cells, stride } = board;
  triggers.fill(0, 0, cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const runner = cells[cell]!;
    if (!isRunner(runner)) continue;
    if (nextCellOf(board, cell) === 0) {
      const ahead = cell + headingOf(runner, stride);
      const side = deflectionOf(runner, cells[ahead]!, stride);
      triggers[ahead] = triggers[ahead + side] = triggers[cell + side] = 1;
    } else {
      for (let row = cell - stride; row <= cell + stride; row += stride) {
        triggers[row - 1] = triggers[row] = triggers[row + 1] = 1;
      }
    }
  }
}

/** Walks to the nearest macro move that is `wanted` and does it. Returns the moves, or '' if none is in reach. */
export function perform(board: Board, digging: boolean, wanted: (macro: MacroMove) => boolean): string {
  const way: number[] = [];
  survey(board, digging, (macro) => {
    if (!wanted(macro)) return false;
    way.push(macro & 3);
    for (let cell = macro >> 2; cell !== board.player; cell -= offsetAt(board.stride, way.at(-1)!)) {
      way.push(arrivals[cell]! - 1);
    }
    return true;
  });
  let moves = '';
  while (way.length > 0) {
    const direction = DIRECTIONS[way.pop()!]!;
    // Soil dug on the way can free a runner early, which may then block the rest.
    if (!advance(board, direction)) break;
    moves += direction;
  }
  return moves;
}

/** Teleports the player to a macro move and plays it, skipping the walk. Returns the board. */
export function leap(board: Board, macro: MacroMove): Board {
  board.cells[board.player] = EMPTY;
  board.player = macro >> 2;
  advance(board, DIRECTIONS[macro & 3]!);
  return board;
}
