import { readFileSync } from 'node:fs';
import { convertIndexedToRgb, decode } from 'fast-png';

/** Four bytes a pixel, as fast-png's `encode` takes it. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export function blankPicture(width: number, height: number): Picture {
  return { width, height, data: new Uint8Array(4 * width * height) };
}

export function readSheetPicture(name: string): Picture {
  const png = decode(readFileSync(`sprites/sheets/${name}.png`));
  return { width: png.width, height: png.height, data: convertIndexedToRgb(png) };
}
