// Distinguishes words written on a screen from stray characters that were meant as tiles.
import type { Line } from '../../../core/text-file.ts';
import { COLUMNS } from './level.ts';
import { GLYPHS } from './tiles.ts';

/** Letters and punctuation, with single spaces between them. */
const PHRASE = /[\p{L}\p{M}\p{N}.,;'"‘’“”?!_()&]+( [\p{L}\p{M}\p{N}.,;'"‘’“”?!_()&]+)*/gu;
const WORD = /[\p{L}\p{N}]{2,}/gu;
/** Letters that are tiles here, in a port or in dig. A run of only these does not count as a word. */
const TILE_LETTERS = /^[CTAMSOXBEFWox0]+$/;

export const hasWords = (text: string): boolean =>
  (text.match(WORD) ?? []).some((word) => !TILE_LETTERS.test(word) && new Set(word).size > 1);

export interface Stray {
  readonly glyph: string;
  readonly x: number;
  readonly line: Line;
}

/** The squares that hold neither a tile nor a part of some words. */
export function findStrays(rows: readonly Line[]): Stray[] {
  return rows.flatMap((line) => {
    const unsigned = line.text
      .slice(0, 2 * COLUMNS)
      .replace(PHRASE, (phrase) => (hasWords(phrase) ? phrase.replace(/./gu, '#') : phrase));
    return Array.from(unsigned, (glyph, x) => ({ glyph, x, line })).filter(
      ({ glyph, x }) => x < COLUMNS && !GLYPHS.includes(glyph),
    );
  });
}

const IN_WANDERER_2020 = 'is a tile only in the port Wanderer2020';
const LATE = 'is a tile only in late versions of Wanderer, and is rock here';

const CAUSES: Readonly<Record<string, string>> = {
  '~': LATE,
  B: LATE,
  '.': "is an empty square in Ian Holyer's port and in dig, but rock here; write a space",
  E: `${IN_WANDERER_2020}, its edge, and is rock here; write #`,
  W: `${IN_WANDERER_2020}, an edge that wraps round, and is rock here`,
  F: `${IN_WANDERER_2020}, a kind of soil, and is rock here; write :`,
  o: 'is rock here; a boulder is a capital O',
  0: 'is rock here; a boulder is the letter O, not a zero',
  x: 'is rock here; an exit is a capital X',
};

export function explainStray(glyph: string): string {
  if (glyph === '\t') return 'a tab is one square of rock; write spaces for empty squares';
  if (/[–—…]/.test(glyph))
    return `"${glyph}" is rock here; an editor made it of hyphens or dots, so write them again`;
  return `"${glyph}" ${CAUSES[glyph] ?? `is no tile of Wanderer's, and is rock here; use a space or one of ${GLYPHS.slice(2)}`}`;
}
