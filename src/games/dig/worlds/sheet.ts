import own from '../../../../sprites/sheets/worlds.json';
import png from '../../../../sprites/sheets/worlds.png?inline';
import { imageOf } from '../../../stage/assets.ts';
import type { SpriteSheet } from '../../../stage/scene.ts';
import { digSheet } from '../scene/sheet.ts';

const worlds: SpriteSheet = { png, sprites: own };
const top = Math.max(...Object.values(digSheet.sprites).map(({ y, height }) => y + height));

/** A scene draws from one sheet, so this is dig's with the worlds' own beneath it. */
export const sheet: SpriteSheet = {
  png,
  sprites: {
    ...digSheet.sprites,
    ...Object.fromEntries(Object.entries(own).map(([name, place]) => [name, { ...place, y: top + place.y }])),
  },
  async decode() {
    const [upper, lower] = await Promise.all([imageOf(digSheet), imageOf(worlds)]);
    const size = { width: Math.max(upper.width, lower.width), height: top + lower.height };
    const context = Object.assign(document.createElement('canvas'), size).getContext('2d')!;
    context.drawImage(upper, 0, 0);
    context.drawImage(lower, 0, top);
    return createImageBitmap(context.canvas, { premultiplyAlpha: 'none' });
  },
};
