import { pointBetween, stepsBetween, type Point } from '../../../core/geometry.ts';
import { TILE } from '../../../stage/scene.ts';
import type { QuestState } from '../rules/state.ts';

/** Everything needed to draw one frame. */
export interface Moment {
  readonly state: QuestState;
  /** The previous tick's state, or `state` itself after a jump such as loading a save. */
  readonly before: QuestState;
  readonly between: number;
  /** The frame counter of idle animation. It stays 0 with reduced motion. */
  readonly beat: number;
  readonly reducedMotion: boolean;
  /** The time since the player last went through a door, or Infinity if they have not since the scene was reset. */
  readonly hereMs: number;
  /** The time since the game was won or lost. */
  readonly endedMs: number;
}

/** Interpolates between two ticks, in whole pixels. A jump of more than two tiles snaps instead. */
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

/** A vertical offset of 0 or 1 pixels, for things that bob up and down. */
export const bob = ({ beat }: Moment): number => (beat >> 1) & 1;
