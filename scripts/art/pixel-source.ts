import { readFileSync } from 'node:fs';

export interface Colour {
  /** The character that stands for it in a sprite. */
  readonly letter: string;
  /** `#rrggbb` */
  readonly hex: string;
  readonly name: string;
}

export interface PixelSprite {
  readonly name: string;
  /** Of one frame. */
  readonly width: number;
  readonly height: number;
  /** Each frame as rows of palette letters. */
  readonly frames: readonly (readonly string[])[];
}

export const TRANSPARENT = '.';

interface SourceLine {
  readonly text: string;
  /** `file:line`, for errors. */
  readonly place: string;
}

/** The lines that are neither blank nor comments. */
function meaningfulLines(source: string, file: string): SourceLine[] {
  return source
    .split('\n')
    .map((text, index) => ({ text: text.trim(), place: `${file}:${index + 1}` }))
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
}

/** Reads lines such as `k #120c1c ink`. */
export function parsePalette(source: string, file: string): Colour[] {
  const palette: Colour[] = [];
  for (const { text, place } of meaningfulLines(source, file)) {
    const [, letter, hex, name] = /^([a-zA-Z0-9])\s+(#[0-9a-f]{6})\s+(\S+)$/.exec(text) ?? [];
    if (!letter || !hex || !name) throw new Error(`${place}: write a colour like "k #120c1c ink"`);
    if (palette.some((colour) => colour.letter === letter)) {
      throw new Error(`${place}: the letter "${letter}" has a colour already`);
    }
    palette.push({ letter, hex, name });
  }
  return palette;
}

/** Reads sprites: each is a line `[name]`, then rows of letters with spaces between the frames. */
export function parseSprites(source: string, file: string, palette: readonly Colour[]): PixelSprite[] {
  const sections: { name: string; place: string; rows: SourceLine[] }[] = [];
  for (const line of meaningfulLines(source, file)) {
    const name = /^\[(.+)\]$/.exec(line.text)?.[1];
    const current = sections.at(-1);
    if (sections.some((section) => section.name === name)) {
      throw new Error(`${line.place}: there is a sprite called "${name!}" already`);
    }
    if (name) sections.push({ name, place: line.place, rows: [] });
    else if (current) current.rows.push(line);
    else throw new Error(`${line.place}: pixels need a [name] line above them`);
  }
  const letters = TRANSPARENT + palette.map((colour) => colour.letter).join('');
  return sections.map(({ name, place, rows }) => {
    if (rows.length === 0) throw new Error(`${place}: "${name}" has no pixels`);
    return { name, ...parseFrames(rows, letters) };
  });
}

function parseFrames(lines: readonly SourceLine[], letters: string): Omit<PixelSprite, 'name'> {
  const rows = lines.map(({ text }) => text.split(/\s+/));
  const count = rows[0]!.length;
  const width = rows[0]![0]!.length;
  rows.forEach((row, y) => {
    const { place } = lines[y]!;
    if (row.length !== count) {
      throw new Error(`${place}: this row has ${row.length} frames, but the first has ${count}`);
    }
    row.forEach((pixels, frame) => {
      const stranger = Array.from(pixels).find((letter) => !letters.includes(letter));
      if (stranger) throw new Error(`${place}: "${stranger}" is not in the palette`);
      if (pixels.length !== width) {
        throw new Error(`${place}: frame ${frame} is ${pixels.length} pixels wide here, not ${width}`);
      }
    });
  });
  const frames = Array.from({ length: count }, (_, frame) => rows.map((row) => row[frame]!));
  return { width, height: rows.length, frames };
}

/** Paths are relative to the project's root, where npm runs its scripts. */
export function readPalette(file = 'sprites/palette.txt'): Colour[] {
  return parsePalette(readFileSync(file, 'utf8'), file);
}

export function readSprites(file: string, palette: readonly Colour[] = readPalette()): PixelSprite[] {
  return parseSprites(readFileSync(file, 'utf8'), file, palette);
}
