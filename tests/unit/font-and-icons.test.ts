import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createFont, woff2 } from 'fonteditor-core';
import { describe, expect, it } from 'vitest';
import { buildFont } from '../../scripts/art/font.ts';
import { readGlyphs } from '../../scripts/art/glyphs.ts';
import { buildIcons } from '../../scripts/art/icons.ts';
import { traceOutlines } from '../../scripts/art/outline.ts';
import { readStencils } from '../../scripts/art/stencils.ts';

const STALE = 'stale: run `npm run sprites`';
const fontBytes = readFileSync('sprites/sheets/font.woff2');
const icons = JSON.parse(readFileSync('sprites/sheets/icons.json', 'utf8'));
await woff2.init();
const font = createFont(fontBytes, { type: 'woff2' }).get();

const sorted = (pixels) => pixels.map(String).sort();

/** The pixels that outlines enclose, by the non-zero rule of SVG and TrueType. */
function fill(outlines) {
  const windings = new Map();
  for (const corners of outlines) {
    corners.forEach(([edgeX, toY], i) => {
      const fromY = corners.at(i - 1)[1];
      for (let y = Math.min(fromY, toY); y < Math.max(fromY, toY); y++) {
        for (let x = 0; x < edgeX; x++) {
          windings.set(`${x},${y}`, (windings.get(`${x},${y}`) ?? 0) + Math.sign(toY - fromY));
        }
      }
    });
  }
  return sorted([...windings.keys()].filter((pixel) => windings.get(pixel) !== 0));
}

describe('outlines', () => {
  it('enclose exactly the pixels that were traced', () => {
    const pixels = fc.uniqueArray(fc.tuple(fc.nat(5), fc.nat(5)), {
      selector: String,
      maxLength: 30,
      size: 'max',
    });
    fc.assert(
      fc.property(pixels, (ink) => {
        expect(fill(traceOutlines(ink))).toEqual(sorted(ink));
      }),
      { seed: 1 },
    );
  });

  it('have no seam between neighbours', () => {
    expect(
      traceOutlines([
        [0, 0],
        [1, 0],
      ]).map(sorted),
    ).toEqual([['0,0', '0,1', '2,0', '2,1']]);
  });
});

describe('the icons', () => {
  it('are up to date', () => {
    expect(icons, STALE).toEqual(buildIcons());
    const modeIcons = JSON.parse(readFileSync('sprites/sheets/mode-icons.json', 'utf8'));
    expect(modeIcons, STALE).toEqual(buildIcons('sprites/mode-icons.txt'));
  });

  it.each([...readStencils('sprites/icons.txt')])('draw %s as its source does', (name, { pixels }) => {
    const outlines = icons[name].match(/M[^z]+/g).map((path) => {
      let [x, y] = path.match(/\d+/g).map(Number);
      const steps = [...path.matchAll(/([hv])(-?\d+)/g)];
      return [[x, y], ...steps.map(([, axis, by]) => (axis === 'h' ? [(x += +by), y] : [x, (y += +by)]))];
    });
    expect(fill(outlines)).toEqual(sorted(pixels));
  });

  it('are refused at any other size', () => {
    expect(() => buildIcons('sprites/font.txt')).toThrow('"A" is 5 x 7, not 12 x 12');
  });
});

describe('the font', () => {
  const pixel = font.head.unitsPerEm / 8;
  const drawings = readGlyphs();
  const glyphOf = (character) => font.glyf[font.cmap[character.codePointAt(0)]];
  const inkOf = (character) =>
    fill(glyphOf(character).contours.map((points) => points.map(({ x, y }) => [x / pixel, 7 - y / pixel])));

  it('is up to date, byte for byte', async () => {
    expect(fontBytes.equals(await buildFont()), STALE).toBe(true);
  });

  it('covers ASCII, typographic signs and Western European letters', () => {
    const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
    const letters = 'àáâãäåæçèéêëìíîïñòóôõöøœùúûüýÿ';
    const wanted = `${ascii}\u00a0…‘’“”„«»–×·←↑→↓¡¿ß${letters}${letters.toUpperCase()}`;
    expect([...wanted].filter((character) => !glyphOf(character))).toEqual([]);
  });

  it('draws every character as its source does, and no two alike', () => {
    for (const [character, pixels] of drawings) expect(inkOf(character), character).toEqual(sorted(pixels));
    expect(new Set([...drawings.keys()].map(inkOf).map(String)).size).toBe(drawings.size);
  });

  it('has lines of 9 + 3 pixels on every system, and no ink outside them', () => {
    const { hhea, head, 'OS/2': os2 } = font;
    const line = [9 * pixel, -3 * pixel, 0];
    expect([hhea.ascent, hhea.descent, hhea.lineGap]).toEqual(line);
    expect([os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap]).toEqual(line);
    expect([os2.usWinAscent, -os2.usWinDescent, 0]).toEqual(line);
    expect([head.yMax, head.yMin]).toEqual([9 * pixel, -2 * pixel]);
  });

  it('keeps capitals, small letters and digits in line', () => {
    const measure = (text, key) => [
      ...new Set([...text].map((character) => glyphOf(character)[key] / pixel)),
    ];
    expect(measure('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', 'yMax')).toEqual([7]);
    expect(measure('acegmnopqrsuvwxyz', 'yMax')).toEqual([5]);
    expect(measure('gjpqy', 'yMin')).toEqual([-2]);
    expect(measure('0123456789', 'advanceWidth')).toEqual([6]);
  });
});
