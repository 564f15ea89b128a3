import { LevelError } from '../../../core/level-error.ts';
import type { Line } from '../../../core/text-file.ts';
import { MAX_BOARD_SIDE } from './level.ts';

/** A line with its indentation dropped. */
interface Row extends Line {
  readonly indent: number;
}

const NOT_A_TILE = /[^ .#:*Oo<>/\\!Xx@]/u;

/** Checks the rows of one level, and returns them as a clean rectangle. */
export function parseRows(lines: readonly Line[]): string[] {
  const surplus = lines[MAX_BOARD_SIDE];
  if (surplus) {
    const problem = `a level has at most ${MAX_BOARD_SIDE} rows; remove some, or put a line --- between levels`;
    throw new LevelError('too-large', surplus.number, 1, problem);
  }
  const rows = dropIndentation(lines);
  rows.forEach(checkTiles);
  checkPlayerAndExit(rows);
  const width = Math.max(...rows.map((row) => row.text.length));
  return rows.map((row) => row.text.toUpperCase().padEnd(width).replaceAll(' ', '.'));
}

function dropIndentation(lines: readonly Line[]): Row[] {
  const written = lines.map((line) => line.text).filter((text) => text !== '');
  const indents = written.map((text) => text.slice(0, text.search(/\S/)));
  const first = indents[0] ?? '';
  let shared = 0;
  while (shared < first.length && indents.every((indent) => indent[shared] === first[shared])) shared++;

  // A tab has no width to measure against spaces, but rows of equal length can line up in one way only.
  const mixed = indents.some((indent) => indent.includes('\t', shared));
  const alignByLength = mixed && new Set(written.map((text) => text.trimStart().length)).size === 1;
  return lines.map(({ text, number }) => {
    const indent = alignByLength ? text.length - text.trimStart().length : shared;
    return { text: text.slice(indent), number, indent };
  });
}

function checkTiles({ text, number, indent }: Row): void {
  const stranger = NOT_A_TILE.exec(text);
  if (stranger) throw new LevelError('bad-tile', number, indent + stranger.index + 1, explain(stranger[0]));
  if (text.length > MAX_BOARD_SIDE) {
    const problem = `a row has at most ${MAX_BOARD_SIDE} squares; shorten this one`;
    throw new LevelError('too-large', number, indent + MAX_BOARD_SIDE + 1, problem);
  }
}

function explain(character: string): string {
  if (character === '\t') return 'a tab is no tile; indent all rows alike, and write . for an empty square';
  if (character === '…') return '"…" is no tile; an editor made it of three dots, so write ... again';
  if (character === '0') return '"0" (zero) is no tile; a boulder is the letter O';
  if (character === '&') return '"&" is no tile; write the arrows as < and >, not as &lt; and &gt;';
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  const shown = /\p{C}/u.test(character) ? `the unseen character U+${code}` : `"${character}"`;
  return `${shown} is no tile; use one of . # : * O < > / \\ ! X @`;
}

function checkPlayerAndExit(rows: readonly Row[]): void {
  const firstLine = rows[0]!.number;
  const [player, second] = rows.flatMap(({ text, number, indent }) =>
    Array.from(text.matchAll(/@/g), ({ index }) => ({ line: number, column: indent + index + 1 })),
  );
  if (!player) throw new LevelError('no-player', firstLine, 1, 'this level has no player; add one @');
  if (second) {
    const problem = `there is a player on line ${player.line} already; keep one @, or put a line --- between levels`;
    throw new LevelError('many-players', second.line, second.column, problem);
  }
  if (!rows.some((row) => /x/i.test(row.text))) {
    throw new LevelError('no-exit', firstLine, 1, 'this level has no exit; add an X');
  }
}
