import { readGlyphs, widthOf } from './glyphs.ts';
import type { PixelSprite } from './pixel-source.ts';

/** For each row of the sprite, the row of the font that it shows: twice the size, but for the tails. */
const FONT_ROWS = [0, 0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8];
const WIDTH = 12;

/** The font as a sprite for signs, with a frame for each character from `!` to `~`. */
export function lettering(): PixelSprite {
  const glyphs = readGlyphs();
  const frames = Array.from({ length: 94 }, (_, index) => {
    const glyph = glyphs.get(String.fromCharCode(33 + index))!;
    const left = Math.floor(WIDTH / 2 - widthOf(glyph));
    const isInk = (x: number, y: number) =>
      glyph.some(([column, row]) => column === (x - left) >> 1 && row === FONT_ROWS[y]);
    const pixel = (x: number, y: number) => (isInk(x, y) ? 'h' : isInk(x - 1, y - 1) ? 'k' : '.');
    return FONT_ROWS.map((_, y) => Array.from({ length: WIDTH }, (_, x) => pixel(x, y)).join(''));
  });
  return { name: 'letter', width: WIDTH, height: FONT_ROWS.length, frames };
}
