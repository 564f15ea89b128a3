// The puzzles that mazes are grown from. `npm run workshop -- pack` makes book.json from levels/book.
import type { Idea } from '../solver/ideas.ts';
import packed from './book.json';

export type Grade = 'easy' | 'normal' | 'hard';

/** Each is a file of levels/book. */
export const SHELVES = [
  'lessons',
  'bare',
  'easy',
  'normal',
  'hard',
  'easy-showpieces',
  'showpieces',
  'finales',
] as const;
export type Shelf = (typeof SHELVES)[number];

export interface Puzzle {
  readonly title: string;
  /** What every win needs, with the leading idea first. A lesson in a rule may have none. */
  readonly ideas: readonly Idea[];
  readonly par: number;
  readonly rows: readonly string[];
  readonly grade: Grade;
  /** Whether its ratings average 4 or more. */
  readonly isFavourite?: boolean;
}

/** The title, the ideas, par and the rows. Lists are joined by spaces. */
export type PackedPuzzle = readonly [string, string, number, string];

export function unpack([title, ideas, par, rows]: readonly [...PackedPuzzle, unknown], grade: Grade): Puzzle {
  return { title, ideas: ideas ? (ideas.split(' ') as Idea[]) : [], par, rows: rows.split(' '), grade };
}

export type PackedEntry = readonly [...PackedPuzzle, isFavourite: 0 | 1];

const shelves = packed as unknown as Record<Shelf, PackedEntry[]>;

const gradeOf = (shelf: Shelf): Grade =>
  shelf === 'hard' ? shelf : ['normal', 'showpieces', 'finales'].includes(shelf) ? 'normal' : 'easy';

export const BOOK = Object.fromEntries(
  SHELVES.map((shelf) => [
    shelf,
    shelves[shelf].map((entry): Puzzle => ({
      ...unpack(entry, gradeOf(shelf)),
      isFavourite: entry[4] === 1,
    })),
  ]),
) as Readonly<Record<Shelf, Puzzle[]>>;

/** The largest board of each grade, and its move limit in percent of par. */
export const GRADES = {
  easy: { width: 9, height: 8, allowance: 200 },
  normal: { width: 10, height: 9, allowance: 175 },
  hard: { width: 12, height: 10, allowance: 150 },
} as const;
