import { neighbour, type Direction, type Point } from '../../../../core/geometry.ts';
import type { Encounter, QuestData } from '../data.ts';
import { flood, type Distances } from '../grid.ts';
import type { Building } from '../state.ts';
import { isGround, ROOM, TILES, type Tile } from '../tiles.ts';

/** The inside door, by the direction of entry: walking up into a building enters its room at the bottom. */
const DOORS: Readonly<Record<Direction, Point>> = {
  U: { x: 10, y: ROOM.height - 1 },
  D: { x: 10, y: 0 },
  L: { x: ROOM.width - 1, y: 5 },
  R: { x: 0, y: 5 },
};

export const SHOP_WEAPON_TILE: Point = { x: 4, y: 6 };

export const wareTile = (index: number): Point => ({ x: 7 + index * 3, y: 3 });

export const entranceOf = (wayIn: Direction) => ({
  door: DOORS[wayIn],
  inside: neighbour(DOORS[wayIn], wayIn),
});

export const tileIn = (rows: readonly string[], x: number, y: number): Tile =>
  (rows[y]?.[x] ?? TILES.wall) as Tile;

/** A building before it has a place. */
export type Plan = Pick<Encounter, 'building' | 'room' | 'difficulty' | 'count' | 'prize'> & {
  readonly enemy: string | null;
};

/** The plans of the encounters and the shop, indexed by building id. */
export function plansOf({ encounters, shop }: QuestData): Plan[] {
  const plans: Plan[] = encounters;
  return plans.toSpliced(shop.after, 0, {
    building: shop.building,
    room: shop.room,
    enemy: null,
    difficulty: 0,
    count: 0,
  });
}

/** The inside of a building. */
export function layRoom(data: QuestData, { id, wayIn }: Building): { rows: string[]; door: Point } {
  const { door } = entranceOf(wayIn);
  const rows = data.rooms[plansOf(data)[id]!.room]!;
  const row = rows[door.y]!;
  return { rows: rows.with(door.y, row.slice(0, door.x) + TILES.door + row.slice(door.x + 1)), door };
}

const floods = new WeakMap<readonly string[], Distances[]>();

/** The walking distance from a tile to every other in the room. Cached, since enemies ask at every step. */
export function distancesIn(rows: readonly string[], from: Point): Distances {
  const known = floods.get(rows) ?? [];
  floods.set(rows, known);
  return (known[from.y * ROOM.width + from.x] ??= flood(ROOM, (x, y) => isGround(tileIn(rows, x, y)), [
    from,
  ]));
}
