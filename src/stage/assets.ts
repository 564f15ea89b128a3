import { fromBase64 } from '../core/bytes.ts';
import type { SpriteSheet } from './scene.ts';

/** Decodes a `data:` URL without `fetch`, which a page's Content Security Policy could block. */
export function bytesOf(dataUrl: string): Uint8Array<ArrayBuffer> {
  return fromBase64(dataUrl.slice(dataUrl.indexOf(',') + 1));
}

type Encoded = Pick<SpriteSheet, 'png' | 'decode'> | Required<Pick<SpriteSheet, 'decode'>>;

let images = new WeakMap<Encoded, Promise<ImageBitmap>>();

/** Clears the cache, so that every sheet is decoded again. */
export function forgetImages(): void {
  images = new WeakMap();
}

function decodePng({ png }: SpriteSheet): Promise<ImageBitmap> {
  const file = new Blob([bytesOf(png)], { type: 'image/png' });
  // Kaboom expects unpremultiplied alpha, and colour management would alter the palette.
  return createImageBitmap(file, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
}

export function imageOf(sheet: Encoded): Promise<ImageBitmap> {
  if (!images.has(sheet)) images.set(sheet, sheet.decode?.() ?? decodePng(sheet as SpriteSheet));
  return images.get(sheet)!;
}
