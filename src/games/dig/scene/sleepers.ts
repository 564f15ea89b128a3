import { TILE, type Painter } from '../../../stage/scene.ts';
import { eachCell } from '../../../stage/tiles/squares.ts';
import type { TileBoard } from '../../../stage/tiles/tile-board.ts';
import { cellAt, tileAt, type DigState } from '../rules/board.ts';
import { ARROW_RIGHT, isRunner } from '../rules/tiles.ts';
import { nextCellOf } from '../rules/turn.ts';
import { lookOf } from './looks.ts';

/** Marks each runner that has room to move, and waits only to be woken. */
export function drawSleepers(painter: Painter, state: DigState, board: TileBoard, beat: number): void {
  if (state.status !== 'playing') return;
  eachCell(painter.visible, (x, y) => {
    const tile = tileAt(state, x, y);
    // The board lags behind the state, so a runner may not have got here yet.
    if (!isRunner(tile) || board.at(x, y) !== lookOf(tile)) return;
    const next = nextCellOf(state, cellAt(state, x, y));
    if (next === 0 || next === state.player) return;
    // Over an arrow's tail, to leave its point clear.
    const left = x * TILE + (tile === ARROW_RIGHT ? 0 : 9);
    painter.sprite('asleep', left, y * TILE - 3, { frame: beat >> 2 });
  });
}
