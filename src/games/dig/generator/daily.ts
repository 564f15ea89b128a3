// The daily mazes. Players on many sites compare them, so nothing here or in daily.json may ever change a day's maze.
// That is why this has its own copy of its puzzles, and does not use `vary`.
import { addDays, dailyDifficulty, daysSinceFirst } from '../../../core/daily.ts';
import { unpack, type Grade, type PackedPuzzle, type Puzzle } from './book.ts';
import type { Draw } from './course.ts';
import frozen from './daily.json';
import { mirrored, type Rows } from './reshape.ts';

/** A square to start on, counted in reading order, and whether the board is then mirrored. */
type Form = readonly [start: number, isMirrored: 0 | 1];

/** A puzzle, and the other forms in which it is proven to be the same. */
type PackedDaily = readonly [...PackedPuzzle, forms: readonly Form[]];

const { rota, spares } = frozen as unknown as {
  /** Whole weeks, from the first day on. */
  rota: readonly PackedDaily[];
  /** More easy puzzles, for pages that ask for one every day. */
  spares: readonly PackedDaily[];
};

/** A page that fixes the difficulty is spared a puzzle that the rota has within this many days. */
const LEAST_GAP = 10;

const modulo = (value: number, divisor: number) => ((value % divisor) + divisor) % divisor;

/** Each time that a puzzle returns, it takes its next form. */
export function rowsOnLap(rows: Rows, forms: readonly Form[], lap: number): Rows {
  const form = forms[modulo(lap, forms.length + 1) - 1];
  if (!form) return rows;
  const [start, isMirrored] = form;
  const width = rows[0]!.length;
  const empty = rows.join('').replace('@', '.');
  const moved = `${empty.slice(0, start)}@${empty.slice(start + 1)}`;
  const result = rows.map((_, y) => moved.slice(y * width, (y + 1) * width));
  return isMirrored ? mirrored(result) : result;
}

/** The day's puzzle. If `grade` is not the weekday's, it is one from all those of that grade. */
export function dailyDraw(date: string, grade: Grade): Draw {
  const day = daysSinceFirst(date);
  const today = modulo(day, rota.length);
  const week = Array.from(
    { length: 7 },
    (_, place) => dailyDifficulty(addDays(date, place - today)) as Grade,
  );
  const gradeAt = (place: number) => week[place % 7]!;
  const standIns = spares.map((packed) => onLap(packed, 0, 'easy'));
  if (gradeAt(today) === grade) {
    const deck = rota.map((packed, place) => onLap(packed, Math.floor(day / rota.length), gradeAt(place)));
    return { deck, index: today, spares: standIns };
  }
  const pool = [...rota.filter((_, place) => gradeAt(place) === grade), ...(grade === 'easy' ? spares : [])];
  const isNear = (packed: PackedDaily) =>
    rota.includes(packed) && modulo(rota.indexOf(packed) - today + LEAST_GAP, rota.length) <= 2 * LEAST_GAP;
  const usual = modulo(day, pool.length);
  const index = isNear(pool[usual]!) ? (usual + (pool.length >> 1)) % pool.length : usual;
  const deck = pool.map((packed) => onLap(packed, 1 + Math.floor(day / pool.length), grade));
  return { deck, index, spares: standIns.toReversed() };
}

function onLap(packed: PackedDaily, lap: number, grade: Grade): Puzzle {
  const puzzle = unpack(packed, grade);
  return { ...puzzle, rows: rowsOnLap(puzzle.rows, packed[4], lap) };
}
