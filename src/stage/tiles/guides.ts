import type { Point } from '../../core/geometry.ts';
import type { Marks, Painter } from '../scene.ts';
import { drawMarks } from './marks.ts';
import { diamond, openExit } from './pieces.ts';
import { drawSignpost } from './signpost.ts';
import type { TileBoard } from './tile-board.ts';

/** Points the way to a goal that the camera cannot see, and draws the marks of a hint. */
export function drawGuides(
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
