import type { Board, DigState } from '../rules/board.ts';
import {
  BOULDER,
  DIAMOND,
  EMPTY,
  EXIT,
  flagsOf,
  has,
  isOpen,
  isRunner,
  RUNNER,
  SOIL,
  WALKABLE,
  type Tile,
} from '../rules/tiles.ts';
import { deflectionOf, headingOf } from '../rules/turn.ts';
import { MAX_CELLS, offsetAt } from './flood.ts';
import { count } from './meter.ts';

// Deadlock detection by relaxation: in an easier game nothing kills, and each runner is on every square that it
// could ever reach, all at once and without blocking anything. If that game cannot be won, nor can the real one.

/** The player may get here. */
const REACHED = 1;
/** The player may get next to this obstacle. */
const TOUCHED = 2;
/** A runner may pass through, or leave. */
const CLEARED = 4;
/** A runner of this kind may be here. */
const markOf = (runner: Tile): number => (flagsOf(runner) & RUNNER) * 8;

/** Bounds the work on boards with very many runners. Past it, no deadlock is reported. */
const MOST_ROUNDS = 40;

export const DEADLOCK = -1;

// Scratch buffers, reused by every call.
const marks = new Uint16Array(MAX_CELLS);
const frontier = new Uint16Array(MAX_CELLS);
/** Where runners may be, each packed as `cell * 256 + tile`. */
const places = new Uint32Array(3 * MAX_CELLS);
let frontierSize = 0;
let placeCount = 0;
/** The diamonds not yet reached, plus 1 until an exit is reached. */
let wanted = 0;
let exitFound = false;

/**
 * Returns `DEADLOCK` if the position is proven lost. Otherwise, the number of goals (diamonds and the exit)
 * that the player cannot reach until a runner has moved.
 */
export function countLockedGoals(board: DigState): number {
  const { cells } = board;
  marks.fill(0, 0, cells.length);
  frontierSize = placeCount = 0;
  wanted = board.diamondsLeft + 1;
  exitFound = false;
  for (let cell = cells.length - 1; cell >= 0; cell--) if (isRunner(cells[cell]!)) place(cell, cells[cell]!);
  count(3 * cells.length);
  reach(board.player);
  spreadPlayer(board);
  const locked = wanted;
  for (let round = 0; spreadRunners(board); round++) {
    if (round === MOST_ROUNDS) {
      marks.fill(CLEARED, 0, cells.length);
      return locked;
    }
    spreadPlayer(board);
  }
  return wanted > 0 ? DEADLOCK : locked;
}

/** After `countLockedGoals`: false if the player can never again stand on this cell. */
export const mayReach = (cell: number): boolean => (marks[cell]! & REACHED) !== 0;

/** After `countLockedGoals`: false if no runner can ever be on this cell, or be held up by soil on it. */
export const mayMeetRunner = (cell: number): boolean => (marks[cell]! & CLEARED) !== 0;

/**
 * Like `countLockedGoals`, and removes the soil that no runner can ever meet. The same moves then do the
 * same things, and positions that differed only in such soil become equal.
 */
export function simplify(board: Board): number {
  const lockedGoals = countLockedGoals(board);
  const { cells } = board;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === SOIL && (marks[cell]! & (REACHED | CLEARED)) === REACHED) cells[cell] = EMPTY;
  }
  return lockedGoals;
}

function reach(cell: number): void {
  marks[cell]! |= REACHED;
  frontier[frontierSize++] = cell;
}

function place(cell: number, runner: Tile): void {
  marks[cell]! |= markOf(runner);
  places[placeCount++] = cell * 256 + runner;
}

function spreadPlayer({ cells, stride }: DigState): void {
  while (frontierSize > 0) {
    const from = frontier[--frontierSize]!;
    for (let direction = 0; direction < 4; direction++) {
      const to = from + offsetAt(stride, direction);
      if (marks[to]! & REACHED) continue;
      const tile = cells[to]!;
      if (tile === DIAMOND || (tile === EXIT && !exitFound)) wanted--;
      if (tile === EXIT) exitFound = true;
      if (has(tile, WALKABLE) || marks[to]! & CLEARED) reach(to);
      else marks[to]! |= TOUCHED;
    }
  }
}

/** Returns whether any runner got further. */
function spreadRunners({ cells, stride }: DigState): boolean {
  let changed = false;
  for (let index = 0; index < placeCount; index++) {
    const cell = places[index]! >> 8;
    const runner = places[index]! & 255;
    const ahead = cell + headingOf(runner, stride);
    if (mayOpen(cells, ahead) && move(runner, cell, ahead)) changed = true;
    const side = deflectionOf(runner, marks[ahead]! & markOf(BOULDER) ? BOULDER : cells[ahead]!, stride);
    const deflects = side !== 0 && mayOpen(cells, cell + side) && mayOpen(cells, ahead + side);
    if (deflects && move(runner, cell, cell + side)) changed = true;
  }
  count(3 * placeCount);
  return changed;
}

function mayOpen(cells: Uint8Array, cell: number): boolean {
  return isOpen(cells[cell]!) || (marks[cell]! & (REACHED | CLEARED)) !== 0;
}

function move(runner: Tile, from: number, to: number): boolean {
  const arrives = (marks[to]! & markOf(runner)) === 0;
  if (!arrives && marks[from]! & marks[to]! & CLEARED) return false;
  if (arrives) place(to, runner);
  clear(from);
  clear(to);
  return true;
}

function clear(cell: number): void {
  marks[cell]! |= CLEARED;
  if ((marks[cell]! & (TOUCHED | REACHED)) === TOUCHED) reach(cell);
}
