import { guessFileKind, type FileKind } from '../../../core/file-kind.ts';
import { LevelError, type LevelErrorCode } from '../../../core/level-error.ts';
import { splitPack } from '../../../core/pack.ts';
import { splitLines, type Line } from '../../../core/text-file.ts';
import type { Level } from './level.ts';
import { headerError, parseRows } from './parse-rows.ts';

const HEADER = /^\s*([a-z][\sa-z_-]*):(.*)$/i;
/** What a row such as `OX:..` has before its colon. */
const TILE_LETTERS = /^[ox\s]+$/i;

const OTHER_FILES: Record<FileKind, [LevelErrorCode, string]> = {
  classic: ['wrong-mode', 'this is a Wanderer screen, which belongs to mode="classic", not to dig'],
  slide: ['wrong-mode', 'this is a TOML level, which belongs to mode="slide", not to dig'],
  html: ['not-a-level', 'this is a web page, not a level; use the address of the plain text file'],
  'rich-text': ['not-a-level', 'this is rich text; save the level as plain text'],
  binary: ['not-a-level', 'this is not a text file; save the level as plain text'],
};

/** Reads every level of a file, or throws a `LevelError`. An `unfinished` one may lack its player or exit. */
export function parsePack(file: string, { unfinished = false } = {}): Level[] {
  const lines = splitLines(file);
  try {
    return splitPack(lines, 'write rows of tiles, such as @:*X').map((section) =>
      parseSection(section, unfinished),
    );
  } catch (error) {
    const kind = guessFileKind(lines);
    if (!kind) throw error;
    const [code, problem] = OTHER_FILES[kind];
    throw new LevelError(code, 1, 1, problem);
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
  // Exports pad their fields with control characters.
  const [, key, value = ''] = HEADER.exec(text.replace(/\p{Cc}/gu, ' ')) ?? [];
  return key && !TILE_LETTERS.test(key) ? { key: key.trim().toLowerCase(), value: value.trim() } : undefined;
}

function parseHeader(lines: readonly Line[]): Omit<Level, 'rows'> {
  const header: { title?: string; author?: string; moveLimit: number | null } = { moveLimit: null };
  const seen = new Set<string>();
  for (const line of lines) {
    const field = matchHeader(line);
    if (!field) continue;
    const { key, value } = field;
    if (seen.has(key)) throw headerError(line, `"${key}" is given twice; remove one`);
    seen.add(key);
    if (key === 'moves') header.moveLimit = parseMoveLimit(value, line);
    else if (key !== 'title' && key !== 'author') {
      throw headerError(line, `"${key.slice(0, 20)}" is no header; use title, author or moves`);
    } else if (value) header[key] = value;
  }
  return header;
}

function parseMoveLimit(value: string, line: Line): number | null {
  if (/^(none)?$/i.test(value)) return null;
  if (/^\d{1,15}$/.test(value) && Number(value) > 0) return Number(value);
  const problem = `"${value.slice(0, 20)}" is no move limit; write a whole number from 1, or remove the line`;
  throw new LevelError('bad-header', line.number, line.text.length - value.length + 1, problem);
}
