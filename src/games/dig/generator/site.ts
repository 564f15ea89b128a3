import { stepsBetween, type Point } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import { cellAt, createBoard, pointOf, type Board } from '../rules/board.ts';
import { DIAMOND, EXIT, PLAYER, SOIL, type Tile } from '../rules/tiles.ts';
import { cellsOf } from '../solver/flood.ts';
import type { Room } from './layout.ts';

/**
 * A room cut out as a small level of its own, so that trying it is cheap. The player stands in its
 * entrance, a diamond marks each door to a dead end, and the exit is the way on, or the way back.
 */
export interface Site {
  /** The level, with nothing but soil on its floor. */
  readonly blank: Board;
  /** The cells that may be changed. */
  readonly floor: readonly number[];
  readonly isFloor: Uint8Array;
  readonly doors: readonly number[];
  /** The cell inside each door, the entrance left out. */
  readonly porches: readonly number[];
  /** The floor, with the start or the exit if the room has it. */
  readonly inside: readonly number[];
  inMaze(cell: number): number;
}

export function solidRock(width: number, height: number): Board {
  return createBoard(new Array<string>(height).fill('#'.repeat(width)));
}

/** Brings a board's player and count of diamonds into line with its cells, and returns it. */
export function recount(board: Board): Board {
  board.player = board.cells.indexOf(PLAYER);
  board.diamondsLeft = cellsOf(board.cells, DIAMOND).length;
  return board;
}

export function cutOut(rng: Rng, maze: Board, room: Room, isLast: boolean): Site {
  const { entrance, onward, branches } = room;
  const ways = onward ? [onward, ...branches] : branches;
  const doors = (entrance ? [entrance, ...ways] : ways).map(({ cell }) => cell);
  const fixed = new Map<number, Tile>(branches.map(({ cell }) => [cell, DIAMOND]));
  const start = entrance?.cell ?? farCorner(rng, maze, room, doors);
  fixed.set(start, PLAYER);
  if (isLast) fixed.set(farCorner(rng, maze, room, [start, ...doors]), EXIT);
  else fixed.set(onward?.cell ?? start - entrance!.inward, EXIT);

  const points = [...room.floor, ...fixed.keys()].map((cell) => pointOf(maze, cell));
  const [left, right] = extent(points, 'x');
  const [top, bottom] = extent(points, 'y');
  const blank = solidRock(right - left + 1, bottom - top + 1);
  const local = (cell: number) => cellAt(blank, pointOf(maze, cell).x - left, pointOf(maze, cell).y - top);
  const floor = room.floor.filter((cell) => !fixed.has(cell)).map(local);
  const isFloor = new Uint8Array(blank.cells.length);
  for (const cell of floor) [isFloor[cell], blank.cells[cell]] = [1, SOIL];
  for (const [cell, tile] of fixed) blank.cells[local(cell)] = tile;
  return {
    blank: recount(blank),
    floor,
    isFloor,
    doors: doors.map(local),
    porches: ways.map(({ cell, inward }) => local(cell - inward)),
    inside: room.floor.map(local),
    inMaze: (cell) => cellAt(maze, pointOf(blank, cell).x + left, pointOf(blank, cell).y + top),
  };
}

function extent(points: readonly Point[], axis: keyof Point): [number, number] {
  const values = points.map((point) => point[axis]);
  return [Math.min(...values), Math.max(...values)];
}

/** A cell on the ground of a room, well away from some others. */
function farCorner(rng: Rng, maze: Board, { floor }: Room, others: readonly number[]): number {
  const merits = floor.map((cell) => {
    const gaps = others.map((other) => stepsBetween(pointOf(maze, other), pointOf(maze, cell)));
    return Math.min(9, ...gaps) + rng.below(3) - (floor.includes(cell + maze.stride) ? 9 : 0);
  });
  return floor[merits.indexOf(Math.max(...merits))]!;
}
