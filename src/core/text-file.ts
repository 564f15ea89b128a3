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

/** Reads UTF-8, UTF-16 and Notepad's "ANSI", with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return decode('utf-16le', bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return decode('utf-16be', bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decode('windows-1252', bytes);
  }
}

function decode(encoding: string, bytes: Uint8Array): string {
  // Streaming avoids a shortcut in some versions of Node that mistakes Windows-1252 for Latin-1.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Word writes a vertical tab for Shift+Enter, and a form feed for a new page. */
const LINE_END = /\r\r?\n|[\n\v\f\r\u0085\u2028\u2029]/;
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
/** Byte order marks, hints for line breaking, and the marks of direction that copying leaves behind. */
const INVISIBLES = /[\ufeff\u00ad\u200b\u2060\u200e\u200f\u202a-\u202e]/g;

/** Splits text into lines without what editors add: marks, odd spaces and trailing blanks. */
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

/** A line break in a header would start a row. */
export function oneLine(value: string): string {
  return splitLines(value)
    .map((line) => line.text)
    .join(' ');
}

/** Cuts down what a message quotes. */
export const shorten = (text: string, most = 24): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;
