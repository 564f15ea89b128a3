import { guessFileKind, wrongFile, type FileKind } from '../../../core/file-kind.ts';
import { LevelError } from '../../../core/level-error.ts';
import { checkPackSize } from '../../../core/pack.ts';
import { splitLines, type Line } from '../../../core/text-file.ts';
import { COLUMNS, ROWS, type Level } from './level.ts';
import { splitScreens } from './sections.ts';
import { EMPTY, EXIT, FILLER, PLAYER } from './tiles.ts';

export interface ParsedLevel extends Level {
  readonly warnings: readonly string[];
}

/** Tiles that late versions of Wanderer added. */
const LATE_TILES = ['~', 'B'];
const UNTITLED = /^(#*|=*)$/;
const UNPARTED = 'the rest is ignored; to start another screen, put a line --- after the title or limit';

/** Reads every screen of a file, or throws a `LevelError`. An `unfinished` one may lack its player. */
export function parsePack(file: string, { unfinished = false } = {}): ParsedLevel[] {
  const lines = splitLines(file);
  const screens = splitScreens(lines);
  if (screens.length === 0) {
    throw new LevelError('empty', 1, 1, 'there is no screen here; write 16 rows of 40 tiles, then a title');
  }
  const kind = otherKind(lines);
  if (kind) throw wrongFile(kind, 'classic');
  checkPackSize(screens);
  return screens.map((screen) => parseScreen(screen, unfinished));
}

/** Any character may stand on a screen, so other files are known by their looks, not by failing to load. */
function otherKind(lines: readonly Line[]): FileKind | undefined {
  const kind = guessFileKind(lines);
  // A first row such as `<T ` looks like a tag.
  if (kind === 'html' && !lines.some(({ text }) => /<\/[a-z]+>|<(html|!doctype|!DOCTYPE|HTML)/.test(text))) {
    return undefined;
  }
  return kind === 'classic' ? undefined : (kind ?? (isDigLevel(lines) ? 'dig' : undefined));
}

/** It opens with a header, or has nothing but dig's tiles, with dots for empty. */
function isDigLevel(lines: readonly Line[]): boolean {
  const texts = lines.map(({ text }) => text.trim()).filter((text) => text !== '');
  if (/^(title|author|moves)\s*:/i.test(texts[0]!)) return true;
  return (
    texts.some((text) => text.includes('.')) && texts.every((text) => /^([.#:*O<>/\\!X@]+|---+)$/.test(text))
  );
}

function parseScreen(lines: readonly Line[], unfinished: boolean): ParsedLevel {
  const rows = Array.from({ length: ROWS }, (_, y) =>
    Array.from((lines[y]?.text ?? '').slice(0, 2 * COLUMNS) + EMPTY.repeat(COLUMNS))
      .slice(0, COLUMNS)
      .join('')
      .replaceAll(FILLER, EMPTY),
  );
  const has = (glyph: string) => rows.some((row) => row.includes(glyph));
  const firstLine = lines[0]!.number;
  if (!unfinished && !has(PLAYER)) {
    const problem = `this screen has no player; put an @ in its ${ROWS} rows of ${COLUMNS} tiles`;
    throw new LevelError('no-player', firstLine, 1, problem);
  }
  const warnAt = (x: number, y: number, problem: string) => [
    `line ${firstLine + y}, column ${x + 1}: ${problem}`,
  ];
  const warn = (glyph: string, problem: string) => {
    const y = rows.findIndex((row) => row.includes(glyph));
    return y < 0 ? [] : warnAt(rows[y]!.indexOf(glyph), y, problem);
  };
  const title = lines[ROWS]?.text.trim() ?? '';
  const limit = Number.parseInt(lines[ROWS + 1]?.text ?? '', 10);
  return {
    ...(!UNTITLED.test(title) && { title }),
    moveLimit: limit > 0 && Number.isSafeInteger(limit) ? limit : null,
    rows,
    warnings: [
      ...LATE_TILES.flatMap((glyph) =>
        warn(glyph, `"${glyph}" is a tile only in late versions of Wanderer, and is rock here`),
      ),
      ...(lines.length >= 2 * ROWS ? warnAt(0, ROWS + 2, UNPARTED) : []),
      ...warn('\t', 'a tab is one square of rock; write spaces for empty squares'),
      ...(has(EXIT) ? [] : warnAt(0, 0, 'this screen has no exit, so it cannot be won; add an X')),
    ],
  };
}
