import type { Rect } from '../core/geometry.ts';
import type { Batch } from './kaboom/engine.ts';
import { TINT_SHARE } from './light.ts';

/** Draws a batch on a 2D canvas, without its light. Used until Kaboom has started, and wherever it cannot start. */
export function paint(context: CanvasRenderingContext2D, batch: Batch): void {
  const { x, y, width, height } = batch.bounds;
  context.fillStyle = '#000';
  context.fillRect(x, y, width, height);
  paintOver(context, batch);
}

/** Draws a batch over what the canvas has. A skin's pictures get all the pixels that the canvas's scale allows. */
export function paintOver(context: CanvasRenderingContext2D, { sheet, image, items }: Batch): void {
  const density = context.getTransform().a;
  for (const { x, y, width, height, sprite, colour, frame, flipX, flipY, opacity, tint } of items) {
    context.globalAlpha = opacity;
    if (colour) {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
      continue;
    }
    const place = sheet.sprites[sprite!]!;
    const [across, down] = [flipX ? -1 : 1, flipY ? -1 : 1];
    const [left, top] = [flipX ? -x - width : x, flipY ? -y - height : y];
    if (flipX || flipY) context.scale(across, down);
    const cut = { x: place.x + frame * width, y: place.y, width, height };
    const redrawn = sheet.redraw?.(sprite!, frame, density, tint);
    if (redrawn) context.drawImage(redrawn, left, top, width, height);
    else if (tint) context.drawImage(tinted(image, cut, tint), left, top);
    else context.drawImage(image, cut.x, cut.y, width, height, left, top, width, height);
    if (flipX || flipY) context.scale(across, down);
  }
}

function tinted(image: ImageBitmap, { x, y, width, height }: Rect, tint: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  context.drawImage(image, -x, -y);
  Object.assign(context, {
    globalCompositeOperation: 'source-atop',
    globalAlpha: TINT_SHARE,
    fillStyle: tint,
  });
  context.fillRect(0, 0, width, height);
  return canvas;
}
