import type { Point, Rect } from '../core/geometry.ts';
import { COLOURS } from './palette.ts';
import type { Painter } from './scene.ts';

/** Fills the view outside `inner` with the dark `ink` colour. */
export function inkBeyond(painter: Painter, inner: Rect, opacity = 1): void {
  const { x, y, width, height } = painter.visible;
  const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
  const bands = [
    { x, y, width, height: inner.y - y },
    { x, y: bottom, width, height: y + height - bottom },
    { ...inner, x, width: inner.x - x },
    { ...inner, x: right, width: x + width - right },
  ];
  for (const band of bands) if (band.width > 0 && band.height > 0) painter.fill(band, COLOURS.ink, opacity);
}

/** A sprite whose frames are the ten digits, then plus and minus. */
export interface Digits {
  readonly sprite: string;
  /** From one digit to the next, in pixels. */
  readonly pitch: number;
}

/** `top` is the middle of the number's top edge. */
export function drawDigits(
  painter: Painter,
  { sprite, pitch }: Digits,
  text: string,
  top: Point,
  opacity = 1,
): void {
  const left = top.x - (text.length * pitch) / 2;
  Array.from(text).forEach((glyph, at) => {
    painter.sprite(sprite, left + at * pitch, top.y, { frame: '0123456789+-'.indexOf(glyph), opacity });
  });
}
