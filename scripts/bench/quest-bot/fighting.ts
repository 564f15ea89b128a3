import { OPPOSITE, DIRECTIONS, OFFSETS, type Point } from '../../../src/core/geometry.ts';
import { INPUT } from '../../../src/core/inputs.ts';
import { AIM } from '../../../src/games/quest/rules/combat.ts';
import { lineFrom } from '../../../src/games/quest/rules/enemies/attacks.ts';
import {
  flood,
  gapBetween,
  includesPoint,
  layPattern,
  pointsOf,
} from '../../../src/games/quest/rules/grid.ts';
import { aimedTiles, canBeHit, reachedTiles } from '../../../src/games/quest/rules/queries.ts';
import type { Enemy, QuestState } from '../../../src/games/quest/rules/state.ts';
import { ROOM, tileOf } from '../../../src/games/quest/rules/tiles.ts';
import { groundOf, stepDown } from './walking.ts';

const FLOOR = pointsOf({ x: 0, y: 0, ...ROOM });

/** The tiles that are marked by the attacks that were noticed, or that a shot will cross. */
export function dangerIn(seen: QuestState, notices: (enemy: Enemy) => boolean): Point[] {
  const flights = seen.shots.flatMap((shot) =>
    lineFrom(seen, tileOf(shot), { x: Math.sign(shot.dx), y: Math.sign(shot.dy) }, ROOM.width, false),
  );
  return [...seen.enemies.filter(notices).flatMap(({ marks }) => marks), ...flights];
}

/** The staff while there is mana for it, and else the spear. */
function bestWeapon({ player, level }: QuestState): string | undefined {
  const { weapons } = level.data;
  return player.weapons
    .filter((name) => (weapons[name]!.mana ?? 0) * (name === player.weapon ? 1 : 3) <= player.mana)
    .sort((first, second) => weapons[second]!.damage - weapons[first]!.damage)[0];
}

/** `seen` has the player as now, and the enemies as they were a moment ago. */
export function fightKeys(seen: QuestState, danger: readonly Point[]): number {
  const { player } = seen;
  let keys = 0;
  if (player.healthPotions > 0 && player.health * 5 < player.maxHealth * 2) keys |= INPUT.H;
  if (player.manaPotions > 0 && player.mana * 5 < player.maxMana) keys |= INPUT.M;
  if (player.weapon !== (bestWeapon(seen) ?? null)) keys |= INPUT.E;
  const own = tileOf(player);
  const isGround = groundOf(seen);
  const isSafe = (x: number, y: number) => isGround(x, y) && !includesPoint(danger, { x, y });
  const isInDanger = includesPoint(danger, own);
  const isCornered = Object.values(OFFSETS).every((way) => !isSafe(own.x + way.x, own.y + way.y));
  if (isInDanger && player.hasShield && player.shieldDown === 0) {
    keys |= INPUT.B;
    if (isCornered) return keys;
  }
  const aim = DIRECTIONS.find((way) => aimedTiles(seen, way).some(({ hits }) => hits));
  if (aim) keys |= AIM[aim];
  if (player.stride || (aim && !isInDanger)) return keys;

  if (isInDanger) {
    const refuges = FLOOR.filter((tile) => gapBetween(tile, own) <= 3 && isSafe(tile.x, tile.y));
    return keys | stepDown(own, isGround, flood(ROOM, isGround, refuges));
  }
  const posts = postsFor(seen).filter(({ x, y }) => isSafe(x, y));
  return includesPoint(posts, own) ? keys : keys | stepDown(own, isSafe, flood(ROOM, isSafe, posts));
}

/** The tiles from which the weapon would hit an enemy. */
function postsFor(seen: QuestState): Point[] {
  const { pattern } = seen.level.data.weapons[seen.player.weapon ?? seen.level.data.player.weapon]!;
  return seen.enemies.filter(canBeHit).flatMap((enemy) => {
    const target = tileOf(enemy);
    return DIRECTIONS.flatMap((way) =>
      layPattern(pattern, target, OPPOSITE[way]).filter((post) =>
        includesPoint(reachedTiles(seen, pattern, post, way), target),
      ),
    );
  });
}
