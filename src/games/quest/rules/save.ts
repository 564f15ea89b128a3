import * as v from 'valibot';
import { DIRECTIONS } from '../../../core/geometry.ts';
import { list, whole } from './data.ts';
import { check, demand } from './level.ts';
import { tileAt } from './queries.ts';
import { start } from './start.ts';
import { DOOR_TICKS, PHASES, type QuestState } from './state.ts';
import { isGround, tileOf, TILES } from './tiles.ts';
import { layRoom } from './world/rooms.ts';

const count = whole(0, 2 ** 31);
const signed = whole(-(2 ** 31), 2 ** 31);
const direction = v.picklist(DIRECTIONS);
const PLACE = { x: count, y: count };
const point = v.object(PLACE);

/** Names and ids are those of the level's own data. */
function schemaFor({ level: { data }, world }: QuestState) {
  const weapon = v.picklist(Object.keys(data.weapons));
  const attack = v.picklist(Object.keys(data.attacks));
  const kind = v.picklist(Object.keys(data.enemies));
  const item = v.picklist(['gold', 'heart', ...weapon.options]);
  const pickups = list(v.object({ ...PLACE, id: count, item, amount: count }), 0, 64);
  const encounter = v.picklist(world.buildings.filter(({ enemy }) => enemy !== null).map(({ id }) => id));
  const entity = {
    ...PLACE,
    facing: direction,
    stride: v.nullable(v.object({ from: point, to: point, tick: count, ticks: whole(1, 999) })),
    health: count,
    maxHealth: whole(1, 2 ** 31),
    strength: count,
    armour: count,
    hurt: count,
  };
  const player = v.object({
    ...entity,
    ...v.entriesFromList(['walked', 'mana', 'maxMana', 'gold', 'healthPotions', 'manaPotions'], count),
    ...v.entriesFromList(['shieldDown', 'swing', 'cooldown', 'safe', 'slowed', 'queued'], count),
    hasShield: v.boolean(),
    blocking: v.boolean(),
    weapons: list(weapon, 0, weapon.options.length),
    weapon: v.nullable(weapon),
    aim: direction,
  });
  const enemy = v.object({
    ...entity,
    ...v.entriesFromList(['id', 'phaseTick', 'phaseTicks', 'cooldown', 'blinkCooldown'], count),
    kind,
    boss: v.boolean(),
    phase: v.picklist(PHASES),
    attack: v.nullable(attack),
    marks: list(point, 0, 160),
  });
  const room = v.object({
    building: whole(0, world.buildings.length - 1),
    stage: v.picklist(['fight', 'boss', 'cleared']),
    opened: whole(0, DOOR_TICKS),
    ticks: count,
    pickupsOutside: pickups,
  });
  return v.object({
    ...v.entriesFromList(['score', 'tick', 'input', 'nextId', 'scrollTo'], count),
    status: v.picklist(['playing', 'won', 'dead']),
    cause: v.nullable(kind),
    luck: signed,
    player,
    room: v.nullable(room),
    enemies: list(enemy, 0, 9),
    shots: list(
      v.object({ ...PLACE, id: count, attack, by: kind, dx: signed, dy: signed, damage: count }),
      0,
      999,
    ),
    pickups,
    cleared: list(encounter, 0, encounter.options.length),
    camera: point,
  });
}

const without = <Value extends object>(value: Value, ...keys: (keyof Value)[]) =>
  Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key as keyof Value)));

export function save(state: QuestState): unknown {
  return { ...without(state, 'level', 'world'), room: state.room && without(state.room, 'rows', 'door') };
}

export function revive(text: string, saved: unknown): QuestState {
  const fresh = start(text);
  const { level, world } = fresh;
  const { room, ...rest } = check(schemaFor(fresh), saved);
  const state = {
    ...rest,
    level,
    world,
    room: room && { ...room, ...layRoom(level.data, world.buildings[room.building]!) },
  };

  const { player, enemies, shots, cleared } = state;
  const isFight = room !== null && world.buildings[room.building]!.enemy !== null;
  const isPeaceful = enemies.length + shots.length === 0 && (room?.stage ?? 'cleared') === 'cleared';
  demand(isFight || isPeaceful, 'a fight is saved outside an encounter');
  demand(new Set(cleared).size === cleared.length, 'a building is cleared twice');
  demand(
    !isFight || cleared.includes(room.building) === (room.stage === 'cleared'),
    'the room is cleared and is not',
  );
  demand(player.health <= player.maxHealth && player.mana <= player.maxMana, 'the player is more than full');
  for (const { phase, attack } of enemies)
    demand(
      attack !== null || !['winding', 'charging', 'resting'].includes(phase),
      'an enemy has lost its attack',
    );
  for (const entity of [player, ...enemies]) {
    demand(!entity.stride || entity.stride.tick < entity.stride.ticks, 'a step goes past its end');
    for (const { x, y } of [entity, entity.stride?.from ?? entity, entity.stride?.to ?? entity].map(tileOf)) {
      const tile = tileAt(state, x, y);
      demand(isGround(tile) || tile === TILES.door, 'someone stands in a wall');
    }
  }
  return state;
}
