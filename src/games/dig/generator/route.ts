import { DIRECTIONS } from '../../../core/geometry.ts';
import { copyBoard, type Board, type DigState } from '../rules/board.ts';
import { DIAMOND, has, ROCK } from '../rules/tiles.ts';
import { advance } from '../rules/turn.ts';
import { enterableOn, setsOff } from '../solver/macro-moves.ts';
import { offsetAt } from '../solver/flood.ts';
import type { Layout } from './layout.ts';

/** Limits on a walk between two stops: its length, and how far it may exceed the Manhattan distance. */
const LONGEST_WALK = 12;
const LONGEST_DETOUR = 6;

// Scratch buffers, reused by every call.
const SCRATCH = 512;
const queue = new Uint16Array(SCRATCH);
/** The path cost of each cell: 16 a step, plus 1 for each square already walked on, as a tie-break. */
const costs = new Uint16Array(SCRATCH);
const arrivals = new Uint8Array(SCRATCH);

/**
 * Walks to a cell by a shortest path on which only the last step sets anything off, preferring squares
 * not yet walked on. Returns the moves, or undefined unless the player gets there alive.
 */
export function walkTo(board: Board, target: number, trodden: Uint8Array): string | undefined {
  const { cells, stride, player } = board;
  const enterable = enterableOn(board);
  const [column, row] = [target % stride, (target / stride) | 0];
  const distanceOf = (cell: number) =>
    Math.abs((cell % stride) - column) + Math.abs(((cell / stride) | 0) - row);
  let longest = Math.min(LONGEST_WALK, distanceOf(player) + LONGEST_DETOUR);
  costs.fill(0, 0, cells.length);
  costs[player] = 1;
  queue[0] = player;
  for (let head = 0, tail = 1; head < tail; head++) {
    const from = queue[head]!;
    if (from === target || (costs[from]! >> 4) + distanceOf(from) > longest) continue;
    for (let direction = 0; direction < 4; direction++) {
      const to = from + offsetAt(stride, direction);
      const cost = costs[from]! + 16 + trodden[to]!;
      if ((costs[to] !== 0 && costs[to]! <= cost) || !has(cells[to]!, enterable)) continue;
      if (to !== target && setsOff(board, from, to)) continue;
      if (to === target) longest = cost >> 4;
      if (costs[to] === 0) queue[tail++] = to;
      costs[to] = cost;
      arrivals[to] = direction;
    }
  }
  if (costs[target] === 0) return undefined;
  const way: number[] = [];
  for (let cell = target; cell !== player; cell -= offsetAt(stride, way.at(-1)!)) way.push(arrivals[cell]!);
  let moves = '';
  for (const direction of way.reverse()) {
    if (!advance(board, DIRECTIONS[direction]!)) return undefined;
    moves += DIRECTIONS[direction]!;
    trodden[board.player] = 1;
  }
  return board.status === 'dead' ? undefined : moves;
}

/** Walks to each cell of a stop in turn. Returns the moves, or undefined if a walk fails. */
export function visit(board: Board, stop: readonly number[], trodden: Uint8Array): string | undefined {
  let moves = '';
  for (const cell of stop) {
    const walk = walkTo(board, cell, trodden);
    if (walk === undefined) return undefined;
    moves += walk;
  }
  return moves;
}

export interface Maze {
  readonly board: Board;
  readonly solution: string;
}

export interface Routed extends Maze {
  readonly layout: Layout;
  /** For each stop of the plan, how many moves come before the walk to it. */
  readonly departures: readonly number[];
  /** For each cell, 1 if the route leads over it. */
  readonly trodden: Uint8Array;
}

/** Digs the route from stop to stop, then turns unused free squares into rock unless the maze has a shape. */
export function route(layout: Layout): Routed | undefined {
  const start = layout.board;
  start.diamondsLeft = countDiamonds(start);
  const board = copyBoard(start);
  const trodden = new Uint8Array(board.cells.length);
  const departures: number[] = [];
  let solution = '';
  trodden[board.player] = 1;
  for (const { cells: stop } of layout.plan) {
    departures.push(solution.length);
    const isTaken = stop.length === 1 && start.cells[stop[0]!] === DIAMOND && trodden[stop[0]!];
    const moves = isTaken ? '' : visit(board, stop, trodden);
    if (moves === undefined) return undefined;
    solution += moves;
  }
  if (board.status !== 'won') return undefined;
  const maze = copyBoard(start);
  layout.free.forEach((isFree, cell) => {
    if (isFree && !layout.style.shape && !trodden[cell] && !trodden[layout.twinOf(cell)])
      maze.cells[cell] = ROCK;
  });
  return { layout, board: maze, solution, departures, trodden };
}

function countDiamonds({ cells }: DigState): number {
  let count = 0;
  for (const tile of cells) if (tile === DIAMOND) count++;
  return count;
}
