import { copyBoard, type Board, type DigState } from '../rules/board.ts';

/** A transposition table: the positions that a search has seen, each with the fewest moves that led to it. */
export class Positions {
  readonly #byHash = new Map<number, DigState>();

  /** Whether this position was already reached in as few moves or fewer. */
  has({ cells, moves }: DigState): boolean {
    const met = this.#byHash.get(hashOf(cells));
    // Compare the cells, so that a hash collision costs time but never gives a wrong verdict.
    return met !== undefined && met.moves <= moves && areSame(cells, met.cells);
  }

  /** Keeps the board, which must not change afterwards. */
  add(board: DigState): void {
    this.#byHash.set(hashOf(board.cells), board);
  }
}

export function areSame(cells: Uint8Array, others: Uint8Array): boolean {
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== others[cell]) return false;
  return true;
}

export function hashOf(cells: Uint8Array): number {
  let hash = 0;
  for (let cell = 0; cell < cells.length; cell++) hash = Math.imul(hash + cells[cell]!, 0x01000193);
  // Thirty bits make a small integer, the fastest kind of key.
  return hash >> 2;
}

/** Copies `board` into `spare`, a board of the same size, without allocating. */
export function restore(spare: Board, board: DigState): Board {
  spare.cells.set(board.cells);
  spare.player = board.player;
  spare.diamondsLeft = board.diamondsLeft;
  spare.score = board.score;
  spare.moves = board.moves;
  spare.status = board.status;
  spare.cause = board.cause;
  return spare;
}

export function withLimit(board: DigState, moveLimit: number | null): Board {
  const copy = copyBoard(board);
  copy.moveLimit = moveLimit;
  return copy;
}
