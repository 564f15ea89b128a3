import { countDown, percentOf, type Mutable, type Tick } from '../tick.ts';
import { glide } from '../movement.ts';
import { isFurious } from '../queries.ts';
import type { Enemy } from '../state.ts';
import { attackOf, charge, release, windUp } from './attacks.ts';
import { behave } from './behaviours.ts';
import { aboutEnemy, setPhase } from './phases.ts';

/** A furious boss's cooldowns, in percent of the usual. */
const FURY_PERCENT = 20;

export function moveEnemies(tick: Tick): void {
  const { state } = tick;
  if (state.enemies.length === 0) return;
  for (const enemy of state.enemies) {
    if (enemy.hurt > 0) enemy.hurt--;
    else act(tick, enemy);
  }
  state.enemies = state.enemies.filter(
    ({ phase, phaseTick, phaseTicks }) => phase !== 'dead' || phaseTick < phaseTicks,
  );
}

function act(tick: Tick, enemy: Mutable<Enemy>): void {
  enemy.cooldown = countDown(enemy.cooldown);
  enemy.blinkCooldown = countDown(enemy.blinkCooldown);
  if (enemy.phase === 'charging') charge(tick, enemy);
  if (enemy.phaseTick < enemy.phaseTicks) enemy.phaseTick++;
  if (enemy.phaseTick < enemy.phaseTicks) return;

  switch (enemy.phase) {
    case 'roaming':
      if (!enemy.stride && !windUp(tick, enemy)) behave(tick, enemy);
      glide(enemy);
      break;
    case 'winding':
      release(tick, enemy);
      break;
    case 'charging':
      setPhase(enemy, 'resting', attackOf(tick.state, enemy).restTicks);
      break;
    case 'resting':
      enemy.cooldown = percentOf(
        attackOf(tick.state, enemy).cooldownTicks,
        isFurious(enemy) ? FURY_PERCENT : 100,
      );
      setPhase(enemy, 'roaming', 0);
      break;
    case 'vanished':
      tick.events.push({ type: 'reappeared', ...aboutEnemy(enemy) });
      setPhase(enemy, 'roaming', 0);
      break;
    case 'arriving':
      setPhase(enemy, 'roaming', 0);
      break;
    case 'dead':
  }
}
