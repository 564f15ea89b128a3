// Splits a file into screens. Whitespace is trimmed with care: a blank line may be a row, and a space a square.
import type { LevelError } from '../../../core/level-error.ts';
import { SEPARATOR } from '../../../core/pack.ts';
import type { Line } from '../../../core/text-file.ts';
import { COLUMNS, ROWS } from './level.ts';
import { isLimit } from './limit.ts';
import { EXIT, GLYPHS, PLAYER } from './tiles.ts';

/** The parts of a screen, in whatever order its file had them. */
export interface Screen {
  readonly rows: readonly Line[];
  readonly title: string;
  readonly limit?: Line;
}

/** A warning: something that may not have been read as its author meant. */
export interface Doubt {
  readonly error: LevelError;
  /** Tiles were left out, so writing the screen back would lose them. */
  readonly lossy?: boolean;
}

const hasText = ({ text }: Line) => text !== '';
const trimEnd = (lines: readonly Line[]) => lines.slice(0, lines.findLastIndex(hasText) + 1);

/** The lines of each screen, from its first row on. */
export function splitScreens(lines: readonly Line[]): Line[][] {
  const sections: Line[][] = [[]];
  for (const line of outdent(trimEnd(lines))) {
    const section = sections.at(-1)!;
    // Hyphens are also tiles, so `---` separates screens only after the title line.
    if (section.length > ROWS && SEPARATOR.test(line.text)) sections.push([]);
    else section.push(line);
  }
  return sections
    .map(trimEnd)
    .filter((section, index) => (index === 0 ? section.length > 0 : !isFootnote(section)))
    .map(skipMargin);
}

function isFootnote(lines: readonly Line[]): boolean {
  const has = (glyph: string) => lines.some(({ text }) => text.includes(glyph));
  return lines.length < ROWS && !(has(PLAYER) && has(EXIT));
}

/** Removes the opening line break and the common indent that a screen gets inside a page's `<script>`. */
function outdent(lines: readonly Line[]): readonly Line[] {
  if (lines.length <= ROWS) return lines;
  const indent = lines
    .filter(hasText)
    .reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  const opensBlank = !hasText(lines[0]!);
  const overflows = lines.slice(0, ROWS).some(({ text }) => text.length > COLUMNS);
  if (indent === 0 || !(opensBlank || overflows)) return lines;
  return lines.slice(Number(opensBlank)).map((line) => ({ ...line, text: line.text.slice(indent) }));
}

/** Leading blank lines count as empty rows, unless that would push real rows down to where the title belongs. */
function skipMargin(lines: Line[]): Line[] {
  const tail = lines.slice(-1).some(isLimit) ? 2 : 1;
  const surplus = lines.length - ROWS - tail;
  const isRow = ({ text }: Line) => Array.from(text).every((glyph) => GLYPHS.includes(glyph));
  const pushed =
    surplus > 0 && !lines.slice(0, surplus).some(hasText) && lines.slice(ROWS, -tail).every(isRow);
  return pushed ? lines.slice(surplus) : lines;
}
