// Dig in the level editor.
import type { Point, Size } from '../../core/geometry.ts';
import type { EditorMode } from '../../stage/editor-mode.ts';
import type { SceneListener } from '../../stage/scene.ts';
import { hasGlyph, lacksOf, MINE_BRUSHES, OUT_OF_SIGHT, paintRows } from '../../stage/tiles/brushes.ts';
import { generateMaze } from './generator/generate.ts';
import reviewer from './reviewer.ts?portable';
import { MAX_BOARD_SIDE, cellAt, createBoard, type DigState } from './rules/board.ts';
import { formatPack, type Level } from './rules/level.ts';
import { parsePack } from './rules/parse.ts';
import { digRules } from './rules/rules.ts';
import { DigScene } from './scene/scene.ts';
import { digSheet } from './scene/sheet.ts';
import search from './search.ts?portable';

const ERASER = { key: '.', label: 'Empty' };

const BRUSHES = [{ key: '#', label: 'Rock', sprite: 'rock' }, ...MINE_BRUSHES, ERASER];

const BLANK_ROWS = ['@:::::::::::', ...Array<string>(7).fill('::::::::::::'), ':::::::::::X'];

function resize(level: Level, { width, height }: Size): Level {
  const rowAt = (y: number) => (level.rows[y] ?? '').slice(0, width).padEnd(width, ':');
  return { ...level, rows: Array.from({ length: height }, (_, y) => rowAt(y)) };
}

function preview(level: Level): DigState {
  const board = createBoard(level.rows, level.moveLimit);
  if (!hasGlyph(level, '@')) board.player = cellAt(board, 0, OUT_OF_SIGHT);
  return board;
}

export const editing = {
  game: { rules: digRules, sheet: digSheet },
  scene: (listener: SceneListener<unknown>) => new DigScene(listener),
  search,
  generate: generateMaze,
  reviewer,
  brushes: BRUSHES,
  eraser: ERASER,
  fields: ['title', 'author', 'tip', 'hint', 'date', 'moveLimit', 'par'] as const,
  resizing: { longestSide: MAX_BOARD_SIDE, resize },
  extension: '.txt',
  blank: (): Level => ({ moveLimit: null, rows: BLANK_ROWS }),
  read: (file: string) => parsePack(file, { unfinished: true }),
  write: formatPack,
  sizeOf: ({ rows }: Level): Size => ({ width: rows[0]!.length, height: rows.length }),
  paint: (level: Level, squares: readonly Point[], { key }: { key: string }) =>
    paintRows(level, squares, key, key === '@' ? ERASER.key : undefined),
  describe: ({ rows }: Level, { x, y }: Point) => BRUSHES.find(({ key }) => key === rows[y]![x])!.label,
  lacks: lacksOf,
  preview,
} satisfies EditorMode;
