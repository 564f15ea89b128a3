// Dig in the level editor: an `EditorMode`.
import type { Point, Size } from '../../core/geometry.ts';

import { MAX_PACK_LEVELS } from '../../core/limits.ts';
import { searchOf } from '../../stage/game.ts';
import { dig } from './game.ts';
import { cellAt, createBoard, type DigState } from './rules/board.ts';
import { formatPack, MAX_BOARD_SIDE, type Level } from './rules/level.ts';
import { parsePack } from './rules/parse.ts';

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

export const digEditing = {
  game: dig,
  search: searchOf(dig)?.search,
  brushes: BRUSHES,
  eraser: ERASER,
  fields: ['title', 'author', 'moveLimit'] as const,
  resizing: { longestSide: MAX_BOARD_SIDE, resize },
  mostLevels: MAX_PACK_LEVELS,
  extension: '.txt',
  blank: (): Level => ({ moveLimit: null, rows: BLANK_ROWS }),
  read: (file: string) => parsePack(file, { unfinished: true }),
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
