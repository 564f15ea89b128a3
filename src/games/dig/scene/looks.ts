import { arrow, bomb, boulder, diamond, log, openExit, shutExit } from '../../../stage/tiles/pieces.ts';
import type { Look } from '../../../stage/tiles/tile-board.ts';
import { tileAt, type DigState } from '../rules/board.ts';
import { EXIT, TILES, type Tile } from '../rules/tiles.ts';

/** How each `sprite` of the tile table is drawn. */
const LOOKS: Readonly<Record<string, Look>> = {
  open: 'open',
  rock: 'rock',
  soil: 'soil',
  diamond,
  boulder,
  arrowLeft: arrow(true),
  arrowRight: arrow(false),
  logRising: log(false),
  logFalling: log(true),
  bomb,
  exit: shutExit,
};

export const lookOf = (tile: Tile): Look => LOOKS[TILES[tile]!.sprite]!;

export function lookAt(state: DigState, x: number, y: number): Look {
  const tile = tileAt(state, x, y);
  return tile === EXIT && state.diamondsLeft === 0 ? openExit : lookOf(tile);
}
