import type { Point } from '../../../core/geometry.ts';
import type { Beat } from '../../../stage/effects/timeline.ts';
import type { Mood, Painter, SpriteSheet } from '../../../stage/scene.ts';
import type { TileBoard } from '../../../stage/tiles/tile-board.ts';
import type { DigState } from '../rules/board.ts';
import type { Cue } from './script.ts';

/** Optional decoration: the world's art, and the effects for chain reactions. */
export interface Scenery {
  enter(level: number): void;
  /** Called before a turn is animated. May insert pauses into `beats`. */
  plan(beats: Beat<Cue>[]): void;
  perform(cue: Cue, startMs: number, player: Point): void;
  /** Cancels the last turn's effects. */
  clear(): void;
  /** Returns whether it is still animating. */
  update(nowMs: number, beat: number, mood: Mood): boolean;
  /** Wraps a painter so that the board's sprites get this world's look and any current effect. */
  restyle(painter: Painter): Painter;
  drawUnder(painter: Painter, board: TileBoard): void;
  /** Draws the scenery that has light of its own. */
  drawBright(painter: Painter): void;
  drawOver(painter: Painter, board: TileBoard): void;
  /** Draws where the runner on a square would go. */
  drawPreview(painter: Painter, state: DigState, square: Point): void;
}

/** What the scene needs from the lazily loaded worlds/worlds.ts. */
export interface SceneryArt {
  /** Includes dig's base sprites. */
  readonly sheet: SpriteSheet;
  scenery(level: number, nowMs: number): Scenery;
}
