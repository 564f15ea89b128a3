// Repaints the ground on a copy of our sheet. It blends on a canvas, since private browsers falsify what is read from one.
import type { Rect, Size } from '../../core/geometry.ts';
import { imageOf } from '../../stage/assets.ts';
import { TILE, type SpriteSheet } from '../../stage/scene.ts';
import type { Pictures } from './pictures.ts';

export type Colours = Partial<Record<string, string>>;

/** For each ground: the sprites that take its colour, how bright their main tone is, and those that take its picture. */
const GROUNDS: [name: string, coloured: RegExp, tone: number, tiled?: RegExp][] = [
  ['rock', /^(rock(-mass(-\d)?|-edge)?|cracks|rim)$/, 0.31, /^rock-mass/],
  ['soil', /^(soil|crumble)$/, 0.59],
  ['wall', /^wall(-\d)?$/, 0.14, /^wall(-\d)?$/],
];

export function blankCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Makes the main `tone` exactly `colour`, and keeps the shading round it. */
function recolour(context: CanvasRenderingContext2D, area: Rect, tone: number, colour: string): void {
  const blend = (operation: GlobalCompositeOperation, style: string) => {
    context.globalCompositeOperation = operation;
    context.fillStyle = style;
    context.fillRect(area.x, area.y, area.width, area.height);
  };
  const brighten = (times: number) => blend('color-dodge', `hsl(0 0% ${100 - 100 / times}%)`);
  // In two steps, so that neither the highlights are cut off nor the shadows rounded away.
  const highlight = Math.min(1, 2 * tone);
  blend('saturation', '#000');
  brighten(1 / highlight);
  blend('multiply', colour);
  brighten(highlight / tone);
}

export async function repaintGround(sheet: SpriteSheet, colours: Colours, pictures: Pictures) {
  const plain = await imageOf(sheet);
  const context = blankCanvas(plain);
  context.drawImage(plain, 0, 0);
  for (const [ground, coloured, tone, tiled] of GROUNDS) {
    const [colour, picture] = [colours[ground], pictures[ground]];
    const tile = picture && (await imageOf(picture));
    for (const [name, { x, y, height, ...place }] of Object.entries(sheet.sprites)) {
      const width = place.width * place.frames;
      if (colour && coloured.test(name)) recolour(context, { x, y, width, height }, tone, colour);
      if (!tile || !tiled?.test(name)) continue;
      context.globalCompositeOperation = 'source-over';
      for (let top = y; top < y + height; top += TILE)
        for (let left = x; left < x + width; left += TILE)
          context.drawImage(tile, 0, 0, tile.width / picture.frames, tile.height, left, top, TILE, TILE);
    }
  }
  // Blending has filled in what was transparent.
  context.globalCompositeOperation = 'destination-in';
  context.drawImage(plain, 0, 0);
  return createImageBitmap(context.canvas, { premultiplyAlpha: 'none' });
}
