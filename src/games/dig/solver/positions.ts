import { copyBoard, type Board, type DigState } from '../rules/board.ts';

/** The positions that a search has met, each with the fewest moves that led to it. */
export class Positions {
  readonly #byHash = new Map<number, DigState>();

  /** Whether this position was met before, after no more moves. */
  has({ cells, moves }: DigState): boolean {
    const met = this.#byHash.get(hashOf(cells));
    if (!met || met.moves > moves) return false;
    // The cells decide, so two positions with one hash cost time but never a wrong verdict.
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== met.cells[cell]) return false;
    return true;
  }

  /** Keeps the board, which must not change afterwards. */
  add(board: DigState): void {
    this.#byHash.set(hashOf(board.cells), board);
  }
}

function hashOf(cells: Uint8Array): number {
  let hash = 0;
  for (let cell = 0; cell < cells.length; cell++) hash = Math.imul(hash + cells[cell]!, 0x01000193);
  // Thirty bits make a small integer, the fastest kind of key.
  return hash >> 2;
}

/** Sets up a spare board of the same size as a copy, without allocating. */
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
