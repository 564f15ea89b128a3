import { OFFSETS, type Direction, type Point } from '../../../core/geometry.ts';
import { COLOURS } from '../../../stage/palette.ts';
import type { Painter } from '../../../stage/scene.ts';

/** The frames of the glyph sprites. */
const GLYPHS = '0123456789ABCDEFGH/';
const DARK_PLATES: readonly string[] = [COLOURS.ink, COLOURS.slate, COLOURS.red];

/** A few glyphs on a plate 7 pixels high, with its middle at `x`. */
export function drawPlate(painter: Painter, text: string, x: number, top: number, colour: string): void {
  const width = text.length * 4 + 1;
  const left = x - (width >> 1);
  const dark = DARK_PLATES.includes(colour);
  if (!dark) painter.fill({ x: left - 1, y: top + 1, width: width + 2, height: 5 }, COLOURS.ink);
  painter.fill({ x: left, y: top, width, height: 7 }, colour);
  Array.from(text, (glyph, index) =>
    painter.sprite(dark ? 'light-glyph' : 'dark-glyph', left + 1 + index * 4, top + 1, {
      frame: GLYPHS.indexOf(glyph),
    }),
  );
}

const POINTERS = { slide: 0, walk: 2, portal: 4 };

export function drawPointer(
  painter: Painter,
  kind: keyof typeof POINTERS,
  { x, y }: Point,
  way: Direction,
): void {
  const heading = OFFSETS[way];
  const style = { frame: POINTERS[kind] + Math.abs(heading.y), flipX: heading.x < 0, flipY: heading.y < 0 };
  painter.sprite('pointer', x - 4, y - 4, style);
}

export function ahead({ x, y }: Point, way: Direction, distance: number): Point {
  return { x: x + OFFSETS[way].x * distance, y: y + OFFSETS[way].y * distance };
}
