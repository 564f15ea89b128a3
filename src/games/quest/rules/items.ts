import { clamp, type Point } from '../../../core/geometry.ts';
import { INPUT } from '../../../core/inputs.ts';
import { percentOf, type NextState, type Tick } from './tick.ts';
import type { Refusal } from './events.ts';
import { gapBetween } from './grid.ts';
import { buildingOf, wareAt } from './queries.ts';
import { DOOR_TICKS, type Enemy, type Pickup } from './state.ts';
import { plansOf } from './world/rooms.ts';

/** In art pixels. */
const PICK_UP_REACH = 11;
const LOOT_SPEED = 3;

const POTIONS = {
  health: { stock: 'healthPotions', most: 'maxHealth' },
  mana: { stock: 'manaPotions', most: 'maxMana' },
} as const;

export function drop(state: NextState, item: string, amount: number, { x, y }: Point): void {
  state.pickups = [...state.pickups, { id: state.nextId++, item, amount, x, y }];
}

export function dropLoot({ state }: Tick, enemy: Enemy): void {
  const { data } = state.level;
  const { id, difficulty } = buildingOf(state)!;
  const { gold } = data.difficulties[difficulty - 1]!;
  drop(state, 'gold', enemy.boss ? percentOf(gold, data.boss.goldPercent) : gold, enemy);
  if (!enemy.boss) return;
  drop(state, 'heart', percentOf(state.player.maxHealth, data.boss.heart), { x: enemy.x - 10, y: enemy.y });
  const { prize } = plansOf(data)[id]!;
  if (prize) drop(state, prize, 1, { x: enemy.x + 10, y: enemy.y });
}

export function take({ state, events }: Tick, { item, amount, x, y }: Pickup): void {
  const { player } = state;
  if (item === 'gold') player.gold += amount;
  else if (item === 'heart') player.health = Math.min(player.maxHealth, player.health + amount);
  else {
    if (!player.weapons.includes(item)) player.weapons = [...player.weapons, item];
    player.weapon = item;
  }
  events.push({ type: 'picked-up', item, amount, at: { x, y } });
}

export function gather(tick: Tick): void {
  const { state } = tick;
  const { player } = state;
  // After a fight the loot flies to the player, since they cannot come back for it.
  if (state.room?.opened === DOOR_TICKS && buildingOf(state)!.enemy !== null) {
    const nearer = (from: number, to: number) => from + clamp(to - from, -LOOT_SPEED, LOOT_SPEED);
    state.pickups = state.pickups.map((loot) => ({
      ...loot,
      x: nearer(loot.x, player.x),
      y: nearer(loot.y, player.y),
    }));
  }
  const found = state.pickups.find((pickup) => gapBetween(pickup, player) < PICK_UP_REACH);
  if (!found) return;
  state.pickups = state.pickups.filter((pickup) => pickup !== found);
  take(tick, found);
}

export function useItems(tick: Tick): void {
  const refuse = (why: Refusal | undefined) => why && tick.events.push({ type: 'refused', why });
  if (tick.pressed & INPUT.H) refuse(drink(tick, 'health'));
  if (tick.pressed & INPUT.M) refuse(drink(tick, 'mana'));
  if (tick.pressed & INPUT.E) refuse(switchWeapon(tick));
  if (tick.pressed & INPUT.A) refuse(buy(tick));
}

function drink({ state, events }: Tick, potion: keyof typeof POTIONS): Refusal | undefined {
  const { player } = state;
  const { stock, most } = POTIONS[potion];
  if (player[stock] === 0) return 'no-potion';
  if (player[potion] === player[most]) return 'no-need';
  const amount = Math.min(
    player[most] - player[potion],
    percentOf(player[most], state.level.data.shop.potionPercent),
  );
  player[stock]--;
  player[potion] += amount;
  events.push({ type: 'drank', potion, amount });
}

function switchWeapon({ state: { player }, events }: Tick): Refusal | undefined {
  if (player.weapon === null) return 'no-weapon';
  if (player.weapons.length === 1) return 'no-need';
  player.weapon = player.weapons[(player.weapons.indexOf(player.weapon) + 1) % player.weapons.length]!;
  events.push({ type: 'switched', weapon: player.weapon });
}

function buy({ state, events }: Tick): Refusal | undefined {
  const { player } = state;
  const ware = wareAt(state);
  if (!ware) return;
  const { item, price, soldOut } = ware;
  if (soldOut) return 'sold-out';
  if (player.gold < price) return 'no-gold';
  player.gold -= price;
  if (item === 'shield') player.hasShield = true;
  else player[item === 'health-potion' ? 'healthPotions' : 'manaPotions']++;
  events.push({ type: 'bought', item, price });
}
