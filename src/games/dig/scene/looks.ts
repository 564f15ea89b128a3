import {
  arrow,
  bomb,
  boulder,
  diamond,
  log,
  openExit,
  shutExit,
  type Piece,
} from '../../../stage/tiles/pieces.ts';
import type { Look } from '../../../stage/tiles/tile-board.ts';
import { tileAt, type DigState } from '../rules/board.ts';
import {
  ARROW_LEFT,
  ARROW_RIGHT,
  BOMB,
  BOULDER,
  DIAMOND,
  EXIT,
  LOG_FALLING,
  LOG_RISING,
  ROCK,
  SOIL,
  type Tile,
} from '../rules/tiles.ts';

export const PIECES: Readonly<Record<Tile, Piece>> = {
  [BOMB]: bomb,
  [DIAMOND]: diamond,
  [EXIT]: shutExit,
  [LOG_RISING]: log(false),
  [LOG_FALLING]: log(true),
  [BOULDER]: boulder,
  [ARROW_LEFT]: arrow(true),
  [ARROW_RIGHT]: arrow(false),
};

export function lookAt(state: DigState, x: number, y: number): Look {
  const tile = tileAt(state, x, y);
  if (tile === ROCK) return 'rock';
  if (tile === SOIL) return 'soil';
  return tile === EXIT && state.diamondsLeft === 0 ? openExit : (PIECES[tile] ?? 'open');
}
