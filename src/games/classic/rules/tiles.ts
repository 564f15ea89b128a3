import type { Direction } from '../../../core/geometry.ts';

// A tile is its glyph in a screen file.
export const EMPTY = ' ';
export const WALL = '#';
export const ROCK = '=';
export const SOIL = ':';
export const DIAMOND = '*';
export const CAPSULE = 'C';
export const SLOPE_RISING = '/';
export const SLOPE_FALLING = '\\';
export const BOULDER = 'O';
export const ARROW_LEFT = '<';
export const ARROW_RIGHT = '>';
export const BALLOON = '^';
export const BOMB = '!';
export const TELEPORT = 'T';
export const ARRIVAL = 'A';
export const MONSTER = 'M';
export const BABY = 'S';
export const CAGE = '+';
export const PLAYER = '@';
export const EXIT = 'X';

/** Empty too. It keeps an editor from trimming a row. */
export const FILLER = '-';

/** Any other character is lettering, which behaves as rock. */
export const GLYPHS = ' -#=:*C/\\O<>^!TAMS+@X';

export const HEADINGS = {
  [BOULDER]: 'D',
  [ARROW_LEFT]: 'L',
  [ARROW_RIGHT]: 'R',
  [BALLOON]: 'U',
} as const satisfies Record<string, Direction>;

export type Mover = keyof typeof HEADINGS;

export const isMover = (tile: string): tile is Mover => tile in HEADINGS;
export const isArrow = (tile: string): boolean => tile === ARROW_LEFT || tile === ARROW_RIGHT;
