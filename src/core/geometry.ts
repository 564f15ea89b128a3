export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Rect = Point & Size;

export const DIRECTIONS = ['U', 'D', 'L', 'R'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', D: 'U', L: 'R', R: 'L' };

export function neighbour({ x, y }: Point, direction: Direction): Point {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

export const isSamePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Manhattan distance. */
export const stepsBetween = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Interpolates from `from` to `to` by `part` (0 to 1), multiplies by `scale` and rounds. */
export function pointBetween(from: Point, to: Point, part: number, scale = 1): Point {
  const mix = (start: number, end: number) => Math.round((start + (end - start) * part) * scale);
  return { x: mix(from.x, to.x), y: mix(from.y, to.y) };
}
