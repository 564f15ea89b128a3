import { GONE, NOTHING, type Board } from '../rules/board.ts';
import type { Block } from '../rules/level.ts';

const FIRST_CAPACITY = 128;

const canChange = ({ passable, slide, breaks, bounce }: Block) =>
  (passable && slide > 0) || breaks || bounce > 0;

/**
 * The positions that a search has seen, in the order found. Each is a row of cells: those of the blocks
 * that can change, then those of the agents. Agents, and blocks that are alike, are sorted, so positions
 * that differ only by a swap count as one. Rows are compared whole, so no two are ever confused.
 */
export class Positions {
  count = 0;
  /** How many cells a row has. */
  readonly width: number;
  readonly #board: Board;
  /** The blocks that can change, those that are alike side by side. */
  readonly #blocks: number[];
  /** For each index in a row, where its group of interchangeable blocks or agents starts. */
  readonly #runStarts: number[];
  #rows: Int16Array;
  /** An open-addressing hash table of row numbers plus one, with 0 for empty. */
  #slots = new Int32Array(FIRST_CAPACITY * 2);

  constructor(board: Board) {
    const alike = new Map<string, number[]>();
    board.level.blocks.forEach((block, index) => {
      if (!canChange(block)) return;
      const key = [block.passable, block.slide, block.stops, block.breaks, block.bounce, block.goal].join();
      if (!alike.get(key)?.push(index)) alike.set(key, [index]);
    });
    this.#board = board;
    this.#blocks = [...alike.values()].flat();
    this.#runStarts = [];
    for (const { length } of [...alike.values(), board.riders]) {
      const start = this.#runStarts.length;
      for (let member = 0; member < length; member++) this.#runStarts.push(start);
    }
    this.width = this.#runStarts.length;
    this.#rows = new Int16Array(FIRST_CAPACITY * this.width);
  }

  /** Keeps the board's position, and says whether it is new. */
  add(): boolean {
    if (this.count * this.width === this.#rows.length) this.#grow();
    const { cells, riders } = this.#board;
    const [rows, blocks] = [this.#rows, this.#blocks];
    const row = this.count * this.width;
    for (let place = 0; place < this.width; place++) {
      const cell = cells[place < blocks.length ? blocks[place]! : riders[place - blocks.length]!]!;
      const start = row + this.#runStarts[place]!;
      let at = row + place;
      for (; at > start && rows[at - 1]! > cell; at--) rows[at] = rows[at - 1]!;
      rows[at] = cell;
    }
    const isNew = this.#index(this.count);
    if (isNew) this.count++;
    return isNew;
  }

  /** Sets the board to a position that was kept. */
  load(position: number): void {
    const { cells, grid, riders } = this.#board;
    let at = position * this.width;
    for (const block of this.#blocks) if (cells[block] !== GONE) grid[cells[block]!] = NOTHING;
    for (const block of this.#blocks) {
      const cell = (cells[block] = this.#rows[at++]!);
      if (cell !== GONE) grid[cell] = block;
    }
    for (let agent = 0; agent < riders.length; agent++) riders[agent] = grid[this.#rows[at++]!]!;
  }

  /** Enters a row in the hash table, unless an equal one is there. */
  #index(position: number): boolean {
    const { width } = this;
    const [rows, slots] = [this.#rows, this.#slots];
    const row = position * width;
    let hash = 0;
    for (let place = 0; place < width; place++)
      hash = Math.imul(hash + rows[row + place]!, 0x9e3779b1) ^ (hash >>> 15);
    for (let slot = hash ^ (hash >>> 16); ; slot++) {
      slot &= slots.length - 1;
      if (slots[slot] === 0) {
        slots[slot] = position + 1;
        return true;
      }
      const other = (slots[slot]! - 1) * width;
      let place = 0;
      while (place < width && rows[row + place] === rows[other + place]) place++;
      if (place === width) return false;
    }
  }

  #grow(): void {
    const rows = new Int16Array(this.#rows.length * 2);
    rows.set(this.#rows);
    this.#rows = rows;
    this.#slots = new Int32Array(this.#slots.length * 2);
    for (let position = 0; position < this.count; position++) this.#index(position);
  }
}
