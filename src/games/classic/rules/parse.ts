import { lostLineBreaks, restoreAmpersands, soleLine } from '../../../core/garbled.ts';
import { LevelError } from '../../../core/level-error.ts';
import { checkPackSize } from '../../../core/pack.ts';
import { splitLines, type Line } from '../../../core/text-file.ts';
import { guessFileKind, wrongFile, type FileKind } from '../../file-kind.ts';
import { explainStray, findStrays } from './lettering.ts';
import { COLUMNS, ROWS, UNTITLED, type Level } from './level.ts';
import { readLimit } from './limit.ts';
import { readPort } from './ports.ts';
import { splitScreens, type Doubt, type Screen } from './sections.ts';
import { readShape } from './shape.ts';
import { EMPTY, EXIT, FILLER, PLAYER } from './tiles.ts';

export interface ParsedLevel extends Level {
  readonly warnings: readonly string[];
}

const HEADER = /^(title|author|moves|name|time|limit)\s*:/i;
/** Always warned about: late versions of Wanderer read `~` and `B` as tiles even in a word, and a tab is no letter. */
const NEVER_LETTERING = ['~', 'B', '\t'];
const MOST_STRAY_WARNINGS = 5;
/** With fewer dots than this, they may be decoration and are not read as empty squares. */
const LEAST_DOTS_FOR_EMPTY = 10;

/**
 * Reads every screen of a file, or throws a `LevelError`. An `unfinished` one, which the editor will write
 * back, may lack its player, but may not have tiles that would be left out.
 */
export function parsePack(file: string, { unfinished = false } = {}): ParsedLevel[] {
  const lines = splitLines(file);
  const screens = splitScreens(lines);
  if (screens.length === 0) {
    throw new LevelError('empty', 1, 1, 'there is no screen here; write 16 rows of 40 tiles, then a title');
  }
  const kind = otherKind(lines);
  if (kind) throw wrongFile(kind, 'classic');
  checkOpening(lines);
  const ported = readPort(lines);
  if (ported) return [parseScreen(ported, [], unfinished)];
  checkPackSize(screens);
  return screens.map((screen) => {
    const doubts: Doubt[] = [];
    return parseScreen(readShape(screen, doubts), doubts, unfinished);
  });
}

/** Detects other kinds of file by their looks. Any character is valid on a screen, so parsing would not fail. */
function otherKind(lines: readonly Line[]): FileKind | undefined {
  const kind = guessFileKind(lines);
  // A first row such as `<T ` looks like a tag.
  if (kind === 'html' && !lines.some(({ text }) => /<\/[a-z]+>|<(html|!doctype|!DOCTYPE|HTML)/.test(text))) {
    return undefined;
  }
  return kind === 'classic' ? undefined : (kind ?? (isDigLevel(lines) ? 'dig' : undefined));
}

/** A dig level has only dig's tiles, and either a header or dots for empty squares. */
function isDigLevel(lines: readonly Line[]): boolean {
  const texts = lines.map(({ text }) => text.trim()).filter((text) => text !== '');
  const headed = /^(title|author|moves)\s*:/i.test(texts[0]!);
  if (headed) return !texts.some((text) => !HEADER.test(text) && /[=^+CTAMS]/.test(text));
  return (
    texts.some((text) => text.includes('.')) && texts.every((text) => /^([.#:*O<>/\\!X@]+|---+)$/.test(text))
  );
}

/** Refuses a file whose first line shows that it is not laid out as a screen. */
function checkOpening(lines: readonly Line[]): void {
  const first = lines.find(({ text }) => text !== '')!;
  // A full-width line is a row, whatever it spells.
  if (Array.from(first.text).length === COLUMNS) return;
  const opening = first.text.trim();
  if (/^(\[\s*)?\{\s*("\w+" *:|$)/.test(opening) && lines.some(({ text }) => /"\w+" *:/.test(text))) {
    const problem = `this is JSON, as some ports of Wanderer write; put its ${ROWS} rows in a plain text file`;
    throw new LevelError('other-port', first.number, 1, problem);
  }
  if (soleLine(lines) && opening.length > (opening.includes(EMPTY) ? COLUMNS : 2 * COLUMNS))
    throw lostLineBreaks(first);
  if (HEADER.test(opening)) {
    const problem = `a screen has no header; put its title on line ${ROWS + 1}, after the rows, and its limit below`;
    throw new LevelError('bad-header', first.number, 1, problem);
  }
}

function parseScreen(screen: Screen, doubts: Doubt[], unfinished: boolean): ParsedLevel {
  const warn = ({ number }: Line, x: number, problem: string) =>
    doubts.push({ error: new LevelError('bad-tile', number, x + 1, problem) });
  const first = screen.rows[0]!;
  const squares = Array.from({ length: ROWS }, (_, y) =>
    Array.from((screen.rows[y]?.text ?? '').slice(0, 2 * COLUMNS) + EMPTY.repeat(COLUMNS)).slice(0, COLUMNS),
  );
  let strays = findStrays(screen.rows);
  const dots = strays.filter(({ glyph }) => glyph === '.');
  if (dots.length >= LEAST_DOTS_FOR_EMPTY && !screen.rows.some(({ text }) => text.includes(EMPTY))) {
    for (const { x, line } of dots) squares[screen.rows.indexOf(line)]![x] = EMPTY;
    strays = strays.filter(({ glyph }) => glyph !== '.');
    warn(dots[0]!.line, dots[0]!.x, "dots are read as empty squares, as in Ian Holyer's port; write spaces");
  }
  const rows = squares.map((row) => row.join('').replaceAll(FILLER, EMPTY));
  const has = (glyph: string) => rows.some((row) => row.includes(glyph));
  if (!unfinished && !has(PLAYER)) {
    const problem = `this screen has no player; put an @ in its ${ROWS} rows of ${COLUMNS} tiles`;
    throw new LevelError('no-player', first.number, 1, problem);
  }
  const loss = unfinished && doubts.find(({ lossy }) => lossy);
  if (loss) throw loss.error;
  const moveLimit = readLimit(screen.limit, (error) => doubts.push({ error }));

  const odd = new Set([...NEVER_LETTERING.filter(has), ...strays.map(({ glyph }) => glyph)]);
  for (const glyph of [...odd].slice(0, MOST_STRAY_WARNINGS)) {
    const y = squares.findIndex((row) => row.includes(glyph));
    const { line, x } = strays.find((stray) => stray.glyph === glyph) ?? {
      line: screen.rows[y]!,
      x: squares[y]!.indexOf(glyph),
    };
    warn(line, x, explainStray(glyph));
  }
  if (!has(EXIT)) warn(first, 0, 'this screen has no exit, so it cannot be won; add an X');
  const title = restoreAmpersands(screen.title.trim());
  return {
    ...(!UNTITLED.test(title) && { title }),
    moveLimit,
    rows,
    warnings: doubts.map(({ error }) => error.message),
  };
}
