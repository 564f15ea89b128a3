// Slide in the level editor.
import type { Point, Size } from '../../core/geometry.ts';
import type { EditorMode } from '../../stage/editor-mode.ts';
import type { SceneListener } from '../../stage/scene.ts';
import { blockOn, BRUSHES, ERASER, portalOn } from './brushes.ts';
import { cellAt, createBoard, GONE } from './rules/board.ts';
import { formatPack } from './rules/document.ts';
import { blockOf, FAST, hasOpenGoal, KINDS, MAX_BOARD_SIDE, PIER, total, type Level } from './rules/level.ts';
import { parsePack } from './rules/parse.ts';
import { slideRules } from './rules/rules.ts';
import { SlideScene } from './scene/scene.ts';
import { slideSheet } from './scene/sheet.ts';
import search from './search.ts?portable';
import { strings } from './strings.ts';
import { portalName, thingOf } from './things.ts';

function resize(level: Level, size: Size): Level {
  const fits = ({ x, y }: Point) => cellAt(size, x, y) !== GONE;
  const blocks = level.blocks.filter(({ at }) => fits(at));
  const portals = level.portals.filter(({ ends }) => ends.every(fits));
  return { ...level, width: size.width, height: size.height, blocks, portals };
}

function describe(level: Level, square: Point): string {
  const [block, portal] = [blockOn(level, square), portalOn(level, square)];
  if (!block) return portal ? `whirlpool ${portalName(level.portals.indexOf(portal))}` : 'water';
  const { passable, slide, bounce, agents, goal } = block;
  const details = [
    passable && slide > 0 && slide < FAST && `slides ${slide}`,
    bounce > 0 && bounce < FAST && `bounces ${bounce}`,
    agents > 0 && `miners: ${agents}`,
    goal > 0 && `flag for ${goal}`,
  ];
  return [strings[`slide.thing.${thingOf(block)}`], ...details].filter(Boolean).join(', ');
}

function lacks({ blocks }: Level): string[] {
  if (total(blocks, 'goal') === 0) return total(blocks, 'agents') === 0 ? ['a miner', 'a flag'] : ['a flag'];
  if (total(blocks, 'agents') === 0) return ['a miner'];
  return hasOpenGoal(blocks) ? [] : ['a flag that is still to be reached'];
}

export const editing = {
  game: { rules: slideRules, sheet: slideSheet },
  scene: (listener: SceneListener<unknown>) => new SlideScene(listener, { armed: false }),
  search,
  brushes: BRUSHES,
  eraser: ERASER,
  fields: ['title', 'author', 'tip', 'date', 'moveLimit', 'par'] as const,
  resizing: { longestSide: MAX_BOARD_SIDE, resize },
  extension: '.toml',
  blank: (): Level => ({
    moveLimit: null,
    width: 9,
    height: 7,
    blocks: [blockOf(KINDS.basic, { x: 1, y: 3 }, 1), blockOf(PIER, { x: 7, y: 3 }, 0, 1)],
    portals: [],
  }),
  read: (file: string) => parsePack(file, 'unfinished'),
  write: formatPack,
  sizeOf: ({ width, height }: Level): Size => ({ width, height }),
  paint: (level: Level, squares: readonly Point[], { key }: { key: string }) =>
    squares.reduce(BRUSHES.find((brush) => brush.key === key)!.apply, level),
  describe,
  lacks,
  preview: createBoard,
} satisfies EditorMode;
