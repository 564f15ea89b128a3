// Classic in the level editor.
import type { Point } from '../../core/geometry.ts';
import type { EditorMode } from '../../stage/editor-mode.ts';
import type { SceneListener } from '../../stage/scene.ts';
import { hasGlyph, lacksOf, MINE_BRUSHES, OUT_OF_SIGHT, paintRows } from '../../stage/tiles/brushes.ts';
import { cellAt, createBoard, type ClassicState } from './rules/board.ts';
import { COLUMNS, formatPack, ROWS, type Level } from './rules/level.ts';
import { parsePack } from './rules/parse.ts';
import { classicRules } from './rules/rules.ts';
import * as tile from './rules/tiles.ts';
import { ClassicScene } from './scene/scene.ts';
import { classicSheet } from './scene/sheet.ts';

const ERASER = { key: '.', label: 'Empty' };

const BRUSHES = [
  { key: tile.ROCK, label: 'Rock', sprite: 'rock' },
  { key: tile.WALL, label: 'Wall', sprite: 'bricks' },
  ...MINE_BRUSHES,
  { key: tile.BALLOON, label: 'Balloon', sprite: 'balloon' },
  { key: tile.CAPSULE, label: 'Time capsule', sprite: 'capsule' },
  { key: tile.TELEPORT, label: 'Teleport', sprite: 'teleport' },
  { key: tile.ARRIVAL, label: 'Arrival', sprite: 'arrival', single: true },
  { key: tile.MONSTER, label: 'Monster', sprite: 'monster', single: true },
  { key: tile.BABY, label: 'Baby monster', sprite: 'baby' },
  { key: tile.CAGE, label: 'Cage', sprite: 'cage' },
  ERASER,
];

const ONE_OF_A_KIND = [tile.PLAYER, tile.ARRIVAL, tile.MONSTER];
const soil = (length: number) => tile.SOIL.repeat(length);
const BLANK_ROWS = [
  tile.PLAYER + soil(COLUMNS - 1),
  ...Array<string>(ROWS - 2).fill(soil(COLUMNS)),
  soil(COLUMNS - 1) + tile.EXIT,
];

function paint(level: Level, squares: readonly Point[], { key }: { key: string }): Level {
  const glyph = key === ERASER.key ? tile.EMPTY : key;
  return paintRows(level, squares, glyph, ONE_OF_A_KIND.includes(key) ? tile.EMPTY : undefined);
}

function describe({ rows }: Level, { x, y }: Point): string {
  const glyph = Array.from(rows[y]!)[x]!;
  if (!tile.GLYPHS.includes(glyph)) return `Lettering ${glyph}`;
  return (BRUSHES.find(({ key }) => key === glyph) ?? ERASER).label;
}

function preview(level: Level): ClassicState {
  const board = createBoard(level);
  if (!hasGlyph(level, tile.PLAYER)) board.player = cellAt(0, OUT_OF_SIGHT);
  return board;
}

export const editing = {
  game: { rules: classicRules, sheet: classicSheet },
  scene: (listener: SceneListener<unknown>) => new ClassicScene(listener),
  brushes: BRUSHES,
  eraser: ERASER,
  fields: ['title', 'moveLimit'] as const,
  extension: '.txt',
  blank: (): Level => ({ moveLimit: null, rows: BLANK_ROWS }),
  read: (file: string): Level[] => parsePack(file, { unfinished: true }),
  write: formatPack,
  sizeOf: () => ({ width: COLUMNS, height: ROWS }),
  paint,
  describe,
  lacks: lacksOf,
  preview,
} satisfies EditorMode;
