// What a game's scene draws to lead its player. A figure's scene has none of it.
import type { Direction, Point } from '../../core/geometry.ts';
import { REVEAL } from '../effects/reveal.ts';
import type { Marks, Painter } from '../scene.ts';
import { drawMarks } from './marks.ts';
import { diamond, openExit } from './pieces.ts';
import { drawSignpost } from './signpost.ts';
import type { TileBoard } from './tile-board.ts';
import { Trail } from './trail.ts';

/** Points the way to a goal that the camera cannot see, and draws the marks of a hint. */
function draw(
  painter: Painter,
  board: TileBoard,
  marks: Marks | undefined,
  focus: Point,
  beat: number,
): void {
  const exits = board.squaresOf(openExit);
  if (exits.length > 0) drawSignpost(painter, 'signpost-exit', exits, focus, beat);
  else drawSignpost(painter, 'signpost-diamond', board.squaresOf(diamond), focus, beat);
  if (marks) drawMarks(painter, marks, focus, beat);
}

export const GUIDES = {
  draw,
  /** Opens a level around the player. */
  entrance: REVEAL,
  trail: (from: Point, directions: Direction[]) => new Trail(from, directions),
};
