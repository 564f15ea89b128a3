// How an enemy picks its next move. Its behaviours are asked in turn, and the first that applies decides.
import { isSamePoint, type Point } from '../../../../core/geometry.ts';
import type { Behaviour } from '../data.ts';
import { percentOf, pickOne, roll, type Mutable, type Tick } from '../tick.ts';
import { canStep, COMPASS, gapBetween, includesPoint, plus } from '../grid.ts';
import { startStride } from '../movement.ts';
import { groundOf, isFurious } from '../queries.ts';
import type { Enemy } from '../state.ts';
import { pixelsOf, tileOf } from '../tiles.ts';
import { distancesIn } from '../world/rooms.ts';
import { lineFrom, waysOf } from './attacks.ts';
import { aboutEnemy, setPhase } from './phases.ts';
import { freeTiles, takenTiles } from './spawn.ts';

const PAUSE_TICKS = 10;
const VANISHED_TICKS = 50;
const FURIOUS_STEP_PERCENT = 75;

/** What an enemy decides from. All positions are in tiles. */
interface Outlook {
  readonly own: Point;
  readonly player: Point;
  /** Where it may step. Bodies do not collide, but enemies avoid occupied tiles. */
  readonly steps: readonly Point[];
}

export function behave(tick: Tick, enemy: Mutable<Enemy>): void {
  const { state } = tick;
  const { behaviours, stepTicks } = state.level.data.enemies[enemy.kind]!;
  const own = tileOf(enemy);
  const player = tileOf(state.player);
  const taken = [...takenTiles(state), player];
  const steps = COMPASS.filter((way) => canStep(groundOf(state), own, way))
    .map((way) => plus(own, way))
    .filter((tile) => !includesPoint(taken, tile));

  for (const behaviour of behaviours) {
    const tile = choose(tick, enemy, behaviour, { own, player, steps });
    if (!tile) continue;
    if (isSamePoint(tile, own)) break;
    if (behaviour.type === 'blink') vanish(tick, enemy, tile, behaviour.cooldownTicks);
    else startStride(enemy, tile, isFurious(enemy) ? percentOf(stepTicks, FURIOUS_STEP_PERCENT) : stepTicks);
    return;
  }
  setPhase(enemy, 'roaming', PAUSE_TICKS);
}

/** Returns the tile to go to, the enemy's own tile to stay put, or undefined if the behaviour does not apply. */
function choose(
  { state }: Tick,
  enemy: Enemy,
  behaviour: Behaviour,
  { own, player, steps }: Outlook,
): Point | undefined {
  const gap = gapBetween(own, player);
  const distanceTo = distancesIn(state.room!.rows, player);
  const cheapest = (costOf: (tile: Point) => number): Point => {
    const costs = steps.map(costOf);
    const least = Math.min(...costs);
    return least < costOf(own)
      ? pickOne(
          state,
          steps.filter((_, at) => costs[at] === least),
        )!
      : own;
  };
  const away = () => cheapest((tile) => -distanceTo(tile));

  switch (behaviour.type) {
    case 'chase':
      // A wounded enemy chases the player from any distance.
      if (gap > behaviour.within && enemy.health === enemy.maxHealth) return undefined;
      return cheapest((tile) => distanceTo(tile) || Infinity);
    case 'flee':
      return gap <= behaviour.within ? away() : undefined;
    case 'retreat':
      return gap <= behaviour.within && enemy.cooldown > 0 ? away() : undefined;
    case 'wander':
      return roll(state, 100) < behaviour.percent ? pickOne(state, steps) : undefined;
    case 'line-up': {
      const posts = waysOf(behaviour.ways).flatMap((way) => {
        const line = lineFrom(state, player, way, behaviour.distance, true);
        const post = line.at(-1);
        // Penalise firing positions that are too close to the player, so that a short walk to a better one wins.
        const shortfall = 3 * (behaviour.distance - line.length);
        return post ? [{ shortfall, distanceTo: distancesIn(state.room!.rows, post) }] : [];
      });
      if (posts.length === 0) return cheapest(distanceTo);
      return cheapest((tile) => Math.min(...posts.map((post) => post.shortfall + post.distanceTo(tile))));
    }
    case 'blink': {
      if (enemy.blinkCooldown > 0 || gap > behaviour.within || gap === behaviour.distance) return undefined;
      return pickOne(
        state,
        freeTiles(state).filter((tile) => gapBetween(tile, player) === behaviour.distance),
      );
    }
  }
}

function vanish({ events }: Tick, enemy: Mutable<Enemy>, tile: Point, cooldownTicks: number): void {
  events.push({ type: 'vanished', ...aboutEnemy(enemy) });
  Object.assign(enemy, pixelsOf(tile));
  enemy.blinkCooldown = cooldownTicks;
  setPhase(enemy, 'vanished', VANISHED_TICKS);
}
