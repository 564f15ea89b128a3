import type { Point } from '../../../../core/geometry.ts';
import type { Mutable } from '../tick.ts';
import type { Enemy, Phase } from '../state.ts';

export function setPhase(
  enemy: Mutable<Enemy>,
  phase: Phase,
  ticks: number,
  marks: readonly Point[] = [],
): void {
  enemy.phase = phase;
  enemy.phaseTick = 0;
  enemy.phaseTicks = ticks;
  enemy.marks = marks;
  if (phase === 'roaming' || phase === 'dead') enemy.attack = null;
}

/** What an event says of an enemy. */
export const aboutEnemy = ({ id, kind, boss, x, y }: Enemy) => ({ id, kind, boss, at: { x, y } });
