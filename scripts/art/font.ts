/** Makes sprites/sheets/font.woff2 from sprites/font.txt. */
import { createFont, woff2, type TTF } from 'fonteditor-core';
import { CAP_HEIGHT, readGlyphs, widthOf, X_HEIGHT, type Glyph } from './glyphs.ts';
import { traceOutlines } from './outline.ts';

const FAMILY = 'Maze Dig';
/** Font units in a pixel. */
const PIXEL = 8;
const EM = 8 * PIXEL;
const ASCENT = 9 * PIXEL;
const DESCENT = 3 * PIXEL;
const LETTER_SPACING = 1;
const SPACE_ADVANCE = 3;
/** A fixed date, so that the same drawings always give the same bytes. */
const DATE = Date.UTC(2000, 0);

function toTrueType(characters: string, glyph: Glyph): TTF.Glyph {
  const contours = traceOutlines(glyph).map((corners) =>
    corners.map(([x, y]) => ({ x: x * PIXEL, y: (CAP_HEIGHT - y) * PIXEL, onCurve: true })),
  );
  const hasInk = glyph.length > 0;
  const heights = hasInk ? contours.flat().map(({ y }) => y) : [0];
  return {
    name: '',
    unicode: Array.from(characters, (character) => character.charCodeAt(0)),
    contours,
    xMin: 0,
    xMax: hasInk ? widthOf(glyph) * PIXEL : 0,
    yMin: Math.min(...heights),
    yMax: Math.max(...heights),
    leftSideBearing: 0,
    advanceWidth: (hasInk ? widthOf(glyph) + LETTER_SPACING : SPACE_ADVANCE) * PIXEL,
  };
}

export async function buildFont(): Promise<Buffer> {
  const font = createFont();
  const tables = font.get();
  // In the order of their codes, the map from characters to glyphs is a few short ranges.
  const glyphs = [...readGlyphs()].sort(([a], [b]) => (a < b ? -1 : 1));
  const missingGlyph = toTrueType('', []);
  tables.glyf = [
    missingGlyph,
    toTrueType(' \u00a0\u202f', []),
    ...glyphs.map((entry) => toTrueType(...entry)),
  ];
  tables.name = {
    fontFamily: FAMILY,
    fontSubFamily: 'Regular',
    fullName: FAMILY,
    postScriptName: FAMILY.replace(' ', ''),
    uniqueSubFamily: FAMILY,
    version: 'Version 1.0',
  };
  Object.assign(tables.head, { unitsPerEm: EM, created: DATE, modified: DATE });
  Object.assign(tables.post, { format: 3, underlinePosition: -PIXEL, underlineThickness: PIXEL });
  // Each system reads the height of a line from a different one of these three sets.
  Object.assign(tables.hhea, { ascent: ASCENT, descent: -DESCENT, lineGap: 0 });
  Object.assign(tables['OS/2'], {
    sTypoAscender: ASCENT,
    sTypoDescender: -DESCENT,
    sTypoLineGap: 0,
    usWinAscent: ASCENT,
    usWinDescent: DESCENT,
    sCapHeight: CAP_HEIGHT * PIXEL,
    sxHeight: X_HEIGHT * PIXEL,
  });
  await woff2.init();
  return font.write({ type: 'woff2', toBuffer: true });
}
