import type { Point } from '../../../core/geometry.ts';
import type { TickState } from '../../../core/tick-rules.ts';
import type { ChaserKind, Danger, Level, MushroomKind } from './level.ts';
import { firstRunners, isWithin, toFine, type Runner } from './motion.ts';

/** Positions are in `FINE` steps, and the arrays are parallel to those of the level. */
export interface DodgeState extends TickState {
  readonly level: Level;
  readonly cause: Danger | null;
  readonly lives: number;
  /** Ticks since this attempt began, including its count-in. */
  readonly tick: number;
  /** The ticks left of the freeze after a hit. */
  readonly frozen: number;
  readonly miner: Point;
  readonly patrols: readonly Runner[];
  readonly chasers: readonly Point[];
  /** Whether each mushroom has been eaten. */
  readonly taken: readonly boolean[];
}

export type DodgeEvent =
  | { readonly type: 'counted'; readonly number: number }
  | { readonly type: 'released' | 'stepped' | 'restarted' }
  | { readonly type: 'woke'; readonly kind: ChaserKind }
  | { readonly type: 'ate'; readonly kind: MushroomKind; readonly lives: number; readonly points: number }
  | { readonly type: 'hit'; readonly by: Danger; readonly points: number; readonly last: boolean }
  | { readonly type: 'won'; readonly points: number };

export interface Threat extends Point {
  readonly kind: Danger;
}

const COUNT_FROM = 3;

/** The part of the state that is reset for each attempt at a level. */
export function firstPlaces(level: Level) {
  return {
    tick: 0,
    frozen: 0,
    miner: toFine(level.miner),
    patrols: firstRunners(level),
    chasers: level.chasers.map(toFine),
  };
}

/** The ticks for which the miner has been free to move. Below 0 in the count-in. */
export const ticksRun = ({ tick, level }: DodgeState): number => tick - level.countIn;

/** Whether a hit is being shown: during the freeze, or for good after the last life. */
export const isHit = ({ frozen, status }: DodgeState): boolean => frozen > 0 || status === 'dead';

/** The number that the count-in shows, or 0 before and after it. */
export function countOf({ tick, level }: DodgeState): number {
  return tick > 0 && tick < level.countIn ? COUNT_FROM - Math.floor((tick * COUNT_FROM) / level.countIn) : 0;
}

/** What reaching the door would score now. */
export function doorPoints(state: DodgeState): number {
  const { worth, hurry } = state.level.door;
  const spent = Math.min(Math.max(0, ticksRun(state)), hurry);
  return worth - Math.floor((worth * spent) / (2 * hurry));
}

export function threatsOf({ level, patrols, chasers }: DodgeState): Threat[] {
  return [
    ...level.spikes.map((spikes) => ({ kind: 'spikes' as const, ...toFine(spikes) })),
    ...patrols.map(({ x, y }, index) => ({ kind: level.patrols[index]!.kind, x, y })),
    ...chasers.map(({ x, y }, index) => ({ kind: level.chasers[index]!.kind, x, y })),
  ];
}

/** What touches the miner, if anything does. */
export function culpritOf(state: DodgeState): Threat | undefined {
  const { level, miner, patrols, chasers } = state;
  const touches = (place: Point) => isWithin(place, miner, level.reach.danger);
  // Fast path: there is rarely a collision, so check for one before building the list.
  const touched =
    patrols.some(touches) || chasers.some(touches) || level.spikes.some((at) => touches(toFine(at)));
  return touched ? threatsOf(state).find(touches) : undefined;
}
