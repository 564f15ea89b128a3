import { LevelError } from './level-error.ts';
import { MAX_FILE_BYTES } from './limits.ts';

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

export function fileTooLarge(): LevelError {
  return new LevelError('too-large', 1, 1, 'the file is larger than 1 MB; split it into smaller packs');
}

/** Word writes a vertical tab for Shift+Enter, and a form feed for a new page. */
const LINE_END = /\r\r?\n|[\n\v\f\r\u0085\u2028\u2029]/;
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
/** Byte order marks, hints for line breaking, and the marks of direction that copying leaves behind. */
const INVISIBLES = /[\ufeff\u00ad\u200b\u2060\u200e\u200f\u202a-\u202e]/g;

/** Splits text into lines, dropping invisible marks and trailing blanks and normalising unusual spaces. */
export function splitLines(file: string): Line[] {
  if (file.length > MAX_FILE_BYTES) throw fileTooLarge();
  return file
    .replace(INVISIBLES, '')
    .replace(ODD_SPACES, ' ')
    .split(LINE_END)
    .map((text, index) => ({ text: text.trimEnd(), number: index + 1 }));
}

export function trimBlankLines(lines: readonly Line[]): readonly Line[] {
  const hasText = (line: Line) => line.text !== '';
  return lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1);
}

/** Joins lines with spaces, since a line break in a header's value would be parsed as a row of the board. */
export function oneLine(value: string): string {
  return splitLines(value)
    .map((line) => line.text)
    .join(' ');
}
