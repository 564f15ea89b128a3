// Every attack marks its tiles, waits, and then hits those tiles and no others.
import { DIRECTIONS, type Direction, type Point } from '../../../../core/geometry.ts';
import { hitPlayer } from '../combat.ts';
import type { Attack } from '../data.ts';
import { pickOne, type Mutable, type Tick } from '../tick.ts';
import { canStep, COMPASS, facingOf, gapBetween, includesPoint, plus } from '../grid.ts';
import { glide, startStride } from '../movement.ts';
import { groundOf, reachedTiles, tileAt } from '../queries.ts';
import type { Enemy, QuestState } from '../state.ts';
import { isLow, ROOM, TILE, tileOf } from '../tiles.ts';
import { aboutEnemy, setPhase } from './phases.ts';

/** More simultaneous attacks would leave the player nowhere to dodge. */
const MOST_ATTACKERS = 3;
const CHARGE_TICKS_A_TILE = 4;

/** The directions for a `ways` value: 2 is left and right, 4 adds up and down, and 8 adds the diagonals. */
export const waysOf = (count: number): Point[] =>
  COMPASS.filter((_, at) => at % (COMPASS.length / count) === 0);

/** Up to `most` tiles in a line after `from`, stopping at whatever blocks a walker (`onFoot`) or a shot. */
export function lineFrom(state: QuestState, from: Point, way: Point, most: number, onFoot: boolean): Point[] {
  const goesOn = (at: Point) =>
    onFoot ? canStep(groundOf(state), at, way) : isLow(tileAt(state, at.x + way.x, at.y + way.y));
  const line: Point[] = [];
  for (let at = from; line.length < most && goesOn(at); line.push(at)) at = plus(at, way);
  return line;
}

interface Aim {
  readonly facing: Direction;
  readonly marks: readonly Point[];
}

/** How the attack would hit the player now, if it could. */
function aimAt(state: QuestState, enemy: Enemy, attack: Attack): Aim | undefined {
  const own = tileOf(enemy);
  const player = tileOf(state.player);
  const offset = { x: player.x - own.x, y: player.y - own.y };
  const facing = facingOf(offset);
  if (attack.type === 'strike') {
    return [facing, ...DIRECTIONS]
      .map((way) => ({ facing: way, marks: reachedTiles(state, attack.pattern, own, way) }))
      .find(({ marks }) => includesPoint(marks, player));
  }
  if (gapBetween(own, player) > attack.range) return undefined;
  if (attack.type === 'blast') return { facing, marks: reachedTiles(state, attack.pattern, player, facing) };

  const lineOf = (way: Point) =>
    lineFrom(state, own, way, attack.type === 'charge' ? attack.range : ROOM.width, attack.type === 'charge');
  const way = waysOf(attack.ways).find((choice) => includesPoint(lineOf(choice), player));
  if (!way) return undefined;
  const fan = attack.type === 'shot' ? attack.fan : [0];
  // No fans at point-blank range, where they would cover every sidestep.
  if (fan.length > 1 && gapBetween(own, player) === 1) return undefined;
  return { facing, marks: fan.flatMap((turn) => lineOf(COMPASS[(COMPASS.indexOf(way) + turn) & 7]!)) };
}

/** Returns whether the enemy has begun an attack. */
export function windUp({ state, events }: Tick, enemy: Mutable<Enemy>): boolean {
  if (enemy.cooldown > 0) return false;
  if (state.enemies.filter(({ phase }) => phase === 'winding').length >= MOST_ATTACKERS) return false;
  const { enemies, attacks } = state.level.data;
  const choices = enemies[enemy.kind]![enemy.boss ? 'bossAttacks' : 'attacks'].flatMap((name) => {
    const aim = aimAt(state, enemy, attacks[name]!);
    return aim ? [{ name, ...aim }] : [];
  });
  const choice = pickOne(state, choices);
  if (!choice) return false;
  enemy.attack = choice.name;
  enemy.facing = choice.facing;
  setPhase(enemy, 'winding', attacks[choice.name]!.windUpTicks, choice.marks);
  events.push({ type: 'wound-up', attack: choice.name, ...aboutEnemy(enemy) });
  return true;
}

export const attackOf = (state: QuestState, enemy: Enemy): Attack => state.level.data.attacks[enemy.attack!]!;

function land(tick: Tick, enemy: Enemy, tiles: readonly Point[]): void {
  const attack = attackOf(tick.state, enemy);
  if (includesPoint(tiles, tileOf(tick.state.player)))
    hitPlayer(tick, attack, attack.damage + enemy.strength, enemy.kind);
}

export function release(tick: Tick, enemy: Mutable<Enemy>): void {
  const { state, events } = tick;
  const { marks } = enemy;
  const attack = attackOf(state, enemy);
  events.push({ type: 'attacked', attack: enemy.attack!, tiles: marks, ...aboutEnemy(enemy) });
  if (attack.type === 'charge' && marks.length > 0) {
    const ticks = marks.length * CHARGE_TICKS_A_TILE;
    setPhase(enemy, 'charging', ticks, marks);
    startStride(enemy, marks.at(-1)!, ticks);
    return;
  }
  if (attack.type === 'shot') fire(tick, enemy, attack.speed, attack.damage + enemy.strength);
  else land(tick, enemy, marks);
  setPhase(enemy, 'resting', attack.restTicks);
}

export function charge(tick: Tick, enemy: Mutable<Enemy>): void {
  glide(enemy);
  const own = tileOf(enemy);
  if (includesPoint(enemy.marks, own)) land(tick, enemy, [own]);
}

/** One shot down each marked line. */
function fire({ state }: Tick, enemy: Enemy, speed: number, damage: number): void {
  const own = tileOf(enemy);
  const shots = COMPASS.filter((way) => includesPoint(enemy.marks, plus(own, way))).map((way) => ({
    id: state.nextId++,
    attack: enemy.attack!,
    by: enemy.kind,
    x: enemy.x,
    y: enemy.y,
    dx: way.x * speed,
    dy: way.y * speed,
    damage,
  }));
  state.shots = [...state.shots, ...shots];
}

export function moveShots(tick: Tick): void {
  const { state, events } = tick;
  if (state.shots.length === 0) return;
  state.shots = state.shots.flatMap((before) => {
    const shot = { ...before, x: before.x + before.dx, y: before.y + before.dy };
    const { x, y } = tileOf(shot);
    const hits = gapBetween(shot, state.player) < TILE / 2;
    if (hits) hitPlayer(tick, state.level.data.attacks[shot.attack]!, shot.damage, shot.by);
    else if (isLow(tileAt(state, x, y))) return [shot];
    events.push({ type: 'shot-ended', attack: shot.attack, at: { x: shot.x, y: shot.y } });
    return [];
  });
}
