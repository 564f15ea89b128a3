// Questions about a state, for the rules, the scene and the HUD alike.
import { isSamePoint, neighbour, type Direction, type Point } from '../../../core/geometry.ts';
import { isInside, layPattern, type IsOpen } from './grid.ts';
import {
  DOOR_TICKS,
  type AimedTile,
  type Building,
  type Enemy,
  type Goal,
  type QuestState,
  type Ware,
} from './state.ts';
import { isGround, isLow, TILE, tileOf, TILES, type Tile } from './tiles.ts';
import { tileIn, wareTile } from './world/rooms.ts';

/** How near, in art pixels, an enemy must be to a tile to be hit there. Generous, in the player's favour. */
const HIT_REACH = 13;
const POTIONS_ADVISED = 2;

export const tileAt = ({ room, world }: QuestState, x: number, y: number): Tile =>
  room ? tileIn(room.rows, x, y) : world.tileAt(x, y);

/** Where anyone may walk, which leaves out the doors. */
export const groundOf =
  (state: QuestState): IsOpen =>
  (x, y) =>
    isGround(tileAt(state, x, y));

/** The building that the player is in. */
export const buildingOf = ({ room, world }: QuestState): Building | undefined =>
  room ? world.buildings[room.building] : undefined;

export const buildingWithDoor = ({ world }: QuestState, tile: Point): Building | undefined =>
  world.buildings.find(({ door }) => isSamePoint(door, tile));

export const encountersLeft = ({ level, cleared }: QuestState): number =>
  level.data.encounters.length - cleared.length;

/** Whether the player may stand on a tile. */
export function isPassable(state: QuestState, x: number, y: number): boolean {
  const tile = tileAt(state, x, y);
  if (tile !== TILES.door) return isGround(tile);
  if (state.room) return state.room.opened === DOOR_TICKS;
  return !state.cleared.includes(buildingWithDoor(state, { x, y })!.id);
}

/** The building whose roof covers part of the player. */
export function hidingBuilding({ room, world, player }: QuestState): Building | undefined {
  if (room) return undefined;
  const columns = [Math.floor(player.x / TILE), Math.ceil(player.x / TILE)];
  const rows = [Math.floor(player.y / TILE), Math.ceil(player.y / TILE)];
  return world.buildings.find((building) =>
    columns.some((x) => rows.some((y) => isInside(building, x, y) && world.tileAt(x, y) === TILES.behind)),
  );
}

export const canBeHit = ({ phase }: Enemy): boolean =>
  phase !== 'arriving' && phase !== 'vanished' && phase !== 'dead';

/** A boss at half its health or less walks faster, and hardly waits between attacks. */
export const isFurious = ({ boss, health, maxHealth }: Enemy): boolean =>
  boss && health > 0 && health * 2 <= maxHealth;

export const isHitAt = (enemy: Enemy, { x, y }: Point): boolean =>
  canBeHit(enemy) && Math.abs(enemy.x - x * TILE) < HIT_REACH && Math.abs(enemy.y - y * TILE) < HIT_REACH;

/** The tiles of a pattern that a blow from `from` reaches. Tall obstacles shield the tiles behind them. */
export function reachedTiles(
  state: QuestState,
  pattern: readonly (readonly [number, number])[],
  from: Point,
  facing: Direction,
): Point[] {
  const isClear = ({ x, y }: Point): boolean => {
    if (x === from.x && y === from.y) return true;
    const lean = Math.abs(x - from.x) - Math.abs(y - from.y);
    const nearer = {
      x: lean >= 0 ? x - Math.sign(x - from.x) : x,
      y: lean <= 0 ? y - Math.sign(y - from.y) : y,
    };
    return isLow(tileAt(state, x, y)) && isClear(nearer);
  };
  return layPattern(pattern, from, facing).filter(isClear);
}

/** Where an attack with the weapon in hand would land. */
export function aimedTiles(state: QuestState, way: Direction = state.player.aim): AimedTile[] {
  const { player, enemies, level } = state;
  if (player.weapon === null) return [];
  const tiles = reachedTiles(state, level.data.weapons[player.weapon]!.pattern, tileOf(player), way);
  return tiles.map((tile) => ({ ...tile, hits: enemies.some((enemy) => isHitAt(enemy, tile)) }));
}

export function waresOf(state: QuestState): Ware[] {
  if (buildingOf(state)?.enemy !== null) return [];
  const { wares, mostPotions } = state.level.data.shop;
  const { hasShield, healthPotions, manaPotions } = state.player;
  const soldOut = {
    shield: hasShield,
    'health-potion': healthPotions >= mostPotions,
    'mana-potion': manaPotions >= mostPotions,
  };
  return wares.map((ware, index) => ({ ...ware, at: wareTile(index), soldOut: soldOut[ware.item] }));
}

/** The ware that the player stands at. */
export const wareAt = (state: QuestState): Ware | undefined =>
  waresOf(state).find(({ at }) => isSamePoint(neighbour(at, 'D'), tileOf(state.player)));

function isShopWorthAVisit({ player, level }: QuestState): boolean {
  const { wares, weapon, mostPotions } = level.data.shop;
  const wanted = {
    shield: !player.hasShield,
    'health-potion': player.healthPotions < Math.min(POTIONS_ADVISED, mostPotions),
    'mana-potion': false,
  };
  return (
    !player.weapons.includes(weapon) || wares.some(({ item, price }) => wanted[item] && player.gold >= price)
  );
}

export function goalOf(state: QuestState): Goal {
  const { room, player, pickups, world, cleared, level } = state;
  if (encountersLeft(state) === 0) return { kind: 'done', at: null };
  if (room && room.stage !== 'cleared')
    return { kind: player.weapon === null ? 'unarmed' : room.stage, at: null };
  const weapon = pickups.find(({ item }) => Object.hasOwn(level.data.weapons, item));
  if (weapon) return { kind: 'take', at: tileOf(weapon) };
  if (room) return { kind: buildingOf(state)!.enemy === null ? 'browse' : 'leave', at: room.door };
  const shop = world.buildings.find(({ enemy }) => enemy === null)!;
  if (cleared.length >= level.data.shop.after && isShopWorthAVisit(state))
    return { kind: 'shop', at: shop.door };
  const next = world.buildings.find(({ id, enemy }) => enemy !== null && !cleared.includes(id))!;
  return { kind: 'enter', at: next.door };
}
