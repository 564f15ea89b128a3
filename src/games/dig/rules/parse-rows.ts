import { LevelError } from '../../../core/level-error.ts';
import type { Line } from '../../../core/text-file.ts';
import { MAX_BOARD_SIDE } from './board.ts';
import { KNOWN_HEADER } from './level.ts';
import { GLYPHS } from './tiles.ts';

/** A line with its indentation dropped. */
interface Row extends Line {
  readonly indent: number;
}

/** A space is an empty square too, and letters may be in lower case. */
const NOT_A_TILE = new RegExp(`[^ ${GLYPHS.join('').replace(/[\\\]^-]/g, '\\$&')}]`, 'iu');

/** Likely causes of a stray character: a pattern for the character, one for its row, and the remedy. */
const REMEDIES: readonly (readonly [RegExp, RegExp | null, string])[] = [
  [/\t/, /^\s+\S[^\t]*$/, 'indent all rows alike'],
  [/[\t,;"]/, null, 'write the tiles side by side, with . for an empty square'],
  [/…/, null, 'an editor made it of three dots, so write ... again'],
  [/0/, null, 'a boulder is the letter O, not a zero'],
  [/[-=_]/, /^[-=_ ]+$/, 'the line between levels is ---'],
  [/[tahmp]/i, /^\s*(title|author|tip|hint|moves|par)\s*=/i, 'a header has a colon, as in moves: 30'],
  [/\p{L}/u, /(?![ox])\p{L}{3}/iu, 'words go in a header, such as title: First steps'],
];

export function headerError({ text, number }: Line, problem: string): LevelError {
  return new LevelError('bad-header', number, text.search(/\S/) + 1, problem);
}

/** Checks the rows of one level, and returns them as a clean rectangle. */
export function parseRows(lines: readonly Line[], unfinished: boolean): string[] {
  const surplus = lines[MAX_BOARD_SIDE];
  if (surplus) {
    const problem = `a level has at most ${MAX_BOARD_SIDE} rows; remove some, or put a line --- between levels`;
    throw new LevelError('too-large', surplus.number, 1, problem);
  }
  const rows = dropIndentation(lines);
  rows.forEach(checkTiles);
  checkSpacing(rows);
  checkPlayerAndExit(rows, unfinished);
  const width = Math.max(...rows.map((row) => row.text.length));
  return rows.map((row) => row.text.toUpperCase().padEnd(width).replaceAll(' ', '.'));
}

function dropIndentation(lines: readonly Line[]): Row[] {
  const written = lines.map((line) => line.text).filter((text) => text !== '');
  const indents = written.map((text) => text.slice(0, text.search(/\S/)));
  const first = indents[0] ?? '';
  let shared = 0;
  while (shared < first.length && indents.every((indent) => indent[shared] === first[shared])) shared++;

  // With mixed tabs and spaces the indent is ambiguous, but rows of equal length can line up in only one way.
  const mixed = indents.some((indent) => indent.includes('\t', shared));
  const alignByLength = mixed && new Set(written.map((text) => text.trimStart().length)).size === 1;
  return lines.map(({ text, number }) => {
    const indent = alignByLength ? text.length - text.trimStart().length : shared;
    return { text: text.slice(indent), number, indent };
  });
}

function checkTiles({ text, number, indent }: Row): void {
  if (KNOWN_HEADER.test(text)) {
    const problem = 'a header goes above the rows; move it up, or put a line --- before it';
    throw headerError({ text: ' '.repeat(indent) + text, number }, problem);
  }
  const stranger = NOT_A_TILE.exec(text);
  if (stranger)
    throw new LevelError('bad-tile', number, indent + stranger.index + 1, explain(stranger[0], text));
  if (text.length > MAX_BOARD_SIDE) {
    const problem = `a row has at most ${MAX_BOARD_SIDE} squares; shorten this one`;
    throw new LevelError('too-large', number, indent + MAX_BOARD_SIDE + 1, problem);
  }
}

function explain(character: string, row: string): string {
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  const unseen = character === '\t' ? 'a tab' : `the unseen character U+${code}`;
  const shown = /[\p{C}\p{M}\p{Z}]/u.test(character) ? unseen : `"${character}"`;
  const remedy = REMEDIES.find(([strangers, sign]) => strangers.test(character) && (sign?.test(row) ?? true));
  return `${shown} is no tile; ${remedy?.[2] ?? `use one of ${GLYPHS.join(' ')}`}`;
}

/** Pasting can add a blank line after each row. Reading those as empty rows would silently change the level. */
function checkSpacing(rows: readonly Row[]): void {
  if (rows.length > 5 && rows.every((row, index) => (row.text === '') === (index % 2 === 1))) {
    const problem = 'every other line is blank; remove those lines, or write . for an empty row';
    throw new LevelError('bad-tile', rows[1]!.number, 1, problem);
  }
}

function checkPlayerAndExit(rows: readonly Row[], unfinished: boolean): void {
  const firstLine = rows[0]!.number;
  const [player, second] = rows.flatMap(({ text, number, indent }) =>
    Array.from(text.matchAll(/@/g), ({ index }) => ({ line: number, column: indent + index + 1 })),
  );
  if (!player && !unfinished)
    throw new LevelError('no-player', firstLine, 1, 'this level has no player; add one @');
  if (player && second) {
    const problem = `there is a player on line ${player.line} already; keep one @, or put a line --- between levels`;
    throw new LevelError('many-players', second.line, second.column, problem);
  }
  if (!unfinished && !rows.some((row) => /x/i.test(row.text))) {
    throw new LevelError('no-exit', firstLine, 1, 'this level has no exit; add an X');
  }
}
