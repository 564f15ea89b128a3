import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { parsePalette, parseSprites } from '../../scripts/art/pixel-source.ts';
import { makeSheet, packSheet, SHEETS } from '../../scripts/art/sheets.ts';
import { COLOURS } from '../../src/stage/palette.ts';

/** A PNG's chunks with the pixels unpacked, since versions of zlib pack them differently. */
function unpack(png: Buffer) {
  const chunks = {};
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const type = png.toString('latin1', at + 4, at + 8);
    const body = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    chunks[type] = (type === 'IDAT' ? inflateSync(body) : body).toString('hex');
  }
  return chunks;
}

const palette = parsePalette('# Two colours\nk #000000 ink\nw #ffffff white', 'palette.txt');
const read = (source: string) => parseSprites(source, 'a.txt', palette);

describe('pixel sources', () => {
  it('hold frames side by side, among comments', () => {
    expect(read('# A dot\r\n[dot]\r\nk. .k\r\n\r\nww ..\r\n')).toEqual([
      {
        name: 'dot',
        width: 2,
        height: 2,
        frames: [
          ['k.', 'ww'],
          ['.k', '..'],
        ],
      },
    ]);
  });

  it.each([
    ['kk', 'a.txt:1: pixels need a [name] line above them'],
    ['[a]\nkk\nkx', 'a.txt:3: "x" is not in the palette'],
    ['[a]\nkk kk\nkk k', 'a.txt:3: frame 1 is 1 pixels wide here, not 2'],
    ['[a]\nkk kk\nkk', 'a.txt:3: this row has 1 frames, but the first has 2'],
    ['[a]\n[b]\nk', 'a.txt:1: "a" has no pixels'],
    ['[a]\nk\n\n[a]\nk', 'a.txt:4: there is a sprite called "a" already'],
  ])('refuse %j', (source, message) => {
    expect(() => read(source)).toThrow(message);
  });

  it.each([
    ['k black', 'p.txt:1: write a colour like'],
    ['k #000000 ink\nk #111111 soot', 'p.txt:2: the letter "k" has a colour already'],
  ])('refuse the palette %j', (source, message) => {
    expect(() => parsePalette(source, 'p.txt')).toThrow(message);
  });
});

describe('sheets', () => {
  it('put each pixel where the JSON says', () => {
    const { png, sprites } = packSheet(read('[low]\nw.k\n[tall]\nk. .w\nkk ww'), palette);
    expect(sprites).toEqual({
      tall: { x: 0, y: 0, width: 2, height: 2, frames: 2 },
      low: { x: 0, y: 2, width: 3, height: 1, frames: 1 },
    });
    expect(unpack(png)).toMatchObject({
      PLTE: '000000' + '000000' + 'ffffff',
      IDAT: '0001000002' + '0001010202' + '0002000100',
    });
  });

  it.each(SHEETS)('%s is up to date; if not, run "npm run sprites"', (name) => {
    const { png, sprites } = makeSheet(name);
    expect(JSON.parse(readFileSync(`sprites/sheets/${name}.json`, 'utf8'))).toEqual(sprites);
    expect(unpack(readFileSync(`sprites/sheets/${name}.png`))).toEqual(unpack(png));
  });

  it('give the legend and the dialogs their pictures, one square each', () => {
    const { sprites } = makeSheet('dig');
    const names = 'player rock soil diamond boulder arrow log bomb exit exit-open cheer'.split(' ');
    for (const name of [...names, 'dead-boulder', 'dead-arrow', 'dead-bomb', 'dead-moves']) {
      expect(sprites[name], name).toMatchObject({ width: 16, height: 16 });
    }
  });
});

it('fills scenes with colours of the palette alone', () => {
  const source = readFileSync('sprites/palette.txt', 'utf8');
  expect(Object.values(COLOURS).filter((colour) => !source.includes(colour))).toEqual([]);
});
