import { OPPOSITE, DIRECTIONS, neighbour, type Direction, type Point } from '../../../../core/geometry.ts';
import { Rng } from '../../../../core/rng.ts';
import type { QuestData } from '../data.ts';
import { isInside, plus, pointsOf } from '../grid.ts';
import type { Building, Pickup, World } from '../state.ts';
import { pixelsOf, TILES, type Tile } from '../tiles.ts';
import { plansOf } from './rooms.ts';

const GRID = { x: 0, y: 0, width: 6, height: 3 };
const SIDE = 6;
const AREA = { x: 0, y: 0, width: GRID.width * SIDE, height: GRID.height * SIDE };
const SHORT_CUTS = 4;

/** Door and emblem tiles in a room, by side. They are offset so that two rooms' doors in a shared wall do not meet. */
const DOORWAYS: Readonly<Record<Direction, { door: Point; emblem: Point }>> = {
  U: { door: { x: 2, y: 0 }, emblem: { x: 1, y: 0 } },
  D: { door: { x: 3, y: 5 }, emblem: { x: 4, y: 5 } },
  L: { door: { x: 0, y: 2 }, emblem: { x: 0, y: 1 } },
  R: { door: { x: 5, y: 3 }, emblem: { x: 5, y: 4 } },
};

interface Cell extends Point {
  readonly open: Set<Direction>;
}

const within = (cell: Point, tile: Point) => plus({ x: cell.x * SIDE, y: cell.y * SIDE }, tile);

/** Connects the rooms as a maze with a few short cuts, and lists them breadth first from the start. */
function joinRooms(rng: Rng): Cell[] {
  const cells = pointsOf(GRID).map((point): Cell => ({ ...point, open: new Set() }));
  const beside = (cell: Cell, way: Direction) => {
    const { x, y } = neighbour(cell, way);
    return isInside(GRID, x, y) ? cells[y * GRID.width + x] : undefined;
  };
  const join = (cell: Cell, way: Direction) => {
    if (beside(cell, way)?.open.add(OPPOSITE[way])) cell.open.add(way);
  };
  const explore = (cell: Cell) => {
    for (const way of rng.shuffled(DIRECTIONS)) {
      if (beside(cell, way)?.open.size !== 0) continue;
      join(cell, way);
      explore(beside(cell, way)!);
    }
  };
  const first = cells[GRID.width]!;
  explore(first);
  for (let cut = 0; cut < SHORT_CUTS; cut++) join(rng.pick(cells), rng.pick(DIRECTIONS));

  const outwards = new Set([first]);
  for (const cell of outwards) for (const way of cell.open) outwards.add(beside(cell, way)!);
  return [...outwards];
}

export function makeOldMap(seed: string, data: QuestData): World {
  const rng = new Rng(`${seed}/old`);
  const cells = joinRooms(rng);
  const tiles = new Array<Tile>(AREA.width * AREA.height);
  const set = ({ x, y }: Point, tile: Tile) => (tiles[y * AREA.width + x] = tile);
  for (const cell of cells) {
    const indexes = data.oldMap.rooms[DIRECTIONS.filter((way) => cell.open.has(way)).join('')]!.join('');
    const area = { ...within(cell, { x: 0, y: 0 }), width: SIDE, height: SIDE };
    pointsOf(area).forEach((tile, at) => set(tile, data.oldMap.tiles[Number(indexes[at])]!));
  }

  // The fourteen rooms round the edge always have a wall for a door.
  const [first, ...others] = cells.filter(({ open }) => open.size < DIRECTIONS.length) as [Cell, ...Cell[]];
  const plans = plansOf(data);
  const buildings = plans.map(({ enemy, difficulty }, id): Building => {
    const cell = others[Math.floor((id * others.length) / plans.length)]!;
    const wayIn = rng.pick(DIRECTIONS.filter((way) => !cell.open.has(way)));
    const door = within(cell, DOORWAYS[wayIn].door);
    set(door, TILES.door);
    const emblem = within(cell, DOORWAYS[wayIn].emblem);
    return { ...door, width: 1, height: 1, id, enemy, difficulty, pattern: null, door, wayIn, emblem };
  });

  const weapon: Pickup = {
    id: 0,
    item: data.player.weapon,
    amount: 1,
    ...pixelsOf(within(first, { x: 3, y: 2 })),
  };
  const purses = others
    .filter(({ open }) => open.size === 1)
    .slice(0, data.land.purses)
    .map((cell, at) => ({
      id: at + 1,
      item: 'gold',
      amount: data.land.purse,
      ...pixelsOf(within(cell, { x: 3, y: 2 })),
    }));
  return {
    map: 'old',
    width: AREA.width,
    height: AREA.height,
    buildings,
    start: within(first, { x: 1, y: 2 }),
    pickups: [weapon, ...purses],
    tileAt: (x, y) => (isInside(AREA, x, y) ? tiles[y * AREA.width + x]! : TILES.wall),
  };
}
