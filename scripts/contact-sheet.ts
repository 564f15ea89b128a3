// Draws 24 mazes into one picture, for judging the generator by eye.
// Usage: tsx scripts/contact-sheet.ts [difficulty] [level]. Without a level, `auto` shows a whole game.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import sprites from '../sprites/sheets/dig.json';
import type { Point } from '../src/core/geometry.ts';
import { generate, type Difficulty } from '../src/games/dig/api.ts';
import { pointOf, type DigState } from '../src/games/dig/rules/board.ts';
import { boardAfter } from '../src/games/dig/rules/rules.ts';
import { lookAt } from '../src/games/dig/scene/looks.ts';
import { TILE, type Painter, type SpriteSheet } from '../src/stage/scene.ts';
import { TileBoard } from '../src/stage/tiles/tile-board.ts';
import { blankPicture, readSheetPicture, type Picture } from './art/png.ts';

const COLUMNS = 4;
const ROWS = 6;

const art = readSheetPicture('dig');
const places: SpriteSheet['sprites'] = sprites;

/** Paints a board into a picture as the game does, with a square of rock all round. */
function paint(picture: Picture, corner: Point, state: DigState): void {
  const visible = { x: -TILE, y: -TILE, width: (state.width + 2) * TILE, height: (state.height + 2) * TILE };
  const blend = (x: number, y: number, source: number, opacity: number) => {
    if (x < 0 || y < 0 || x >= visible.width || y >= visible.height) return;
    const target = 4 * ((corner.y + y) * picture.width + corner.x + x);
    const cover = (opacity * art.data[source + 3]!) / 255;
    for (let channel = 0; channel < 4; channel++) {
      picture.data[target + channel]! +=
        cover * (art.data[source + channel]! - picture.data[target + channel]!);
    }
  };
  const painter: Painter = {
    visible,
    fill() {
      throw new Error('a contact sheet can only show sprites');
    },
    sprite(name, left, top, { frame = 0, flipX = false, opacity = 1 } = {}) {
      const { x, y, width, height, frames } = places[name]!;
      for (let row = 0; row < height; row++) {
        const start = (y + row) * art.width + x + (frame % frames) * width;
        for (let column = 0; column < width; column++) {
          const source = 4 * (start + (flipX ? width - 1 - column : column));
          blend(left + column + TILE, top + row + TILE, source, opacity);
        }
      }
    },
  };
  const board = new TileBoard(state, (x, y) => lookAt(state, x, y));
  board.drawGround(painter);
  board.drawSoil(painter);
  board.drawPieces(painter, 0, 0);
  const player = pointOf(state, state.player);
  painter.sprite('player', player.x * TILE, player.y * TILE);
}

function contactSheet(states: readonly DigState[]): Picture {
  const pitch = (side: 'width' | 'height') => (Math.max(...states.map((state) => state[side])) + 2.5) * TILE;
  const picture = blankPicture(COLUMNS * pitch('width'), ROWS * pitch('height'));
  states.forEach((state, index) => {
    const corner = {
      x: (index % COLUMNS) * pitch('width'),
      y: Math.floor(index / COLUMNS) * pitch('height'),
    };
    paint(picture, corner, state);
  });
  return picture;
}

const difficulty = (process.argv[2] ?? 'auto') as Difficulty;
const level = process.argv[3] === undefined ? undefined : Number(process.argv[3]);
const states = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
  const options =
    difficulty === 'auto' && level === undefined
      ? { seed: 42, level: index + 1 }
      : { seed: index + 1, level };
  return boardAfter(generate({ ...options, difficulty }).text);
});
const file = `out/mazes-${difficulty}.png`;
mkdirSync('out', { recursive: true });
writeFileSync(file, encode(contactSheet(states)));
console.log(`Wrote ${file}`);
