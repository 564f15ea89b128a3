import { weekdayOf } from '../core/daily.ts';
import type { Painter, Scene, SpriteSheet } from './scene.ts';

/** Levels are grouped in eights. */
export const WORLD_LENGTH = 8;

/** The adventure ends after this many worlds. All later levels are in one more, the endless deep. */
export const WORLD_COUNT = 5;
export const LAST_LEVEL = WORLD_COUNT * WORLD_LENGTH;

/** Counted from 1. */
export const worldOf = (level: number): number => Math.min(Math.ceil(level / WORLD_LENGTH), WORLD_COUNT + 1);

/** A level whose world a daily is drawn in: the first on Monday, and deeper ones as the week goes on. */
export const levelLikeDay = (date: string): number => 1 + weekdayOf(date) * WORLD_LENGTH;

/** What a world's picture shows of the player's progress. */
export interface Journey {
  readonly firstLevel: number;
  /** For each leg, whether the level at its end can be played. */
  readonly open: readonly boolean[];
  /** For each leg, whether the player has come along it. */
  readonly dug: readonly boolean[];
}

/** The art of a game's worlds, which is loaded on demand. */
export interface WorldArt {
  /** Has `vista-1` to `vista-6`, a wide picture of each world, and the ending's `heart` and `great-diamond`. */
  readonly sheet: SpriteSheet;
  /** Draws one world of the map. */
  drawMap(painter: Painter, journey: Journey): void;
  /** What is shown when the last world is won. */
  ending(): Scene;
}
