import { clamp } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import { copyBoard, pointOf, type Board } from '../rules/board.ts';
import { EMPTY, ROCK, SOIL, type Tile } from '../rules/tiles.ts';
import { offsetAt } from '../solver/flood.ts';
import type { Site } from './site.ts';

/** The lie of the land in a room, before anything is put in it. */
export interface Terrain {
  /** In percent of the height. */
  readonly soil: number;
  /** In percent of the floor: how much rock rounds off the corners. */
  readonly rounding: number;
  /** In percent of the floor: how many walls try to grow into the room. */
  readonly walls: number;
}

export const CAVE: Terrain = { soil: 35, rounding: 14, walls: 6 };
export const BED: Terrain = { soil: 70, rounding: 14, walls: 6 };
export const PASSAGES: Terrain = { soil: 30, rounding: 0, walls: 300 };

export function shape(rng: Rng, site: Site, terrain: Terrain): Board {
  const { blank, floor } = site;
  const board = copyBoard(blank);
  const { cells } = board;
  const share = (percent: number, whole: number) => Math.floor((percent * whole + rng.below(100)) / 100);
  const usual = blank.height - share(terrain.soil, blank.height);
  const ground = [usual];
  while (ground.length < blank.width) {
    const level = clamp(ground.at(-1)! + rng.pick([-1, 1]), usual - 1, usual + 1);
    ground.push(...new Array<number>(rng.between(2, 4)).fill(level));
  }
  for (const cell of floor) {
    const { x, y } = pointOf(blank, cell);
    cells[cell] = y < ground[x + 1]! ? EMPTY : SOIL;
  }
  for (let count = share(terrain.rounding, floor.length); count > 0; count--) {
    const corners = floor.filter((cell) => isCorner(cells, blank.stride, cell));
    if (corners.length > 0) cells[rng.pick(corners)] = ROCK;
  }
  for (let count = share(terrain.walls, floor.length); count > 0; count--) growWall(rng, site, cells);
  return board;
}

/** How many of a cell's four neighbours hold the tile. */
export function countAround(cells: Uint8Array, stride: number, cell: number, tile: Tile): number {
  const inRow = Number(cells[cell - 1] === tile) + Number(cells[cell + 1] === tile);
  return inRow + Number(cells[cell - stride] === tile) + Number(cells[cell + stride] === tile);
}

/** Whether a cell has rock on two sides that meet, and a way round it on the other two. */
export function isCorner(cells: Uint8Array, stride: number, cell: number): boolean {
  const across = cells[cell - 1] === ROCK ? 1 : -1;
  const along = cells[cell - stride] === ROCK ? stride : -stride;
  return (
    cells[cell] !== ROCK &&
    [cell - across, cell - along].every((side) => cells[side] === ROCK) &&
    [cell + across, cell + along, cell + across + along].every((side) => isGround(cells[side]!))
  );
}

export const isGround = (tile: Tile): boolean => tile === EMPTY || tile === SOIL;

/** Grows a wall out of the rock. It touches nothing else, so it never cuts the room in two. */
function growWall(rng: Rng, { blank: { stride }, floor, isFloor }: Site, cells: Uint8Array): void {
  const direction = rng.below(4);
  const ahead = offsetAt(stride, direction);
  const across = direction < 2 ? 1 : stride;
  const isFree = (cell: number) =>
    [0, across, -across, ahead, ahead + across, ahead - across].every(
      (offset) => isFloor[cell + offset] && cells[cell + offset] !== ROCK,
    );
  const roots = floor.filter((cell) => cells[cell - ahead] === ROCK && isFree(cell));
  if (roots.length === 0) return;
  let cell = rng.pick(roots);
  for (let length = rng.between(2, 4); length > 0 && isFree(cell); length--, cell += ahead)
    cells[cell] = ROCK;
}
