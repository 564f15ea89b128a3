import * as v from 'valibot';
import { ROOM, TILES } from './tiles.ts';

const WARES = ['health-potion', 'mana-potion', 'shield'] as const;
export type WareName = (typeof WARES)[number];

// A replay code brings its own data, so every number and list has a bound.
export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const list = <Item extends v.GenericSchema>(item: Item, least: number, most: number) =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
export const NAME = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,23}$/));
const table = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.record(NAME, item), v.maxEntries(40));

const amount = whole(0, 999);
const ticks = whole(1, 999);
const percent = whole(1, 1000);
const tiles = whole(1, ROOM.width);
/** The number of directions: 2 is left and right, 4 adds up and down, and 8 adds the diagonals. */
const ways = v.picklist([2, 4, 8]);
/** Tiles as [ahead, to the right]. */
const pattern = list(v.strictTuple([whole(-8, 8), whole(-8, 8)]), 1, 30);
const row = (letters: string, least: number, most: number) =>
  v.pipe(v.string(), v.regex(new RegExp(`^[${letters}]{${least},${most}}$`)));

const WEAPON = v.strictObject({
  damage: amount,
  cooldownTicks: whole(12, 999),
  mana: v.optional(amount),
  /** Whether it ignores armour. */
  pierces: v.optional(v.boolean()),
  pattern,
});

const ANY_ATTACK = {
  damage: amount,
  windUpTicks: whole(20, 999),
  restTicks: ticks,
  cooldownTicks: ticks,
  slowTicks: v.optional(ticks),
  drainsMana: v.optional(amount),
};

const ATTACK = v.variant('type', [
  v.strictObject({ ...ANY_ATTACK, type: v.literal('strike'), pattern }),
  v.strictObject({ ...ANY_ATTACK, type: v.literal('blast'), range: tiles, pattern }),
  v.strictObject({ ...ANY_ATTACK, type: v.literal('charge'), range: tiles, ways }),
  v.strictObject({
    ...ANY_ATTACK,
    type: v.literal('shot'),
    range: tiles,
    ways,
    speed: whole(1, 8),
    /** Each shot's angle from the line to the player, in eighths of a turn. */
    fan: list(whole(-4, 4), 1, 8),
  }),
]);

const BEHAVIOUR = v.variant('type', [
  v.strictObject({ type: v.picklist(['chase', 'flee', 'retreat']), within: tiles }),
  v.strictObject({ type: v.literal('line-up'), distance: tiles, ways }),
  v.strictObject({ type: v.literal('wander'), percent: whole(1, 100) }),
  v.strictObject({ type: v.literal('blink'), within: tiles, distance: tiles, cooldownTicks: ticks }),
]);

const ENEMY = v.strictObject({
  healthPercent: percent,
  armour: amount,
  stepTicks: whole(8, 120),
  behaviours: list(BEHAVIOUR, 1, 6),
  attacks: list(NAME, 1, 4),
  bossAttacks: list(NAME, 1, 4),
});

const ENCOUNTER = v.strictObject({
  enemy: NAME,
  count: whole(1, 8),
  difficulty: whole(1, 3),
  building: NAME,
  room: NAME,
  prize: v.optional(NAME),
});

export const DATA = v.strictObject({
  player: v.strictObject({
    health: whole(1, 999),
    mana: whole(1, 999),
    strength: amount,
    armour: amount,
    ticksPerMana: ticks,
    weapon: NAME,
    growth: v.strictObject({ health: amount, strength: amount }),
  }),
  weapons: table(WEAPON),
  attacks: table(ATTACK),
  enemies: table(ENEMY),
  /** The stats of difficulties 1, 2 and 3. */
  difficulties: list(v.strictObject({ health: whole(1, 999), strength: amount, gold: amount }), 3, 3),
  boss: v.strictObject({
    healthPercent: percent,
    strengthPercent: percent,
    goldPercent: percent,
    heart: amount,
  }),
  /** Enemies' health and strength, by the `difficulty` attribute, and what each further round adds. */
  percents: v.strictObject({ easy: percent, normal: percent, hard: percent, auto: percent, round: percent }),
  encounters: list(ENCOUNTER, 1, 12),
  shop: v.strictObject({
    /** How many encounters come before it. */
    after: whole(0, 12),
    building: NAME,
    room: NAME,
    weapon: NAME,
    wares: list(v.strictObject({ item: v.picklist(WARES), price: amount }), 1, 3),
    potionPercent: whole(1, 100),
    mostPotions: whole(1, 9),
  }),
  land: v.strictObject({ leastGap: whole(2, 4), purse: amount, purses: whole(0, 30) }),
  buildings: table(list(row('AWD^', 3, 5), 3, 5)),
  rooms: table(list(row('#_+~IC', ROOM.width, ROOM.width), ROOM.height, ROOM.height)),
  oldMap: v.strictObject({
    tiles: list(v.picklist(Object.values(TILES).filter((tile) => tile !== TILES.door)), 1, 10),
    /** Keyed by the open sides, in the order U, D, L, R. Each digit is an index into `tiles`. */
    rooms: v.record(v.pipe(v.string(), v.regex(/^(?=.)U?D?L?R?$/)), list(row('0-9', 6, 6), 6, 6)),
  }),
});

export type QuestData = v.InferOutput<typeof DATA>;
export type Weapon = v.InferOutput<typeof WEAPON>;
export type Attack = v.InferOutput<typeof ATTACK>;
export type Behaviour = v.InferOutput<typeof BEHAVIOUR>;
export type Encounter = v.InferOutput<typeof ENCOUNTER>;
