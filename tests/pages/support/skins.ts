import { encode } from 'fast-png';
import { expect } from 'vitest';
import { site } from './site.ts';

export const BOARD = 'maze-dig-game .stage > .board > canvas';

let count = 0;

/** A PNG of upright bands, one for each colour. */
export function bands(colours: string[], width = 40 * colours.length, height = 40): Buffer {
  const pixels = colours.map((hex) => Buffer.from(`${hex.slice(1)}ff`, 'hex'));
  const row = Array.from({ length: width }, (_, x) => pixels[Math.floor((x * colours.length) / width)]);
  return Buffer.from(encode({ width, height, data: Buffer.concat(Array(height).fill(Buffer.concat(row))) }));
}

export const putPicture = (...args: Parameters<typeof bands>) => site.put(`${++count}.png`, bands(...args));
export const putSkin = (skin: object) => site.put(`skin-${++count}.json`, JSON.stringify(skin));

/** Which of these colours the canvases that match have at least 20 pixels of. */
export const coloursOn = (page, selector: string, colours: string[]) =>
  page.locator(selector).evaluateAll((canvases, colours) => {
    const pixels = canvases.flatMap((canvas) => {
      const { width, height } = canvas;
      return width
        ? [new Uint32Array(canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer)]
        : [];
    });
    return colours.filter((hex) => {
      const wanted = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
      // Blending rounds, so a colour may be a little off.
      const isNear = (pixel) =>
        wanted.every((value, at) => Math.abs(((pixel >>> (8 * at)) & 255) - value) < 5);
      return pixels.some((all) => all.filter(isNear).length >= 20);
    });
  }, colours);

/** Waits until those canvases have just the `expected` ones of these colours. */
export const shows = (page, selector, colours, expected = colours) =>
  expect.poll(() => coloursOn(page, selector, colours), { timeout: 20_000 }).toEqual(expected);

export const errorsOf = (page) =>
  page.evaluate(() =>
    events.filter(({ name }) => name === 'error').map(({ detail }) => `${detail.code}: ${detail.message}`),
  );
