export const EMPTY = 0;
export const BOMB = 1;
export const PLAYER = 2;
export const SOIL = 3;
export const DIAMOND = 4;
export const EXIT = 5;
export const ROCK = 6;
/** `/` */
export const LOG_RISING = 7;
/** `\` */
export const LOG_FALLING = 8;
export const BOULDER = 9;
export const ARROW_LEFT = 10;
export const ARROW_RIGHT = 11;

/** One of the constants above. Their order makes the two tests below single comparisons. */
export type Tile = number;

/** The glyph of each tile, by its number. */
export const GLYPHS = '.!@:*X#/\\O<>';

/** Whether a boulder or an arrow can step into it. */
export const isOpen = (tile: Tile): boolean => tile <= PLAYER;

export const isRunner = (tile: Tile): boolean => tile >= BOULDER;
