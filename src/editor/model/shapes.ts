import { DIRECTIONS, neighbour, type Point, type Size } from '../../core/geometry.ts';

export function isInside({ x, y }: Point, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Both ends included. Each square shares a side with the next, so a tunnel drawn fast can be walked. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const squares = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    squares.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return squares;
}

export function boxBetween(from: Point, to: Point): Point[] {
  return lineBetween(from, { x: from.x, y: to.y }).flatMap((start) =>
    lineBetween(start, { x: to.x, y: start.y }),
  );
}

/** The squares that are joined to `start` by their sides, and are of its kind. */
export function regionAround(start: Point, size: Size, kindAt: (square: Point) => string): Point[] {
  const kind = kindAt(start);
  const region = new Map([[start.y * size.width + start.x, start]]);
  for (const square of region.values()) {
    for (const next of DIRECTIONS.map((direction) => neighbour(square, direction))) {
      if (isInside(next, size) && kindAt(next) === kind) region.set(next.y * size.width + next.x, next);
    }
  }
  return [...region.values()];
}
