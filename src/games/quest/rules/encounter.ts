// A visit to a building: entering, the fight, the boss and leaving.
import { OPPOSITE, neighbour, type Direction, type Point } from '../../../core/geometry.ts';
import type { NextState, Tick } from './tick.ts';
import { aboutEnemy } from './enemies/phases.ts';
import { spawn } from './enemies/spawn.ts';
import { drop, take } from './items.ts';
import { buildingOf, buildingWithDoor, encountersLeft, tileAt } from './queries.ts';
import { DOOR_TICKS, type Building } from './state.ts';
import { pixelsOf, tileOf, TILES } from './tiles.ts';
import { cameraOn } from './world/camera.ts';
import { entranceOf, layRoom, plansOf, SHOP_WEAPON_TILE } from './world/rooms.ts';

export function passDoor(tick: Tick): void {
  const { state } = tick;
  const tile = tileOf(state.player);
  if (state.player.stride || tileAt(state, tile.x, tile.y) !== TILES.door) return;
  if (state.room) leave(tick);
  else enter(tick, buildingWithDoor(state, tile)!);
}

function arrive(state: NextState, tile: Point, facing: Direction): void {
  Object.assign(state.player, pixelsOf(tile), { facing, aim: facing, queued: 0, slowed: 0 });
  state.enemies = [];
  state.shots = [];
}

function enter({ state, events }: Tick, building: Building): void {
  const { data } = state.level;
  const { id, enemy, difficulty, wayIn } = building;
  state.room = {
    building: id,
    ...layRoom(data, building),
    stage: enemy === null ? 'cleared' : 'fight',
    opened: enemy === null ? DOOR_TICKS : 0,
    ticks: 0,
    pickupsOutside: state.pickups,
  };
  state.pickups = [];
  state.camera = { x: 0, y: 0 };
  arrive(state, entranceOf(wayIn).inside, wayIn);
  for (let left = plansOf(data)[id]!.count; left > 0; left--) spawn(state, false);
  if (enemy === null && !state.player.weapons.includes(data.shop.weapon))
    drop(state, data.shop.weapon, 1, pixelsOf(SHOP_WEAPON_TILE));
  events.push({ type: 'entered', building: id, enemy, difficulty });
}

function leave(tick: Tick): void {
  const { state, events } = tick;
  const { id, enemy, door, wayIn } = buildingOf(state)!;
  if (enemy !== null) for (const loot of state.pickups) take(tick, loot);
  state.pickups = state.room!.pickupsOutside;
  state.room = null;
  arrive(state, neighbour(door, OPPOSITE[wayIn]), OPPOSITE[wayIn]);
  state.camera = cameraOn(state.world, state.player, state.scrollTo);
  events.push({ type: 'left', building: id, shut: enemy !== null });
  if (encountersLeft(state) === 0) win(tick);
}

export function runEncounter(tick: Tick): void {
  const { state, events } = tick;
  if (!state.room || state.status !== 'playing') return;
  const room = { ...state.room, ticks: state.room.ticks + 1 };
  state.room = room;
  if (room.stage === 'cleared') {
    if (room.opened < DOOR_TICKS) room.opened++;
    else if (encountersLeft(state) === 0 && state.pickups.length === 0) win(tick);
  } else if (state.enemies.every(({ phase }) => phase === 'dead')) {
    room.stage = room.stage === 'fight' ? 'boss' : 'cleared';
    if (room.stage === 'boss') events.push({ type: 'boss-arrived', ...aboutEnemy(spawn(state, true)) });
    else clear(tick, room.building);
  }
}

function clear({ state, events }: Tick, building: number): void {
  const { player } = state;
  const { growth } = state.level.data.player;
  state.cleared = [...state.cleared, building];
  state.shots = [];
  player.maxHealth += growth.health;
  player.health += growth.health;
  player.strength += growth.strength;
  events.push({ type: 'cleared', building, left: encountersLeft(state) });
}

function win({ state, events }: Tick): void {
  state.status = 'won';
  state.score += state.player.health + state.player.gold;
  events.push({ type: 'won' });
}
