import type { Point } from '../../../core/geometry.ts';
import { FIELD, FINE } from '../rules/level.ts';

/** In pixels. */
const CELL = 8;
const COLUMNS = FIELD.width / CELL + 1;
export const CELLS = COLUMNS * (FIELD.height / CELL + 1);
const FAR = 1000;
/** The steps to neighbouring cells, each with its length in pixels. */
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y, length: x && y ? 11 : CELL })));

/** The nearest cell to a point in `FINE` steps. */
export function cellOf({ x, y }: Point): number {
  return Math.round(y / (CELL * FINE)) * COLUMNS + Math.round(x / (CELL * FINE));
}

/** For each cell, about how many pixels it is to the goal, going round the spikes. */
export function distancesTo(goal: Point, spikes: readonly Point[]): Int16Array {
  const blocked = new Uint8Array(CELLS);
  for (const cell of spikes.map(cellOf)) for (const { x, y } of STEPS) blocked[cell + y * COLUMNS + x] = 1;
  const distances = new Int16Array(CELLS).fill(FAR);
  const queue = [cellOf(goal)];
  distances[cellOf(goal)] = 0;
  for (const cell of queue) {
    for (const { x, y, length } of STEPS) {
      const column = (cell % COLUMNS) + x;
      const next = cell + y * COLUMNS + x;
      const distance = distances[cell]! + length;
      if (column < 0 || column >= COLUMNS || next < 0 || next >= CELLS || distance >= distances[next]!)
        continue;
      distances[next] = distance;
      if (!blocked[next]) queue.push(next);
    }
  }
  return distances;
}
