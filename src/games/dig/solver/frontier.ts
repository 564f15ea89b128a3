import { scramble } from '../../../core/rng.ts';
import { copyBoard, type Board, type DigState } from '../rules/board.ts';
import { DIAMOND, isRunner } from '../rules/tiles.ts';
import { MACRO_RANGE, survey, takesGoal, targetOf, type MacroMove } from './macro-moves.ts';
import { Heap } from './heap.ts';
import { count } from './meter.ts';
import { Positions } from './positions.ts';
import { DEADLOCK, simplify } from './deadlock.ts';
import { Tour } from './tour.ts';

export interface Node {
  readonly board: DigState;
  readonly parent?: Node;
  /** The moves from the parent. */
  readonly way: string;
  /** The untried macro moves, best last. Each is packed as `rank * MACRO_RANGE + macro`, with the rank in moves. */
  readonly options: number[];
  readonly penalty: number;
  priority: number;
}

// Penalties, in moves. They change the order of a search, never what it can find.
/** For each goal that is still locked. */
const LOCK_PENALTY = 8;
/** For a position that fails `#isFresh`. */
const STALE_PENALTY = 30;
/** For a macro move that takes no goal. */
const ERRAND_PENALTY = 3;

const MOST_BYTES = 24_000_000;
const BYTES_PER_NODE = 600;
/** A quick search keeps only this many of a position's best macro moves. */
const MOST_OPTIONS = 60;

/**
 * The search's open list. There is a priority queue for each number of diamonds left, served round-robin,
 * so that the search goes deep for a win but keeps revisiting early choices.
 */
export class Frontier {
  /** The most moves that a win may take. */
  limit: number;
  readonly #thorough: boolean;
  readonly #tour: Tour;
  readonly #met = new Positions();
  readonly #sights = new Set<number>();
  /** Indexed by the number of diamonds left. */
  readonly #queues: (Heap<Node> | undefined)[] = [];
  #turn = 0;
  #bytes = 0;

  constructor(start: DigState, thorough: boolean) {
    this.#thorough = thorough;
    this.limit = start.moveLimit ?? Infinity;
    this.#tour = new Tour(start);
  }

  get isFull(): boolean {
    return this.#bytes > MOST_BYTES;
  }

  /** Adds a copy of the board, unless it is deadlocked or was already seen. */
  add(spare: Board, parent: Node | undefined, way: string): void {
    const locked = simplify(spare);
    if (locked === DEADLOCK || this.#met.has(spare)) return;
    const board = copyBoard(spare);
    this.#met.add(board);
    const options = this.#optionsOf(board);
    this.#bytes += board.cells.length + BYTES_PER_NODE + 8 * options.length;
    const penalty = locked * LOCK_PENALTY + (this.#isFresh(board) ? 0 : STALE_PENALTY);
    this.#enqueue({ board, parent, way, options, penalty, priority: 0 });
  }

  /** The next macro move to try, with the position to try it in. */
  take(): [Node, MacroMove] | undefined {
    for (let idle = 0; idle < this.#queues.length;) {
      this.#turn = (this.#turn || this.#queues.length) - 1;
      const node = this.#queues[this.#turn]?.pop();
      idle = node ? 0 : idle + 1;
      if (!node) continue;
      const option = node.options.pop()!;
      if (Math.floor(option / MACRO_RANGE) > this.limit + ERRAND_PENALTY) continue;
      this.#enqueue(node);
      return [node, option % MACRO_RANGE];
    }
    return undefined;
  }

  #enqueue(node: Node): void {
    const option = node.options.at(-1);
    if (option === undefined) return;
    node.priority = Math.floor(option / MACRO_RANGE) + node.penalty;
    (this.#queues[node.board.diamondsLeft] ??= new Heap()).push(node);
  }

  #optionsOf(board: DigState): number[] {
    const options: number[] = [];
    const left = this.#tour.landmarksOn(board);
    survey(board, this.#thorough, (macro, moves) => {
      const length = board.moves + moves + this.#tour.lengthFrom(targetOf(board, macro), left);
      const rank = takesGoal(board, macro) ? length : length + ERRAND_PENALTY;
      if (length <= this.limit) options.push(rank * MACRO_RANGE + macro);
      return false;
    });
    count(board.cells.length + 25 * options.length);
    return options.sort((a, b) => b - a).slice(this.#thorough ? 0 : -MOST_OPTIONS);
  }

  /**
   * Novelty test: whether some runner is on a cell where none was seen with these diamonds left. Positions
   * that only recombine known ones are tried later, or every harmless boulder would double the search.
   */
  #isFresh({ cells }: DigState): boolean {
    let diamonds = 0;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === DIAMOND) diamonds ^= scramble(cell);
    const seen = this.#sights.size;
    this.#sights.add(diamonds >> 2);
    for (let cell = 0; cell < cells.length; cell++) {
      if (isRunner(cells[cell]!)) this.#sights.add((diamonds >> 2) ^ (cell * 16 + cells[cell]!));
    }
    this.#bytes += 20 * (this.#sights.size - seen);
    return this.#sights.size > seen;
  }
}
