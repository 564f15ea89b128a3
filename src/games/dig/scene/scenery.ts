import type { Point } from '../../../core/geometry.ts';
import type { Beat } from '../../../stage/effects/timeline.ts';
import type { Mood, Painter, SpriteSheet } from '../../../stage/scene.ts';
import type { TileBoard } from '../../../stage/tiles/tile-board.ts';
import type { DigState } from '../rules/board.ts';
import type { Cue } from './script.ts';

/** The decoration that a board can do without: its world, and the show that is made of a chain. */
export interface Scenery {
  enter(level: number): void;
  /** Sees a turn before it plays, and may add pauses to it. */
  plan(beats: Beat<Cue>[]): void;
  perform(cue: Cue, startMs: number, player: Point): void;
  /** Drops what is left of the last turn. */
  clear(): void;
  /** Returns whether it is in motion. */
  update(nowMs: number, beat: number, mood: Mood): boolean;
  /** A painter that draws the board's own sprites as they look in this world, at this moment. */
  restyle(painter: Painter): Painter;
  drawUnder(painter: Painter, board: TileBoard): void;
  drawOver(painter: Painter, board: TileBoard): void;
  /** Draws where the runner on a square would go. */
  drawPreview(painter: Painter, state: DigState, square: Point): void;
}

/** What the scene takes from the worlds' file. */
export interface SceneryArt {
  /** Has dig's own sprites too. */
  readonly sheet: SpriteSheet;
  scenery(level: number, nowMs: number): Scenery;
}
