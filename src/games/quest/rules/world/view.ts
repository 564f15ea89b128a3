// Generates one screen-wide strip (a view) of the new map. Paths are laid before obstacles, so they stay open.
import { clamp, neighbour, type Direction, type Point } from '../../../../core/geometry.ts';
import { Rng } from '../../../../core/rng.ts';
import type { QuestData } from '../data.ts';
import { COMPASS, flood, isInside, pointsOf } from '../grid.ts';
import type { Building } from '../state.ts';
import { isGround, ROOM, TILES, type Tile } from '../tiles.ts';
import { BANK, hasRiver, LAND_HEIGHT } from './sites.ts';

const AREA = { x: 0, y: 0, width: ROOM.width, height: LAND_HEIGHT };
const ALL = pointsOf(AREA);
const TURNS = ['R', 'D', 'U', 'L'] as const;

export interface View {
  /** Row by row. */
  readonly tiles: readonly Tile[];
  /** A tile off the road but reachable from it, for a purse. */
  readonly nook: Point;
}

/** The row at which the road comes into a view. */
export const roadRow = (seed: string, index: number): number =>
  new Rng(`${seed}/road/${index}`).between(8, 12);

class Plot {
  readonly tiles = ALL.map((): Tile => TILES.grass);

  constructor(readonly buildings: readonly Building[]) {}

  at(x: number, y: number): Tile | undefined {
    return isInside(AREA, x, y) ? this.tiles[y * AREA.width + x] : undefined;
  }

  set({ x, y }: Point, tile: Tile): void {
    this.tiles[y * AREA.width + x] = tile;
  }

  isNearBuilding(x: number, y: number): boolean {
    return this.buildings.some((building) => isInside(building, x, y, 1));
  }

  /** Places scenery on plain grass only, and not next to a building or a path. */
  plant({ x, y }: Point, tile: Tile): void {
    if (this.at(x, y) !== TILES.grass || this.isNearBuilding(x, y)) return;
    if (!COMPASS.some((way) => this.at(x + way.x, y + way.y) === TILES.path)) this.set({ x, y }, tile);
  }

  /** Lays a path round the buildings to the nearest of `ends`, with few bends. Returns its tiles. */
  pave(from: Point, ends: readonly Point[], heading: Direction, margin: number): Point[] {
    const isOpen = (x: number, y: number) =>
      y > 0 && y < AREA.height - 1 && !this.buildings.some((building) => isInside(building, x, y, margin));
    const distanceTo = flood(AREA, isOpen, ends);
    const path = [from];
    for (let at = from; distanceTo(at) > 0; path.push(at)) {
      heading = [heading, ...TURNS].find((way) => distanceTo(neighbour(at, way)) < distanceTo(at))!;
      at = neighbour(at, heading);
    }
    for (const tile of path) this.set(tile, TILES.path);
    return path;
  }
}

export function makeView(seed: string, index: number, data: QuestData, buildings: readonly Building[]): View {
  const rng = new Rng(`${seed}/view/${index}`);
  const left = index * AREA.width;
  const own = buildings
    .filter(({ x }) => x >= left && x < left + AREA.width)
    .map((building) => ({
      ...building,
      x: building.x - left,
      door: { ...building.door, x: building.door.x - left },
    }));
  const plot = new Plot(own);
  for (const building of own) {
    const pattern = data.buildings[building.pattern!]!.join('');
    pointsOf(building).forEach((tile, at) => plot.set(tile, pattern[at] as Tile));
  }

  const start = { x: index === 0 ? 1 : 0, y: roadRow(seed, index) };
  const road = plot.pave(start, [{ x: AREA.width - 1, y: roadRow(seed, index + 1) }], 'R', 1);
  for (const { door } of own) plot.pave(neighbour(door, 'D'), road, 'D', 0);
  if (hasRiver(index)) addRiver(plot, rng);
  addBorder(plot, rng, index === 0);
  addScenery(plot, rng);

  const distanceTo = flood(AREA, (x, y) => isGround(plot.at(x, y)!), road);
  const nooks = ALL.filter((tile) => distanceTo(tile) < Infinity && !plot.isNearBuilding(tile.x, tile.y));
  const furthest = nooks.sort((first, second) => distanceTo(second) - distanceTo(first)).slice(0, 40);
  return { tiles: plot.tiles, nook: rng.pick(furthest) };
}

function addRiver(plot: Plot, rng: Rng): void {
  for (let y = 0, x = 1; y < AREA.height; y++) {
    const isByRoad = [-1, 0, 1].some((down) => plot.at(x, y + down) === TILES.path);
    const before = x;
    if (y % 3 === 0 && !isByRoad) x = clamp(x + rng.between(-1, 1), 1, BANK - 4);
    for (let column = Math.min(x, before); column < Math.max(x, before) + 2; column++)
      plot.set({ x: column, y }, plot.at(column, y) === TILES.path ? TILES.bridge : TILES.water);
  }
}

function addBorder(plot: Plot, rng: Rng, isFirst: boolean): void {
  for (const tile of ALL) {
    const depth = Math.min(tile.y, AREA.height - 1 - tile.y, isFirst ? tile.x : Infinity);
    if (depth === 0 && plot.at(tile.x, tile.y) === TILES.grass) plot.set(tile, TILES.tree);
    else if (depth === 1 && rng.chance(45)) plot.plant(tile, TILES.tree);
  }
}

function addScenery(plot: Plot, rng: Rng): void {
  const scatter = (tile: Tile, patches: number, side: number, percent: number) => {
    for (let patch = 0; patch < patches; patch++) {
      const area = { ...rng.pick(ALL), width: side, height: side };
      for (const point of pointsOf(area)) if (rng.chance(percent)) plot.plant(point, tile);
    }
  };
  const wildness = 3 - plot.buildings.length;
  for (let pond = 0; pond < wildness; pond++) addPond(plot, rng);
  scatter(TILES.tree, 3 + wildness * 2, 3, 55);
  scatter(TILES.tree, 8, 1, 100);
  scatter(TILES.rock, 6, 1, 100);
  scatter(TILES.flowers, 7, 3, 40);
}

/** A pond is two overlapping rectangles, placed only where all of it fits, so that its shore is never ragged. */
function addPond(plot: Plot, rng: Rng): void {
  for (let attempt = 0; attempt < 6; attempt++) {
    const first = { ...rng.pick(ALL), width: rng.between(3, 4), height: rng.between(2, 3) };
    const shore = pointsOf({
      x: first.x - 1,
      y: first.y - 1,
      width: first.width + 3,
      height: first.height + 3,
    });
    if (!shore.every(({ x, y }) => plot.at(x, y) === TILES.grass)) continue;
    const second = { ...first, x: first.x + 1, y: first.y + 1 };
    for (const tile of [...pointsOf(first), ...pointsOf(second)]) plot.set(tile, TILES.water);
    return;
  }
}
