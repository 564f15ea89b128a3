import { DIRECTIONS, type Direction } from '../../../core/geometry.ts';
import { INPUT } from '../../../core/inputs.ts';
import type { Attack, Weapon } from './data.ts';
import { countDown, type Mutable, type Tick } from './tick.ts';
import { aboutEnemy, setPhase } from './enemies/phases.ts';
import { dropLoot } from './items.ts';
import { buildingOf, isHitAt, reachedTiles } from './queries.ts';
import { CORPSE_TICKS, HURT_TICKS, SWING_TICKS, type Enemy } from './state.ts';
import { tileOf } from './tiles.ts';

export const AIM: Readonly<Record<Direction, number>> = { U: INPUT.u, D: INPUT.d, L: INPUT.l, R: INPUT.r };
const AIMS = INPUT.u | INPUT.d | INPUT.l | INPUT.r;
/** Input buffering: an attack pressed this close to the end of a cooldown is queued. */
const EARLY_TICKS = 16;
const SAFE_TICKS = 40;
export const SHIELD_DOWN_TICKS = 100;
/** Shorter than any weapon's cooldown, so that no enemy can be stun-locked. */
const STUN_TICKS = { enemy: 10, boss: 5 };
const POINTS = { enemy: 10, boss: 100 };

export function recover({ state }: Tick): void {
  const { player, level } = state;
  player.hurt = countDown(player.hurt);
  player.safe = countDown(player.safe);
  player.slowed = countDown(player.slowed);
  player.swing = countDown(player.swing);
  player.cooldown = countDown(player.cooldown);
  player.shieldDown = countDown(player.shieldDown);
  if (state.tick % level.data.player.ticksPerMana === 0 && player.mana < player.maxMana) player.mana++;
}

export function fight(tick: Tick): void {
  const { state, pressed, events } = tick;
  const { player, input } = state;
  player.blocking = player.hasShield && player.shieldDown === 0 && (input & INPUT.B) !== 0;
  if (pressed & AIMS && player.cooldown <= EARLY_TICKS)
    player.queued = (player.queued & ~AIMS) | (pressed & AIMS);
  const tapped = player.queued & AIMS;
  const wanted = tapped || input & AIMS;
  if (wanted === 0 || player.cooldown > 0) return;
  player.queued &= ~AIMS;
  if (player.blocking) return;
  if (!(wanted & AIM[player.aim])) player.aim = DIRECTIONS.find((way) => wanted & AIM[way])!;

  const { weapons } = state.level.data;
  const canAfford = (name: string) => (weapons[name]!.mana ?? 0) <= player.mana;
  if (player.weapon !== null && canAfford(player.weapon)) {
    swing(tick, player.weapon, weapons[player.weapon]!);
    return;
  }
  // Switch automatically from a weapon that is out of mana, since both thumbs are busy in a fight.
  const spare = player.weapons.findLast(canAfford);
  if (tapped || spare)
    events.push({ type: 'refused', why: player.weapon === null ? 'no-weapon' : 'no-mana' });
  if (!spare) return;
  player.weapon = spare;
  events.push({ type: 'switched', weapon: spare });
  swing(tick, spare, weapons[spare]!);
}

function swing(tick: Tick, name: string, weapon: Weapon): void {
  const { state, events } = tick;
  const { player } = state;
  player.mana -= weapon.mana ?? 0;
  player.swing = SWING_TICKS;
  player.cooldown = weapon.cooldownTicks;
  const own = tileOf(player);
  const tiles = reachedTiles(state, weapon.pattern, own, player.aim);
  events.push({ type: 'swung', weapon: name, aim: player.aim, tiles });
  // Bodies do not collide, so an enemy may be on the player's own tile. Any swing hits it there.
  for (const enemy of state.enemies)
    if (isHitAt(enemy, own) || tiles.some((tile) => isHitAt(enemy, tile))) hitEnemy(tick, enemy, weapon);
}

function hitEnemy(tick: Tick, enemy: Mutable<Enemy>, weapon: Weapon): void {
  const { state, events } = tick;
  const blow = weapon.damage + state.player.strength;
  const armour = weapon.pierces || enemy.phase === 'resting' ? 0 : enemy.armour;
  const damage = Math.max(1, blow - armour);
  const rank = enemy.boss ? 'boss' : 'enemy';
  enemy.health = Math.max(0, enemy.health - damage);
  enemy.hurt = STUN_TICKS[rank];
  events.push({
    type: 'enemy-hit',
    damage,
    glanced: armour * 2 >= blow,
    way: state.player.aim,
    ...aboutEnemy(enemy),
  });
  if (enemy.health > 0) return;
  setPhase(enemy, 'dead', CORPSE_TICKS);
  enemy.stride = null;
  enemy.hurt = 0;
  state.score += POINTS[rank] * buildingOf(state)!.difficulty;
  events.push({ type: 'enemy-died', ...aboutEnemy(enemy) });
  dropLoot(tick, enemy);
}

/** `blow` is the attack's damage with its owner's strength, and `by` the owner's kind. */
export function hitPlayer({ state, events }: Tick, attack: Attack, blow: number, by: string): void {
  const { player } = state;
  if (player.safe > 0 || state.status !== 'playing') return;
  const at = { x: player.x, y: player.y };
  player.safe = SAFE_TICKS;
  if (player.blocking) {
    player.blocking = false;
    player.shieldDown = SHIELD_DOWN_TICKS;
    events.push({ type: 'blocked', at });
    return;
  }
  const damage = Math.max(1, blow - player.armour);
  player.health = Math.max(0, player.health - damage);
  player.mana = Math.max(0, player.mana - (attack.drainsMana ?? 0));
  player.slowed = Math.max(player.slowed, attack.slowTicks ?? 0);
  player.hurt = HURT_TICKS;
  events.push({ type: 'player-hit', damage, by, at });
  if (player.health > 0) return;
  state.status = 'dead';
  state.cause = by;
  events.push({ type: 'died', by });
}
