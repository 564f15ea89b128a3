import type { DigState } from '../rules/board.ts';
import { DIAMOND, EXIT, OPEN, RUNNER, WALKABLE } from '../rules/tiles.ts';
import { cellsOf, distancesFrom, UNREACHED } from './flood.ts';

/** Each landmark doubles the work of finding the tour, which does not pay off on a small board. */
const mostLandmarks = ({ cells }: DigState): number => (cells.length < 250 ? 9 : 12);
/** Tiles that the player can cross now, or once something has moved. */
const PASSABLE = WALKABLE | OPEN | RUNNER;

/**
 * A lower bound on the moves left: the shortest tour of some well-spread diamonds (landmarks) to an exit,
 * as if only rock and logs were in the way. It guides the search, and can prove a move limit too tight.
 */
export class Tour {
  readonly #landmarks: number[] = [];
  readonly #distances: number[][] = [];
  readonly #toExit: number[];
  /** Memoised lengths of the rest of the tour, by the set of landmarks left and the current landmark. */
  readonly #known: number[];

  constructor(board: DigState) {
    const diamonds = cellsOf(board.cells, DIAMOND);
    const gaps = diamonds.map(() => UNREACHED);
    while (this.#landmarks.length < Math.min(diamonds.length, mostLandmarks(board))) {
      const landmark = diamonds[gaps.indexOf(gaps.reduce((widest, gap) => Math.max(widest, gap)))]!;
      const distances = distancesFrom(board, [landmark], PASSABLE);
      diamonds.forEach((cell, index) => (gaps[index] = Math.min(gaps[index]!, distances[cell]!)));
      this.#landmarks.push(landmark);
      this.#distances.push(distances);
    }
    this.#toExit = distancesFrom(board, cellsOf(board.cells, EXIT), PASSABLE);
    this.#known = new Array<number>(this.#landmarks.length << this.#landmarks.length).fill(0);
  }

  /** The set of landmarks that are still on a board, one bit each. */
  landmarksOn({ cells }: DigState): number {
    let left = 0;
    for (let index = 0; index < this.#landmarks.length; index++) {
      if (cells[this.#landmarks[index]!] === DIAMOND) left |= 1 << index;
    }
    return left;
  }

  lengthFrom(cell: number, left: number): number {
    if (left === 0) return this.#toExit[cell]!;
    const count = this.#landmarks.length;
    let shortest = Infinity;
    for (let index = 0; index < count; index++) {
      const rest = left & ~(1 << index);
      if (rest === left) continue;
      const onward = (this.#known[rest * count + index] ||= this.lengthFrom(this.#landmarks[index]!, rest));
      shortest = Math.min(shortest, this.#distances[index]![cell]! + onward);
    }
    return shortest;
  }
}
