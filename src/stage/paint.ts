import type { Batch } from './kaboom/engine.ts';

/** Draws a batch on a 2D canvas. Used until Kaboom has started, and wherever it cannot start. */
export function paint(context: CanvasRenderingContext2D, { sheet, image, items, bounds }: Batch): void {
  context.fillStyle = '#000';
  context.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
  for (const { x, y, width, height, sprite, colour, frame, flipX, flipY, opacity } of items) {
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
    context.drawImage(image, place.x + frame * width, place.y, width, height, left, top, width, height);
    if (flipX || flipY) context.scale(across, down);
  }
}
