import { fromBase64 } from '../core/bytes.ts';
import type { SpriteSheet } from './scene.ts';

/** Decodes a `data:` URL without `fetch`, which a page's Content Security Policy could block. */
export function bytesOf(dataUrl: string): Uint8Array<ArrayBuffer> {
  return fromBase64(dataUrl.slice(dataUrl.indexOf(',') + 1));
}

let images = new WeakMap<SpriteSheet, Promise<ImageBitmap>>();

/** Clears the cache, so that every sheet is decoded again. */
export function forgetImages(): void {
  images = new WeakMap();
}

export function imageOf(sheet: SpriteSheet): Promise<ImageBitmap> {
  let image = images.get(sheet);
  if (!image) {
    const png = new Blob([bytesOf(sheet.png)], { type: 'image/png' });
    // Kaboom expects unpremultiplied alpha, and colour management would alter the palette.
    image = createImageBitmap(png, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    images.set(sheet, image);
  }
  return image;
}
