import { LevelError, WrongMode } from '../core/level-error.ts';
import { SEPARATOR } from '../core/pack.ts';
import type { Line } from '../core/text-file.ts';

export type FileKind = 'dig' | 'slide' | 'classic' | 'html' | 'rich-text' | 'binary';

const OTHER_MODES = { dig: 'a dig level', slide: 'a TOML level', classic: 'a Wanderer screen' };
const NOT_LEVELS = {
  html: 'this is a web page, not a level; use the address of the plain text file',
  'rich-text': 'this is rich text; save the level as plain text',
  binary:
    'this is not a text file, or is UTF-16 with no byte order mark; save the level as plain text in UTF-8',
};

/** The error for a file of some `kind` that was given to `mode`. */
export function wrongFile(kind: FileKind, mode: string): LevelError {
  return kind === 'dig' || kind === 'slide' || kind === 'classic'
    ? new WrongMode(kind, `this is ${OTHER_MODES[kind]}, which belongs to mode="${kind}", not to ${mode}`)
    : new LevelError('not-a-level', 1, 1, NOT_LEVELS[kind]);
}

const WANDERER_ROWS = 16;
const WANDERER_COLUMNS = 40;

/** Recognises files that are often given to the wrong reader, so that an error can say what they are. */
export function guessFileKind(lines: readonly Line[]): FileKind | undefined {
  const some = (pattern: RegExp) => lines.some((line) => pattern.test(line.text));
  const opening = lines.find((line) => line.text !== '')?.text.trimStart() ?? '';
  if (lines.some((line) => line.text.includes('\0'))) return 'binary';
  if (opening.startsWith('{\\rtf')) return 'rich-text';
  // A level mangled by Markdown is not a web page. The mode's own parser reports that case.
  if (/^<(p|pre|h\d|blockquote)>/.test(opening) && some(/@|dimension\s*=/)) return undefined;
  // A row of tiles may open with <OXO> or <!, so a tag has to start with some other letter.
  if (/^<(!doctype|!--|\?xml|(?![ox])[a-z]+\d?[\s>])/i.test(opening)) return 'html';
  if (some(/^\s*(\[\[\s*(block|portal)\s*\]\]|dimension\s*=)/i)) return 'slide';
  // Ports of Wanderer open with the board's size.
  if (/^\d+( *x *| +\d+ +)\d+$/i.test(opening) && lines.length > WANDERER_ROWS) return 'classic';
  const end = lines.findIndex(({ text }, index) => index >= WANDERER_ROWS && SEPARATOR.test(text));
  return isWandererScreen(end < 0 ? lines : lines.slice(0, end)) ? 'classic' : undefined;
}

/** Sixteen rows, then a title or a row of rock, then perhaps a move limit. */
function isWandererScreen(lines: readonly Line[]): boolean {
  const rows = lines.slice(0, WANDERER_ROWS).map((line) => line.text);
  const rest = lines.slice(WANDERER_ROWS).filter((line) => line.text !== '');
  return (
    rest.length >= 1 &&
    rest.length <= 2 &&
    /^$|\d/.test(rest[1]?.text ?? '') &&
    Math.max(...rows.map((row) => row.length)) === WANDERER_COLUMNS &&
    // A dig level of the same size has a header or dots. Only Wanderer ends rows with a hyphen.
    (rows.some((row) => /^.{39}-$/.test(row)) || !rows.some((row) => /\.|^\s*[a-z]{5,}\s*:/i.test(row)))
  );
}
