import { pointBetween, stepsBetween, type Point } from '../../../core/geometry.ts';
import { TILE } from '../../../stage/scene.ts';
import type { QuestState } from '../rules/state.ts';

/** All that one frame is drawn from. */
export interface Moment {
  readonly state: QuestState;
  /** The tick before, or `state` again after a cut. */
  readonly before: QuestState;
  readonly between: number;
  /** Counts the beats of idle animation, and stays 0 with reduced motion. */
  readonly beat: number;
  readonly reducedMotion: boolean;
  /** The time since the player came to this place, or Infinity after a cut. */
  readonly hereMs: number;
  /** The time since the game was won or lost. */
  readonly endedMs: number;
}

/** Where to draw something, in whole pixels. What has leapt more than a tile is not seen on its way. */
export function glide(from: Point | undefined, to: Point, between: number): Point {
  return pointBetween(from && stepsBetween(from, to) <= 2 * TILE ? from : to, to, between);
}

export function placeOf(
  moment: Moment,
  list: 'enemies' | 'shots',
  thing: Point & { readonly id: number },
): Point {
  const earlier: readonly (typeof thing)[] = moment.before[list];
  return glide(
    earlier.find(({ id }) => id === thing.id),
    thing,
    moment.between,
  );
}

export const heroPlace = ({ before, state, between }: Moment): Point =>
  glide(before.player, state.player, between);

export const middleOf = ({ x, y }: Point): Point => ({ x: x + TILE / 2, y: y + TILE / 2 });

/** 0 or 1, for whatever floats. */
export const bob = ({ beat }: Moment): number => (beat >> 1) & 1;
