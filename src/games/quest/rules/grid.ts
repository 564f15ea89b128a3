import { OFFSETS, type Direction, type Point, type Rect, type Size } from '../../../core/geometry.ts';

export type IsOpen = (x: number, y: number) => boolean;

/** Clockwise from the right. */
export const COMPASS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
];

const SIDES = Object.values(OFFSETS);

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

/** Chebyshev distance: a diagonal step counts as one. */
export const gapBetween = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const includesPoint = (points: readonly Point[], { x, y }: Point): boolean =>
  points.some((point) => point.x === x && point.y === y);

export const isInside = (rect: Rect, x: number, y: number, margin = 0): boolean =>
  x >= rect.x - margin &&
  x < rect.x + rect.width + margin &&
  y >= rect.y - margin &&
  y < rect.y + rect.height + margin;

export function pointsOf({ x, y, width, height }: Rect): Point[] {
  const points: Point[] = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) points.push({ x: column, y: row });
  return points;
}

export function facingOf({ x, y }: Point): Direction {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'L' : 'R';
  return y < 0 ? 'U' : 'D';
}

/** A diagonal step needs both tiles beside it to be open, so that nobody cuts a corner. */
export function canStep(isOpen: IsOpen, { x, y }: Point, way: Point): boolean {
  if (!isOpen(x + way.x, y + way.y)) return false;
  return way.x === 0 || way.y === 0 || (isOpen(x + way.x, y) && isOpen(x, y + way.y));
}

/** The tiles of a pattern of [ahead, to the right], for someone at `from`. */
export function layPattern(
  pattern: readonly (readonly [number, number])[],
  from: Point,
  facing: Direction,
): Point[] {
  const { x, y } = OFFSETS[facing];
  return pattern.map(([ahead, right]) => ({
    x: from.x + x * ahead - y * right,
    y: from.y + y * ahead + x * right,
  }));
}

/** The number of straight steps to a tile, or `Infinity` if there is no way. */
export type Distances = (tile: Point) => number;

export function flood({ width, height }: Size, isOpen: IsOpen, sources: readonly Point[]): Distances {
  const isOnGrid = (x: number, y: number) => x >= 0 && x < width && y >= 0 && y < height;
  const steps = new Array<number>(width * height).fill(Infinity);
  const queue = sources.filter(({ x, y }) => isOnGrid(x, y));
  for (const { x, y } of queue) steps[y * width + x] = 0;
  for (const from of queue) {
    for (const side of SIDES) {
      const x = from.x + side.x;
      const y = from.y + side.y;
      if (!isOnGrid(x, y) || steps[y * width + x] !== Infinity || !isOpen(x, y)) continue;
      steps[y * width + x] = steps[from.y * width + from.x]! + 1;
      queue.push({ x, y });
    }
  }
  return ({ x, y }) => (isOnGrid(x, y) ? steps[y * width + x]! : Infinity);
}
