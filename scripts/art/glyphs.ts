import type { Point } from './outline.ts';
import { readStencils } from './stencils.ts';

/** Ink from x = 0, with y counted down from the top of a capital. */
export type Glyph = readonly Point[];

export const CAP_HEIGHT = 7;
export const X_HEIGHT = 5;

const ACCENTED = 'àáâãäåçèéêëìíîïñòóôõöùúûüýÿćńśźż';
/** The drawings of Unicode's combining marks. */
const ACCENTS: Record<string, string> = {
  '\u0300': 'grave',
  '\u0301': 'acute',
  '\u0302': 'circumflex',
  '\u0303': 'tilde',
  '\u0307': 'dot',
  '\u0308': 'diaeresis',
  '\u030a': 'ring',
  '\u0327': 'cedilla',
};

export const widthOf = (glyph: Glyph): number => Math.max(...glyph.map(([x]) => x + 1));

const shift = (glyph: Glyph, right: number, down: number): Glyph =>
  glyph.map(([x, y]) => [x + right, y + down]);

const flushLeft = (glyph: Glyph): Glyph => shift(glyph, -Math.min(...glyph.map(([x]) => x)), 0);

/** A capital gives up its second row, so that its accent stands clear of it and within the line. */
const squat = (glyph: Glyph): Glyph => glyph.filter(([, y]) => y !== 1).map(([x, y]) => [x, Math.max(y, 1)]);

function addAccent(letter: string, base: Glyph, accent: Glyph): Glyph {
  const rises = letter === letter.toUpperCase() && accent.every(([, y]) => y < CAP_HEIGHT);
  const body = rises ? squat(base) : base.filter(([, y]) => letter !== 'i' || y >= CAP_HEIGHT - X_HEIGHT);
  const centring = Math.floor((widthOf(base) - widthOf(accent)) / 2);
  return flushLeft([...shift(accent, centring, rises ? -2 : -1), ...body]);
}

/** Every character that has ink: those drawn in `file`, and the accented letters made from them. */
export function readGlyphs(file = 'sprites/font.txt'): Map<string, Glyph> {
  const stencils = readStencils(file);
  const drawing = (name: string): Glyph => {
    const stencil = stencils.get(name);
    if (!stencil) throw new Error(`${file}: "${name}" is needed for an accented letter, but is not drawn`);
    return flushLeft(stencil.pixels);
  };
  const glyphs = new Map<string, Glyph>();
  for (const [name, { pixels }] of stencils) if (name.length === 1) glyphs.set(name, flushLeft(pixels));
  for (const character of ACCENTED + ACCENTED.toUpperCase()) {
    const [letter, mark] = character.normalize('NFD');
    const base = drawing(letter!);
    const accent = ACCENTS[mark!]!;
    const isNarrow = widthOf(base) % 2 === 1 && stencils.has(`narrow-${accent}`);
    glyphs.set(character, addAccent(letter!, base, drawing(isNarrow ? `narrow-${accent}` : accent)));
  }
  return glyphs;
}
