import { readdirSync } from 'node:fs';
import { encode } from 'fast-png';
import type { SpritePlace } from '../../src/stage/scene.ts';
import { dodgeBorrows } from './dodge.ts';
import { lettering } from './lettering.ts';
import { readPalette, readSprites, type Colour, type PixelSprite } from './pixel-source.ts';
import { questExtras } from './quest.ts';
import { recoloured } from './transforms.ts';
import { worldsBorrows } from './worlds.ts';

/** Each is a folder of sources in sprites/, and becomes a PNG and a JSON file in sprites/sheets/. */
export const SHEETS = readdirSync('sprites', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'sheets')
  .map(({ name }) => name);

const SLIDE_BORROWS = [
  ...['player', 'walk', 'walk-up', 'walk-down', 'cheer', 'dead-moves'],
  ...['rock-mass', 'rock-edge', 'cracks', 'gloom', 'wall', 'fossil', 'moss', 'roots'],
  ...['twinkle', 'trail', 'trail-end'],
];

/** What a sheet holds besides its own folder. */
const EXTRAS: Record<string, (palette: readonly Colour[]) => PixelSprite[]> = {
  slide: (palette) =>
    readFolder('dig', palette)
      .filter(({ name }) => SLIDE_BORROWS.includes(name))
      .map((sprite) => (sprite.name === 'wall' ? recoloured(sprite, 'wall', 'Fu', '23') : sprite)),
  worlds: (palette) => worldsBorrows(readFolder('dig', palette)),
  classic: (palette) => [...readFolder('dig', palette), lettering()],
  dodge: (palette) => dodgeBorrows(readFolder('dig', palette)),
  quest: (palette) => questExtras(readFolder('quest', palette), readFolder('dig', palette), palette),
};

export interface Sheet {
  readonly png: Buffer;
  readonly sprites: Record<string, SpritePlace>;
}

const stripWidth = ({ width, frames }: PixelSprite) => width * frames.length;

/** Lays the sprites on shelves, tallest first, on a sheet as wide as the longest strip of frames. */
export function packSheet(sources: readonly PixelSprite[], palette: readonly Colour[]): Sheet {
  const width = Math.max(...sources.map(stripWidth));
  const sprites: Record<string, SpritePlace> = {};
  let [x, y, height] = [0, 0, 0];
  for (const source of sources.toSorted((a, b) => b.height - a.height)) {
    if (source.name in sprites) throw new Error(`two files have a sprite called "${source.name}"`);
    if (x + stripWidth(source) > width) [x, y] = [0, height];
    sprites[source.name] = { x, y, width: source.width, height: source.height, frames: source.frames.length };
    x += stripWidth(source);
    height = Math.max(height, y + source.height);
  }

  const letters = palette.map((colour) => colour.letter);
  const pixels = new Uint8Array(width * height);
  for (const { name, frames } of sources) {
    const place = sprites[name]!;
    frames.forEach((rows, frame) => {
      rows.forEach((row, line) => {
        const indices = Array.from(row, (letter) => letters.indexOf(letter) + 1);
        pixels.set(indices, (place.y + line) * width + place.x + frame * place.width);
      });
    });
  }
  // Index 0 is transparent.
  const colours = [[0, 0, 0, 0], ...palette.map(({ hex }) => [...Buffer.from(hex.slice(1), 'hex'), 255])];
  const png = encode({ width, height, data: pixels, channels: 1, palette: colours }, { zlib: { level: 9 } });
  return { png: Buffer.from(png), sprites };
}

export function readFolder(name: string, palette: readonly Colour[]): PixelSprite[] {
  const files = readdirSync(`sprites/${name}`).filter((file) => file.endsWith('.txt'));
  return files.toSorted().flatMap((file) => readSprites(`sprites/${name}/${file}`, palette));
}

export function makeSheet(name: string): Sheet {
  const palette = readPalette();
  return packSheet([...(EXTRAS[name]?.(palette) ?? []), ...readFolder(name, palette)], palette);
}
