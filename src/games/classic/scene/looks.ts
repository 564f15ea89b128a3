import { TILE } from '../../../stage/scene.ts';
import {
  arrow,
  bomb,
  boulder,
  diamond,
  JOLT_MS,
  log,
  openExit,
  shutExit,
  type Piece,
} from '../../../stage/tiles/pieces.ts';
import type { Look } from '../../../stage/tiles/tile-board.ts';
import { cellAt, type ClassicState } from '../rules/board.ts';
import * as tile from '../rules/tiles.ts';

/** A looping sprite that shows each frame for `beats` beats, out of phase with its neighbours. */
function idling(sprite: string, beats: number): Piece {
  return (painter, x, y, { beat }) =>
    painter.sprite(sprite, x, y, { frame: beat && Math.floor((beat + (x + y) / TILE) / beats) });
}

/** Its string swings as it rises, and it is squashed for a moment where it stops. */
const balloon: Piece = (painter, x, y, { beat, joltMs }) => {
  const swing = Math.floor(y / 8 + (beat && (beat + x / TILE) / 3)) & 1;
  painter.sprite('balloon', x, y, { frame: joltMs < JOLT_MS / 3 ? 2 : swing });
};

const bricks: Piece = (painter, x, y) =>
  painter.sprite('bricks', x, y, { frame: (x * 7 + y * 3 + ((x * y) >> 6)) / TILE });

/** The sprite `letter` runs from `!` to `~`. Any other character is a bare sign. */
function sign(character: string): Piece {
  const frame = character.charCodeAt(0) - '!'.charCodeAt(0);
  return (painter, x, y) => {
    painter.sprite('sign', x, y);
    if (character >= '!' && character <= '~') painter.sprite('letter', x + 2, y + 1, { frame });
  };
}

export const PIECES: Readonly<Record<string, Piece>> = {
  [tile.WALL]: bricks,
  [tile.DIAMOND]: diamond,
  [tile.CAPSULE]: idling('capsule', 2),
  [tile.SLOPE_RISING]: log(false),
  [tile.SLOPE_FALLING]: log(true),
  [tile.BOULDER]: boulder,
  [tile.ARROW_LEFT]: arrow(true),
  [tile.ARROW_RIGHT]: arrow(false),
  [tile.BALLOON]: balloon,
  [tile.BOMB]: bomb,
  [tile.TELEPORT]: idling('teleport', 1),
  [tile.CAGE]: idling('cage', 1),
  [tile.EXIT]: shutExit,
};

/** How a square is drawn. The player, the monster and the babies are drawn separately. */
export function lookAt(state: ClassicState, x: number, y: number): Look {
  const character = state.lettering.get(cellAt(x, y));
  const here = state.tiles[cellAt(x, y)]!;
  if (character) return sign(character);
  if (here === tile.ROCK) return 'rock';
  if (here === tile.SOIL) return 'soil';
  return here === tile.EXIT && state.diamondsLeft === 0 ? openExit : (PIECES[here] ?? 'open');
}
