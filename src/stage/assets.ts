import { fromBase64 } from '../core/bytes.ts';
import type { SpriteSheet } from './scene.ts';

/** The bytes of a `data:` URL, read without a request that a page's security policy could forbid. */
export function bytesOf(dataUrl: string): Uint8Array<ArrayBuffer> {
  return fromBase64(dataUrl.slice(dataUrl.indexOf(',') + 1));
}

let images = new WeakMap<SpriteSheet, Promise<ImageBitmap>>();

/** Has every sheet decoded again. */
export function forgetImages(): void {
  images = new WeakMap();
}

export function imageOf(sheet: SpriteSheet): Promise<ImageBitmap> {
  let image = images.get(sheet);
  if (!image) {
    const png = new Blob([bytesOf(sheet.png)], { type: 'image/png' });
    // Kaboom blends straight alpha, and the palette must arrive as it was drawn.
    image = createImageBitmap(png, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    images.set(sheet, image);
  }
  return image;
}
