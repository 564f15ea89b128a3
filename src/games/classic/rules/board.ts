import type { Direction, Point } from '../../../core/geometry.ts';
import type { Status } from '../../../core/rules.ts';
import { COLUMNS, ROWS, type Level } from './level.ts';
import { ARRIVAL, BABY, CAGE, DIAMOND, EMPTY, GLYPHS, MONSTER, PLAYER, ROCK, SOIL, WALL } from './tiles.ts';

export type Cause = 'boulder' | 'arrow' | 'bomb' | 'monster' | 'baby' | 'moves';

/** An index into `tiles`. */
export type Cell = number;

export interface Baby {
  /** Its place in the order of turns. */
  readonly id: number;
  readonly cell: Cell;
  readonly facing: Direction;
}

export interface Board {
  /** Row by row, inside a border of wall. It includes the player and the monster, but not the babies. */
  tiles: string[];
  /** The characters of the lettering squares, which are rock in `tiles`. */
  readonly lettering: ReadonlyMap<Cell, string>;
  readonly arrival: Cell | null;
  player: Cell;
  monster: Cell | null;
  babies: readonly Baby[];
  /** The cells of the movers that are in motion. */
  flying: Set<Cell>;
  /** Cages count, since each becomes a diamond. */
  diamondsLeft: number;
  status: Status;
  cause: Cause | null;
  /** The mover or monster that killed the player. */
  killer: Cell | null;
  moves: number;
  /** Includes the moves added by time capsules. */
  moveLimit: number | null;
  score: number;
}

export type ClassicState = Readonly<Board>;

/** Two deep, because examining a square just outside the board reads its neighbours too. */
const BORDER = 2;
const STRIDE = COLUMNS + 2 * BORDER;

export const STEP: Readonly<Record<Direction, number>> = { U: -STRIDE, D: STRIDE, L: -1, R: 1 };
export const CLOCKWISE: Readonly<Record<Direction, Direction>> = { U: 'R', R: 'D', D: 'L', L: 'U' };

export const cellAt = (x: number, y: number): Cell => (y + BORDER) * STRIDE + x + BORDER;

export function pointOf(cell: Cell): Point {
  return { x: (cell % STRIDE) - BORDER, y: Math.floor(cell / STRIDE) - BORDER };
}

/** What the rules find on a square: a baby hides whatever it stands over. */
export function contentOf({ tiles, babies }: ClassicState, cell: Cell): string {
  return babies.some((baby) => baby.cell === cell) ? BABY : tiles[cell]!;
}

const PASSABLE = [EMPTY, SOIL, CAGE, BABY, PLAYER];

/** Whether a baby would choose to go there. */
export const isPassable = (content: string): boolean => PASSABLE.includes(content);

export function createBoard({ rows, moveLimit }: Level): Board {
  const tiles = Array<string>(STRIDE * (ROWS + 2 * BORDER)).fill(WALL);
  const grid = rows.map((row) => Array.from(row));
  const columnOrder: Cell[] = [];
  for (let x = 0; x < COLUMNS; x++) {
    for (let y = 0; y < ROWS; y++) {
      columnOrder.push(cellAt(x, y));
      tiles[cellAt(x, y)] = grid[y]![x]!;
    }
  }
  const all = (glyph: string) => columnOrder.filter((cell) => tiles[cell] === glyph);
  const [player, monster, arrival] = [PLAYER, MONSTER, ARRIVAL].map((glyph) => all(glyph).at(-1));
  const nests = all(BABY);

  const lettering = new Map<Cell, string>();
  for (const cell of columnOrder) {
    const glyph = tiles[cell]!;
    const spare = (glyph === PLAYER && cell !== player) || (glyph === MONSTER && cell !== monster);
    if (glyph === ARRIVAL || glyph === BABY) tiles[cell] = EMPTY;
    else if (spare || !GLYPHS.includes(glyph)) {
      lettering.set(cell, glyph);
      tiles[cell] = ROCK;
    }
  }
  const babies = nests.map((cell, id): Baby => {
    const wall = (['U', 'R', 'D', 'L'] as const).find((side) => !isPassable(tiles[cell + STEP[side]]!));
    return { id, cell, facing: CLOCKWISE[wall ?? 'U'] };
  });
  return {
    tiles,
    lettering,
    arrival: arrival ?? null,
    player: player ?? 0,
    monster: monster ?? null,
    babies,
    flying: new Set(),
    diamondsLeft: all(DIAMOND).length + all(CAGE).length,
    status: 'playing',
    cause: null,
    killer: null,
    moves: 0,
    moveLimit,
    score: 0,
  };
}

export function copyBoard(state: ClassicState): Board {
  return { ...state, tiles: state.tiles.slice(), flying: new Set(state.flying) };
}

/** The board as text, with `?` for a dead player. */
export function rowsOf(state: ClassicState): string[] {
  const glyphOf = (cell: Cell) => {
    if (state.status === 'dead' && cell === state.player) return '?';
    const content = contentOf(state, cell);
    return content === ROCK ? (state.lettering.get(cell) ?? ROCK) : content;
  };
  return Array.from({ length: ROWS }, (_, y) =>
    Array.from({ length: COLUMNS }, (_, x) => glyphOf(cellAt(x, y))).join(''),
  );
}
