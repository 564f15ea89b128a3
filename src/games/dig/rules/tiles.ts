/** An index into `TILES`. A board keeps one byte for each, and nothing depends on their order. */
export type Tile = number;

/** A boulder or an arrow can move into it. */
export const OPEN = 1;
/** The player can always step onto it and live. */
export const WALKABLE = 2;
export const DIGGABLE = 4;
/** The player must get here to win. */
export const GOAL = 8;
/** It never moves, and nothing enters it. */
export const WALL = 16;
export const FALLS = 32;
export const FLIES_LEFT = 64;
export const FLIES_RIGHT = 128;
/** A runner is a tile that moves by itself: a boulder or an arrow. */
export const RUNNER = FALLS | FLIES_LEFT | FLIES_RIGHT;
/** It blocks the player. */
export const SOLID = WALL | RUNNER;

interface TileRow {
  /** Its character in a level file. */
  readonly glyph: string;
  readonly flags: number;
  /** Its key in `LOOKS`, in scene/looks.ts. */
  readonly sprite: string;
  /** The key of its spoken name in dig's strings. */
  readonly text: string;
}

export const TILES: TileRow[] = [];

const tile = (glyph: string, flags: number, sprite: string, text: string): Tile =>
  TILES.push({ glyph, flags, sprite, text }) - 1;

export const EMPTY = tile('.', OPEN | WALKABLE, 'open', 'thing.empty');
export const ROCK = tile('#', WALL, 'rock', 'thing.rock');
export const SOIL = tile(':', WALKABLE | DIGGABLE, 'soil', 'thing.soil');
export const DIAMOND = tile('*', WALKABLE | GOAL, 'diamond', 'thing.diamond');
export const BOULDER = tile('O', FALLS, 'boulder', 'thing.boulder');
export const ARROW_LEFT = tile('<', FLIES_LEFT, 'arrowLeft', 'say.arrowLeft');
export const ARROW_RIGHT = tile('>', FLIES_RIGHT, 'arrowRight', 'say.arrowRight');
export const LOG_RISING = tile('/', WALL, 'logRising', 'say.logRising');
export const LOG_FALLING = tile('\\', WALL, 'logFalling', 'say.logFalling');
export const BOMB = tile('!', OPEN, 'bomb', 'thing.bomb');
export const EXIT = tile('X', GOAL, 'exit', 'thing.exit');
// The player is drawn and described separately, so this tile looks and reads as empty.
export const PLAYER = tile('@', OPEN | WALKABLE, 'open', 'thing.empty');

/** The glyph of each tile. */
export const GLYPHS = TILES.map(({ glyph }) => glyph);

/** A typed array, because searches read it millions of times a second. */
const FLAGS = Uint16Array.from(TILES, ({ flags }) => flags);

export const flagsOf = (tile: Tile): number => FLAGS[tile]!;

/** Whether a tile has any of the flags. */
export const has = (tile: Tile, flags: number): boolean => (FLAGS[tile]! & flags) !== 0;

export const isOpen = (tile: Tile): boolean => has(tile, OPEN);

export const isRunner = (tile: Tile): boolean => has(tile, RUNNER);
