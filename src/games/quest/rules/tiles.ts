import type { Point, Size } from '../../../core/geometry.ts';

/** The side of a tile, in art pixels. */
export const TILE = 16;
export const VIEW: Size = { width: 320, height: 180 };
/** In tiles: the inside of every building, and the width of the land that is made at a time. */
export const ROOM: Size = { width: 20, height: 11 };

export const TILES = {
  grass: '.',
  flowers: ',',
  path: ':',
  bridge: '=',
  floor: '_',
  carpet: '+',
  /** Drawn as roof, but walkable: the ground behind a building. */
  behind: '^',
  door: 'D',
  water: '~',
  tree: 'T',
  rock: 'o',
  roof: 'A',
  front: 'W',
  wall: '#',
  pillar: 'I',
  counter: 'C',
} as const;

export type Tile = (typeof TILES)[keyof typeof TILES];

const GROUND = new Set<Tile>(['.', ',', ':', '=', '_', '+', '^']);

export const isGround = (tile: Tile): boolean => GROUND.has(tile);

/** Shots and blows pass over water. */
export const isLow = (tile: Tile): boolean => tile === TILES.water || GROUND.has(tile);

/** The tile under the middle of something whose top left corner is at these art pixels. */
export const tileOf = ({ x, y }: Point): Point => ({ x: (x + TILE / 2) >> 4, y: (y + TILE / 2) >> 4 });

export const pixelsOf = ({ x, y }: Point): Point => ({ x: x * TILE, y: y * TILE });
