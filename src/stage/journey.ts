// The way down through a world on the map, in squares.
import type { Point, Size } from '../core/geometry.ts';
import { WORLD_LENGTH } from './worlds.ts';

/** The way keeps to the middle nine columns, which a small phone can show. The rest is scenery. */
export const MAP_SIZE: Size = { width: 29, height: 20 };
/** The column that the way enters by. It leaves by the one opposite, where the next world's begins. */
const ENTRANCE = 10;

/** Steps down, left and right, with a `*` at each maze. */
const WAYS = [
  'DDDDDR*RRDR*RRDR*RDDDDL*LLDL*LLDL*LDDDRR*RRDRR*RRDDD',
  'DDDDDRR*RRDRR*RRDDDDL*LLDL*LLL*LDDDDR*RRDR*RRDR*RDDD',
  'DDDDDR*RRR*RRDR*RDDDDLL*LLDLL*LLDDDDR*RRDR*RRDR*RDDD',
];

/** One stretch of the way. It ends at a maze or, if it is the world's last, at the next world. */
export type Leg = readonly Point[];

/** The legs of the world that begins with this level. Every other world is mirrored. */
export function legsFrom(firstLevel: number): Leg[] {
  const index = (firstLevel - 1) / WORLD_LENGTH;
  const right = index % 2 ? -1 : 1;
  let at = { x: index % 2 ? MAP_SIZE.width - 1 - ENTRANCE : ENTRANCE, y: 0 };
  const step = (way: string) =>
    (at = way === 'D' ? { x: at.x, y: at.y + 1 } : { x: at.x + (way === 'R' ? right : -right), y: at.y });
  return WAYS[index % WAYS.length]!.split('*').map((steps) => [at, ...Array.from(steps, step)]);
}
