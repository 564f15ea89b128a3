import type { DigState } from '../rules/board.ts';
import { MAX_BOARD_SIDE } from '../rules/board.ts';
import { has, type Tile } from '../rules/tiles.ts';

/** The number of cells in the largest board with its border, for sizing scratch buffers. */
export const MAX_CELLS = (MAX_BOARD_SIDE + 2) ** 2;
export const UNREACHED = 0xffff;

/** The distance in cells of a step, by the index of its direction in `DIRECTIONS`. */
export function offsetAt(stride: number, direction: number): number {
  return direction === 0 ? -stride : direction === 1 ? stride : direction === 2 ? -1 : 1;
}

const queue = new Uint16Array(MAX_CELLS);

/** Breadth-first distances from the nearest start. Tiles without a `passable` flag are reached but not crossed. */
export function distancesFrom(
  { cells, stride }: Pick<DigState, 'cells' | 'stride'>,
  starts: readonly number[],
  passable: number,
): number[] {
  const distances = new Array<number>(cells.length).fill(UNREACHED);
  for (const start of starts) distances[start] = 0;
  queue.set(starts);
  for (let head = 0, tail = starts.length; head < tail; head++) {
    const from = queue[head]!;
    for (let direction = 0; direction < 4; direction++) {
      const to = from + offsetAt(stride, direction);
      if (distances[to] !== UNREACHED) continue;
      distances[to] = distances[from]! + 1;
      if (has(cells[to]!, passable)) queue[tail++] = to;
    }
  }
  return distances;
}

export function cellsOf(cells: Uint8Array, tile: Tile): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === tile) found.push(cell);
  return found;
}
