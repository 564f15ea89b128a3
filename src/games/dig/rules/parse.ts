import { isDate } from '../../../core/daily.ts';
import { lostLineBreaks, markupError, restoreAmpersands, soleLine } from '../../../core/garbled.ts';
import { LevelError } from '../../../core/level-error.ts';
import { MAX_TIP_LENGTH } from '../../../core/limits.ts';
import { parseMoveCount } from '../../../core/moves.ts';
import { splitPack } from '../../../core/pack.ts';
import { splitLines, type Line } from '../../../core/text-file.ts';
import { guessFileKind, wrongFile } from '../../file-kind.ts';
import { isJoined } from './joined-rows.ts';
import { TEXT_HEADERS, type Level } from './level.ts';
import { headerError, parseRows } from './parse-rows.ts';

const HEADER = /^\s*([a-z][\sa-z_-]*):(.*)$/i;
/** Keeps a row such as `OX:..` from being read as a header. */
const TILE_LETTERS = /^[ox\s]+$/i;
/** Some Markdown renderers join the first row to the header, where it would pass for a part of the title. */
const GLUED_ROW = /[^\s:]<p>([.#:*O/\\!X@ ]|&[lg]t;){3,128}$/;

/** Reads every level of a file, or throws a `LevelError`. An `unfinished` one may lack its player or exit. */
export function parsePack(file: string, { unfinished = false } = {}): Level[] {
  const lines = splitLines(file);
  try {
    const sole = soleLine(lines);
    if (sole && isJoined(sole.text, lines.length === 1))
      throw lostLineBreaks(sole, '. If it is one row, write . for its empty squares and end the line');
    // Skipped for the editor, where a title may contain anything.
    const glued = !unfinished && lines.find(({ text }) => GLUED_ROW.test(text));
    if (glued) throw markupError('bad-tile', glued)!;
    return splitPack(lines, 'write rows of tiles, such as @:*X').map((section) =>
      parseSection(section, unfinished),
    );
  } catch (error) {
    const kind = guessFileKind(lines);
    if (kind) throw wrongFile(kind, 'dig');
    throw (error instanceof LevelError && markupError(error.code, lines[error.line - 1]!)) || error;
  }
}

/** Reads a level file; of a pack, the first level. */
export function parseLevel(file: string): Level {
  return parsePack(file)[0]!;
}

function parseSection(lines: readonly Line[], unfinished: boolean): Level {
  const firstRow = lines.findIndex((line) => line.text !== '' && !matchHeader(line));
  if (firstRow < 0) {
    const problem = 'this header has no rows after it; add rows of tiles, with no line --- between';
    throw new LevelError('empty', lines[0]!.number, 1, problem);
  }
  return { ...parseHeader(lines.slice(0, firstRow)), rows: parseRows(lines.slice(firstRow), unfinished) };
}

function matchHeader({ text }: Line): { key: string; value: string } | undefined {
  // Some programs pad exported fields with control characters.
  const [, key, value = ''] = HEADER.exec(text.replace(/\p{Cc}/gu, ' ')) ?? [];
  return key && !TILE_LETTERS.test(key) ? { key: key.trim().toLowerCase(), value: value.trim() } : undefined;
}

function parseHeader(lines: readonly Line[]): Omit<Level, 'rows'> {
  const header: { -readonly [Key in keyof Omit<Level, 'rows'>]: Level[Key] } = { moveLimit: null };
  const seen = new Set<string>();
  for (const line of lines) {
    const field = matchHeader(line);
    if (!field) continue;
    const { key, value } = field;
    if (seen.has(key)) throw headerError(line, `"${key}" is given twice; remove one`);
    seen.add(key);
    const name = TEXT_HEADERS.find((known) => known === key);
    if (key === 'moves') header.moveLimit = parseCount(value, line, 'move limit') ?? null;
    else if (key === 'par') header.par = parseCount(value, line, key);
    else if (key === 'date') header.date = parseDate(value, line);
    else if (!name) {
      const remedy = 'use title, author, tip, hint, date, moves or par';
      throw headerError(line, `"${key.slice(0, 20)}" is no header; ${remedy}`);
    } else if (value) header[name] = restoreAmpersands(value);
    if ((name === 'tip' || name === 'hint') && Array.from(header[name] ?? '').length > MAX_TIP_LENGTH)
      throw headerError(line, `a ${name} has at most ${MAX_TIP_LENGTH} characters; shorten this one`);
  }
  return header;
}

function parseCount(value: string, line: Line, name: string): number | undefined {
  if (/^(none)?$/i.test(value)) return undefined;
  const count = parseMoveCount(value);
  if (count) return count;
  throw valueError(value, line, `${name}; write a whole number from 1`);
}

function parseDate(value: string, line: Line): string | undefined {
  // Word processors turn hyphens between numbers into dashes.
  const date = value.replace(/\p{Pd}/gu, '-');
  if (!date || isDate(date)) return date || undefined;
  throw valueError(value, line, 'date; write YYYY-MM-DD, such as 2027-03-25');
}

function valueError(value: string, line: Line, wanted: string): LevelError {
  const problem = `"${value.slice(0, 20)}" is no ${wanted}, or remove the line`;
  return new LevelError('bad-header', line.number, line.text.length - value.length + 1, problem);
}
