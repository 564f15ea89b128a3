// Dig in the level editor: an `EditorMode`.
import type { Point, Size } from '../../core/geometry.ts';
import { LevelError } from '../../core/level-error.ts';
import { MAX_PACK_LEVELS } from '../../core/limits.ts';
import { splitLines, trimBlankLines, type Line } from '../../core/text-file.ts';
import { dig } from './game.ts';
import { cellAt, createBoard, type DigState } from './rules/board.ts';
import { formatPack, MAX_BOARD_SIDE, type Level } from './rules/level.ts';
import { parseLevel, parsePack } from './rules/parse.ts';

const ERASER = { key: '.', label: 'Empty' };

/** A brush's key is its glyph. */
const BRUSHES = [
  { key: '#', label: 'Rock', sprite: 'rock' },
  { key: ':', label: 'Soil', sprite: 'soil' },
  { key: '*', label: 'Diamond', sprite: 'diamond' },
  { key: 'O', label: 'Boulder', sprite: 'boulder' },
  { key: '<', label: 'Left arrow', sprite: 'arrow', flipX: true },
  { key: '>', label: 'Right arrow', sprite: 'arrow' },
  { key: '/', label: 'Rising log', sprite: 'log' },
  { key: '\\', label: 'Falling log', sprite: 'log', flipX: true },
  { key: '!', label: 'Bomb', sprite: 'bomb' },
  { key: '@', label: 'Player', sprite: 'player', single: true },
  { key: 'X', label: 'Exit', sprite: 'exit', single: true },
  ERASER,
];

const BLANK_ROWS = ['@:::::::::::', ...Array<string>(7).fill('::::::::::::'), ':::::::::::X'];
/** The scene always draws a player, so a missing one stands on a row that no view reaches. */
const OUT_OF_SIGHT = 10_000;

const has = ({ rows }: Level, glyph: string) => rows.some((row) => row.includes(glyph));

function paint(level: Level, squares: readonly Point[], { key }: { key: string }): Level {
  const grid = level.rows.map((row) => Array.from(key === '@' ? row.replace('@', '.') : row));
  for (const { x, y } of key === '@' ? squares.slice(-1) : squares) grid[y]![x] = key;
  const rows = grid.map((row) => row.join(''));
  return squares.length === 0 || rows.every((row, y) => row === level.rows[y]) ? level : { ...level, rows };
}

function resize(level: Level, { width, height }: Size): Level {
  const rowAt = (y: number) => (level.rows[y] ?? '').slice(0, width).padEnd(width, ':');
  return { ...level, rows: Array.from({ length: height }, (_, y) => rowAt(y)) };
}

function preview(level: Level): DigState {
  const board = createBoard(level.rows, level.moveLimit);
  if (!has(level, '@')) board.player = cellAt(board, 0, OUT_OF_SIGHT);
  return board;
}

function isUnfinished(error: unknown): error is LevelError {
  return error instanceof LevelError && (error.code === 'no-player' || error.code === 'no-exit');
}

/** The game's reader refuses a level without a player or an exit, so such a file is read level by level. */
function read(file: string): Level[] {
  try {
    return parsePack(file);
  } catch (error) {
    // An unfinished level of 40 columns can pass for a Wanderer screen, but has nothing except tiles.
    const lookalike = error instanceof LevelError && error.code === 'wrong-mode';
    if (!isUnfinished(error) && !lookalike) throw error;
    const sections: Line[][] = [[]];
    for (const line of splitLines(file)) {
      if (/^\s*(---|[–—])[-–—]*$/.test(line.text)) sections.push([]);
      else sections.at(-1)!.push(line);
    }
    try {
      return sections.map(trimBlankLines).flatMap((lines) => (lines[0] ? [readSection(lines)] : []));
    } catch (later) {
      throw lookalike ? error : later;
    }
  }
}

function readSection(lines: readonly Line[]): Level {
  const texts = lines.map((line) => line.text);
  // The two levels after it keep the reader from taking this one for another game's.
  const parse = (own: string[]) => parseLevel([...own, '---', '@X', '---', '@X'].join('\n'));
  try {
    return parse(texts);
  } catch (error) {
    // Read again at its place in the file, it throws with the right line.
    if (!isUnfinished(error))
      return parse(
        Array<string>(lines[0]!.number - 1)
          .fill('')
          .concat(texts),
      );
    // The header and the tiles have passed by now, and the error points at the first row.
    const written = texts.slice(error.line - 1);
    const indent = Math.min(...written.filter(Boolean).map((text) => text.search(/\S/)));
    const rows = written.map((text) => text.slice(indent).replace(/^\s*\t\s*/, ''));
    const width = Math.max(...rows.map((row) => row.length));
    return {
      ...parse([...texts.slice(0, error.line - 1), '@X']),
      rows: rows.map((row) => row.toUpperCase().padEnd(width).replaceAll(' ', '.')),
    };
  }
}

export const digEditing = {
  game: dig,
  search: dig.search,
  brushes: BRUSHES,
  eraser: ERASER,
  fields: ['title', 'author', 'moveLimit'] as const,
  resizing: { longestSide: MAX_BOARD_SIDE, resize },
  mostLevels: MAX_PACK_LEVELS,
  extension: '.txt',
  blank: (): Level => ({ moveLimit: null, rows: BLANK_ROWS }),
  read,
  write: formatPack,
  sizeOf: ({ rows }: Level): Size => ({ width: rows[0]!.length, height: rows.length }),
  paint,
  describe: ({ rows }: Level, { x, y }: Point) => BRUSHES.find(({ key }) => key === rows[y]![x])!.label,
  lacks: (level: Level) => [
    ...(has(level, '@') ? [] : ['a player']),
    ...(has(level, 'X') ? [] : ['an exit']),
  ],
  preview,
};
