import * as v from 'valibot';
import { DIRECTIONS } from '../../../core/geometry.ts';
import { MAX_SEED_LENGTH } from '../../../core/limits.ts';
import { DIFFICULTIES } from '../../../core/search.ts';
import { DATA, list, whole, type QuestData } from './data.ts';
import { flood, isInside, pointsOf } from './grid.ts';
import type { Level } from './state.ts';
import { isGround, ROOM, TILES } from './tiles.ts';
import { entranceOf, SHOP_WEAPON_TILE, tileIn, wareTile } from './world/rooms.ts';

export const OLD_MAP = 'old-map';
const MOST_LETTERS = 100_000;
const SHAPES_OF_OPENINGS = 15;

const LEVEL = v.strictObject({
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  level: whole(1, Number.MAX_SAFE_INTEGER),
  difficulty: v.picklist(DIFFICULTIES),
  options: list(v.literal(OLD_MAP), 0, 1),
  data: DATA,
});

/** Throws a `RangeError` that says where the value is wrong. */
export function check<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new RangeError(`${v.getDotPath(issue) ?? 'quest'}: ${issue.message}`);
}

export function demand(holds: boolean, problem: string): void {
  if (!holds) throw new RangeError(problem);
}

export function parseLevel(text: string): Level {
  demand(text.length <= MOST_LETTERS, `a quest has at most ${MOST_LETTERS} characters`);
  const level = check(LEVEL, JSON.parse(text));
  checkNames(level.data);
  checkBuildings(level.data);
  checkRooms(level.data);
  checkOldMap(level.data);
  return level;
}

function checkNames(data: QuestData): void {
  const refer = (
    table: 'weapons' | 'attacks' | 'enemies' | 'buildings' | 'rooms',
    names: readonly string[],
  ) => {
    for (const name of names) demand(Object.hasOwn(data[table], name), `data.${table} has no "${name}"`);
  };
  refer('weapons', [
    data.player.weapon,
    data.shop.weapon,
    ...data.encounters.flatMap(({ prize }) => prize ?? []),
  ]);
  for (const { attacks, bossAttacks } of Object.values(data.enemies))
    refer('attacks', [...attacks, ...bossAttacks]);
  for (const name of ['gold', 'heart'])
    demand(!(name in data.weapons), `data.weapons: "${name}" is loot; use another name`);
  for (const { enemy } of data.encounters) refer('enemies', [enemy]);
  for (const { building, room } of [...data.encounters, data.shop]) {
    refer('buildings', [building]);
    refer('rooms', [room]);
  }
}

function checkBuildings({ buildings }: QuestData): void {
  for (const [name, rows] of Object.entries(buildings)) {
    const isOblong = rows.every((row) => row.length === rows[0]!.length);
    const hasDoor = /^W+DW+$/.test(rows.at(-1)!) && /^[AW]+$/.test(rows.at(-2)!);
    demand(
      isOblong && hasDoor && rows.join('').split(TILES.door).length === 2,
      `data.buildings.${name}: give rows of one length, with one door, set in the last row under a solid one`,
    );
  }
}

function checkRooms({ rooms, shop }: QuestData): void {
  const inner = { x: 1, y: 1, width: ROOM.width - 2, height: ROOM.height - 2 };
  const entrances = DIRECTIONS.map((way) => entranceOf(way).inside);
  const counters = shop.wares.map((_, at) => wareTile(at)).map(({ x, y }) => ({ x, y: y + 1 }));
  for (const [name, rows] of Object.entries(rooms)) {
    const isOpen = (x: number, y: number) => isGround(tileIn(rows, x, y));
    const isWalled = pointsOf({ x: 0, y: 0, ...ROOM }).every(
      ({ x, y }) => isInside(inner, x, y) || tileIn(rows, x, y) === TILES.wall,
    );
    demand(isWalled, `data.rooms.${name}: put a wall all round`);
    const distanceTo = flood(ROOM, isOpen, entrances.slice(0, 1));
    for (const tile of name === shop.room ? [...entrances, ...counters, SHOP_WEAPON_TILE] : entrances) {
      const isReached = isOpen(tile.x, tile.y) && distanceTo(tile) < Infinity;
      demand(isReached, `data.rooms.${name}: leave a way to column ${tile.x + 1} of row ${tile.y + 1}`);
    }
  }
}

function checkOldMap({ oldMap: { rooms, tiles } }: QuestData): void {
  demand(
    Object.keys(rooms).length === SHAPES_OF_OPENINGS,
    'data.oldMap.rooms: give one for each shape of openings',
  );
  for (const [shape, rows] of Object.entries(rooms)) {
    const highest = Math.max(...Array.from(rows.join(''), Number));
    demand(highest < tiles.length, `data.oldMap.rooms.${shape}: there is no tile ${highest}`);
  }
}
