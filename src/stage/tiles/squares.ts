import { pointBetween, type Point, type Rect } from '../../core/geometry.ts';
import { TILE } from '../scene.ts';

export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

/** The top left corner, in whole pixels, of something that is part of the way from one square to another. */
export function cornerBetween(from: Point, to: Point, progress: number): Point {
  return pointBetween(from, to, Math.min(1, progress), TILE);
}

/** Visits, in reading order, the cells that touch `area` in a grid whose origin is `shift` up and left. */
export function eachCell(area: Rect, visit: (x: number, y: number) => void, side = TILE, shift = 0): void {
  for (let y = Math.floor((area.y + shift) / side); y * side < area.y + area.height + shift; y++) {
    for (let x = Math.floor((area.x + shift) / side); x * side < area.x + area.width + shift; x++)
      visit(x, y);
  }
}

export type SquareTest = (x: number, y: number) => boolean;

/** An auto-tiling frame: a bitmask of which of the four squares round a square's upper left corner pass the test. */
export function cornerFrame(test: SquareTest, x: number, y: number): number {
  return bits(test(x - 1, y - 1), test(x, y - 1), test(x - 1, y), test(x, y));
}

/** An auto-tiling frame: a bitmask of which of a square's four neighbours pass the test. */
export function sideFrame(test: SquareTest, x: number, y: number): number {
  return bits(test(x, y - 1), test(x, y + 1), test(x - 1, y), test(x + 1, y));
}

function bits(one: boolean, two: boolean, four: boolean, eight: boolean): number {
  return Number(one) + Number(two) * 2 + Number(four) * 4 + Number(eight) * 8;
}
