import { scramble } from '../../../core/rng.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, type Board, type DigState } from '../rules/board.ts';
import { DIAMOND, isRunner } from '../rules/tiles.ts';
import { DEED_RANGE, perform, setsOff, survey, targetOf } from './deeds.ts';
import { Heap } from './heap.ts';
import { Positions, restore } from './positions.ts';
import { HOPELESS, simplify } from './prospects.ts';
import { Tour } from './tour.ts';

export interface Effort {
  /** Whether to try every way of digging. Slower, but a search that runs dry is then a proof. */
  readonly thorough?: boolean;
  /** Deeds to try before giving up. */
  readonly tries: number;
  /** Deeds to try after the first win, for a shorter one. */
  readonly polish?: number;
}

export interface Outcome {
  readonly moves?: string;
  /** Whether nothing was left to try. */
  readonly exhausted: boolean;
}

interface Node {
  readonly board: DigState;
  readonly parent?: Node;
  /** The moves from the parent. */
  readonly way: string;
  /** The deeds not yet tried, best last: the least length of a win by it, times `DEED_RANGE`, plus it. */
  readonly options: number[];
  readonly penalty: number;
  priority: number;
}

/** In moves: what a locked goal is likely to cost, and how far behind a stale position is put. */
const LOCK_PENALTY = 8;
const STALE_PENALTY = 30;
/** Beyond this many diamonds, a quick search takes the harmless ones as they come. */
const MANY_DIAMONDS = 32;
const MOST_BYTES = 24_000_000;
const BYTES_PER_NODE = 600;
/** About a millisecond, in cells looked at. */
export const CELLS_PER_SLICE = 30_000;

/**
 * Best-first search over deeds. There is a queue for each number of diamonds left, and they take
 * turns, so that it dives for a win and yet keeps coming back to early choices.
 */
export function* explore(start: DigState, { thorough = false, tries, polish = 0 }: Effort): Task<Outcome> {
  const frontier = new Frontier(start, thorough);
  const spare = copyBoard(start);
  const triesPerSlice = Math.ceil(CELLS_PER_SLICE / start.cells.length);
  let best: string | undefined;
  frontier.add(spare, undefined, '');
  for (let tried = 1; tried <= tries && !frontier.isFull; tried++) {
    if (tried % triesPerSlice === 0) yield;
    const next = frontier.take();
    if (!next) return { moves: best, exhausted: true };
    const [node, deed] = next;
    const way = perform(restore(spare, node.board), thorough, (found) => found === deed);
    if (spare.status === 'playing') frontier.add(spare, node, way);
    if (spare.status !== 'won') continue;
    if (best === undefined) tries = tried + polish;
    best = movesTo(node) + way;
    frontier.limit = spare.moves - 1;
  }
  return { moves: best, exhausted: false };
}

function movesTo(node: Node): string {
  let moves = '';
  for (let link: Node | undefined = node; link; link = link.parent) moves = link.way + moves;
  return moves;
}

class Frontier {
  /** The most moves that a win may take. */
  limit: number;
  private readonly tour: Tour;
  private readonly met = new Positions();
  private readonly sights = new Set<number>();
  /** By diamonds left. */
  private readonly queues: (Heap<Node> | undefined)[] = [];
  private turn = 0;
  private bytes = 0;

  constructor(
    start: DigState,
    private readonly thorough: boolean,
  ) {
    this.limit = start.moveLimit ?? Infinity;
    this.tour = new Tour(start);
  }

  get isFull(): boolean {
    return this.bytes > MOST_BYTES;
  }

  add(spare: Board, parent: Node | undefined, way: string): void {
    if (!this.thorough) way += gather(spare);
    if (spare.status !== 'playing') return;
    const locked = simplify(spare);
    if (locked === HOPELESS || this.met.has(spare)) return;
    const board = copyBoard(spare);
    this.met.add(board);
    const options = this.optionsOf(board);
    this.bytes += board.cells.length + BYTES_PER_NODE + 8 * options.length;
    const penalty = locked * LOCK_PENALTY + (this.isFresh(board) ? 0 : STALE_PENALTY);
    this.enqueue({ board, parent, way, options, penalty, priority: 0 });
  }

  /** The next deed to try, with the position to try it in. */
  take(): [Node, number] | undefined {
    for (let idle = 0; idle < this.queues.length;) {
      this.turn = (this.turn || this.queues.length) - 1;
      const node = this.queues[this.turn]?.pop();
      idle = node ? 0 : idle + 1;
      if (!node) continue;
      const option = node.options.pop()!;
      if (Math.floor(option / DEED_RANGE) > this.limit) continue;
      this.enqueue(node);
      return [node, option % DEED_RANGE];
    }
    return undefined;
  }

  private enqueue(node: Node): void {
    const option = node.options.at(-1);
    if (option === undefined) return;
    node.priority = Math.floor(option / DEED_RANGE) + node.penalty;
    (this.queues[node.board.diamondsLeft] ??= new Heap()).push(node);
  }

  private optionsOf(board: DigState): number[] {
    const options: number[] = [];
    const left = this.tour.landmarksOn(board);
    survey(board, this.thorough, (deed, moves) => {
      const length = board.moves + moves + this.tour.lengthFrom(targetOf(board, deed), left);
      if (length <= this.limit) options.push(length * DEED_RANGE + deed);
      return false;
    });
    return options.sort((a, b) => b - a);
  }

  /**
   * Whether a runner is where none has been with these diamonds left. Positions that only recombine
   * what was seen can wait, or every harmless boulder would double the search.
   */
  private isFresh({ cells }: DigState): boolean {
    let diamonds = 0;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === DIAMOND) diamonds ^= scramble(cell);
    const seen = this.sights.size;
    this.sights.add(diamonds >> 2);
    for (let cell = 0; cell < cells.length; cell++) {
      if (isRunner(cells[cell]!)) this.sights.add((diamonds >> 2) ^ (cell * 16 + cells[cell]!));
    }
    this.bytes += 20 * (this.sights.size - seen);
    return this.sights.size > seen;
  }
}

function gather(board: Board): string {
  let moves = '';
  while (board.diamondsLeft > MANY_DIAMONDS) {
    const way = perform(board, false, (deed) => {
      const target = targetOf(board, deed);
      return board.cells[target] === DIAMOND && !setsOff(board, deed >> 2, target);
    });
    if (!way) break;
    moves += way;
  }
  return moves;
}
