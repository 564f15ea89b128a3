import type { Point } from '../../../core/geometry.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { shifted } from '../../../stage/shifted.ts';
import type { Piece } from '../../../stage/tiles/pieces.ts';
import { drawDots, type Stride } from '../../../stage/tiles/track.ts';
import { cellAt, copyBoard, pointOf, tileAt, type DigState } from '../rules/board.ts';
import { EMPTY, has, isRunner, WALKABLE } from '../rules/tiles.ts';
import { deflectionOf, headingOf, nextCellOf } from '../rules/turn.ts';
import { lookOf } from '../scene/looks.ts';

/** The way that a boulder or an arrow would run if it were let go. It has at least one step. */
export interface Preview {
  readonly piece: Piece;
  readonly steps: readonly Stride[];
}

export function previewOf(state: DigState, { x, y }: Point): Preview | undefined {
  const runner = tileAt(state, x, y);
  if (!isRunner(runner) || state.status !== 'playing') return undefined;
  const steps = release(copyBoard(state), cellAt(state, x, y));
  return steps.length > 0 ? { piece: lookOf(runner) as Piece, steps } : undefined;
}

/** Removes what holds back the runner on a cell, and returns its steps. Runners queued ahead of it go first. */
function release(board: DigState, cell: number): Stride[] {
  const { cells, stride } = board;
  const runner = cells[cell]!;
  const ahead = cell + headingOf(runner, stride);
  if (cells[ahead] === runner) release(board, ahead);
  else {
    const side = deflectionOf(runner, cells[ahead]!, stride);
    for (const holder of [cell + side, ahead + side])
      if (has(cells[holder]!, WALKABLE)) cells[holder] = EMPTY;
  }
  const steps: Stride[] = [];
  for (let next; (next = nextCellOf(board, cell)); cell = next) {
    cells[cell] = EMPTY;
    cells[next] = runner;
    steps.push({ from: pointOf(board, cell), to: pointOf(board, next) });
  }
  return steps;
}

/** A dotted line, and the runner's ghost where it would rest. */
export function drawPreview(painter: Painter, state: DigState, square: Point): void {
  const preview = previewOf(state, square);
  if (!preview) return;
  const { piece, steps } = preview;
  const { x, y } = steps.at(-1)!.to;
  painter.fill({ x: x * TILE, y: y * TILE, width: TILE, height: TILE }, '#ffdc3d', 0.35);
  piece(shifted(painter, 0, 0, 0.6), x * TILE, y * TILE, { beat: 0, joltMs: Infinity });
  drawDots(painter, steps, '#ffdc3d');
}
