// Blind changes to a board. Only `withSoil` is sure to leave the puzzle as it was.
import type { Size } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import { cellAt, createBoard, rowsOf, type Board, type DigState } from '../rules/board.ts';
import { EMPTY, EXIT, has, isRunner, OPEN, PLAYER, ROCK, RUNNER, SOIL, WALKABLE } from '../rules/tiles.ts';
import { countLockedGoals, mayMeetRunner, mayReach } from '../solver/deadlock.ts';
import { distancesFrom, offsetAt, UNREACHED } from '../solver/flood.ts';

export type Rows = readonly string[];

/** Gives undefined if the board offers nothing to change. The result is no larger than `room`. */
export type Change = (rng: Rng, rows: Rows, room: Size) => Rows | undefined;

const MIRROR_IMAGES: Readonly<Record<string, string>> = { '<': '>', '>': '<', '/': '\\', '\\': '/' };

export function mirrored(rows: Rows): Rows {
  return rows.map((row) =>
    Array.from(row, (glyph) => MIRROR_IMAGES[glyph] ?? glyph)
      .reverse()
      .join(''),
  );
}

export const mirror: Change = (_, rows) => mirrored(rows);

/** Leaves out the rows and columns of solid rock round a board, so that its squares can be drawn larger. */
export function cropped(rows: Rows): Rows {
  const isUsed = (row: string) => /[^#]/.test(row);
  const used = rows.slice(rows.findIndex(isUsed), rows.findLastIndex(isUsed) + 1);
  const left = Math.min(...used.filter(isUsed).map((row) => row.search(/[^#]/)));
  const right = Math.max(...used.map((row) => row.replace(/#*$/, '').length));
  return used.map((row) => row.slice(left, right));
}

const transposed = (rows: Rows): Rows => Array.from(rows[0]!, (_, x) => rows.map((row) => row[x]).join(''));

/** Puts a new row between two others: open where both are, and otherwise rock. */
function withRow(rng: Rng, rows: Rows): Rows | undefined {
  const y = rng.between(1, rows.length - 1);
  const isWall = (row: string, x: number) => '#/\\X'.includes(row[x]!);
  const [above, below] = [rows[y - 1]!, rows[y]!];
  // A line of bombs with gaps in it looks like a maze to find a way through.
  if (Array.from(above).some((glyph, x) => glyph === '!' && below[x] === '!')) return undefined;
  const between = Array.from(above, (_, x) => {
    if (isWall(above, x) || isWall(below, x)) return '#';
    return above[x] === ':' && below[x] === ':' ? ':' : '.';
  }).join('');
  return rows.toSpliced(y, 0, between);
}

export const taller: Change = (rng, rows, room) =>
  rows.length < room.height ? withRow(rng, rows) : undefined;

export const wider: Change = (rng, rows, room) => {
  const columns = rows[0]!.length < room.width ? withRow(rng, transposed(rows)) : undefined;
  return columns && transposed(columns);
};

const neighboursOf = ({ stride }: DigState, cell: number) =>
  [0, 1, 2, 3].map((direction) => cell + offsetAt(stride, direction));

const squaresOf = (board: DigState) =>
  Array.from({ length: board.width * board.height }, (_, index) =>
    cellAt(board, index % board.width, Math.floor(index / board.width)),
  );

/** A change made on a board with a ring of rock, which it may cut into. `edit` says whether it changed anything. */
function onBoard(edit: (rng: Rng, board: Board, squares: readonly number[]) => boolean): Change {
  return (rng, rows, room) => {
    const rock = '#'.repeat(rows[0]!.length + 2);
    const board = createBoard([rock, ...rows.map((row) => `#${row}#`), rock]);
    countLockedGoals(board);
    if (!edit(rng, board, rng.shuffled(squaresOf(board)))) return undefined;
    const changed = cropped(rowsOf(board));
    return changed.length <= room.height && changed[0]!.length <= room.width ? changed : undefined;
  };
}

export const otherStart = onBoard((_, board, squares) => {
  const { cells, player } = board;
  const distances = distancesFrom(board, [player], WALKABLE);
  const isQuiet = (cell: number) => !neighboursOf(board, cell).some((near) => isRunner(cells[near]!));
  const start = squares.find(
    (cell) => cells[cell] === EMPTY && distances[cell] !== UNREACHED && isQuiet(cell),
  );
  if (start === undefined) return false;
  [cells[player], cells[start]] = [EMPTY, PLAYER];
  return true;
});

/** The exit stops runners as rock does, so the two can change places. */
export const otherExit = onBoard((_, board, squares) => {
  const { cells } = board;
  const old = cells.indexOf(EXIT);
  const distances = distancesFrom(board, [old], WALKABLE | OPEN | RUNNER);
  const exit = squares.find((cell) => cells[cell] === ROCK && distances[cell]! <= 3);
  if (exit === undefined) return false;
  [cells[old], cells[exit]] = [ROCK, EXIT];
  return true;
});

const countAround = (board: DigState, cell: number, test: (near: number) => boolean) =>
  neighboursOf(board, cell).filter(test).length;

/** Turns a corner of rock into soil. A corner, so that it makes no dead end. */
export const lessRock = onBoard((_, board, squares) => {
  const { cells } = board;
  const isFloor = (cell: number) => has(cells[cell]!, WALKABLE) && mayReach(cell);
  const corner = squares.find(
    (cell) =>
      cells[cell] === ROCK &&
      countAround(board, cell, isFloor) > 1 &&
      countAround(board, cell, mayMeetRunner) === 0,
  );
  if (corner !== undefined) cells[corner] = SOIL;
  return corner !== undefined;
});

/** Fills a corner of the floor. */
export const moreRock = onBoard((_, board, squares) => {
  const { cells } = board;
  const corner = squares.find(
    (cell) =>
      (cells[cell] === EMPTY || cells[cell] === SOIL) &&
      !mayMeetRunner(cell) &&
      countAround(board, cell, (near) => cells[near] === ROCK) > 1,
  );
  if (corner !== undefined) cells[corner] = ROCK;
  return corner !== undefined;
});

/** Lays a bed of soil where no runner can ever come, so that it changes nothing but is there to be dug. */
export function withSoil(rng: Rng, rows: Rows): Rows {
  const board = createBoard(rows);
  const { cells } = board;
  countLockedGoals(board);
  const isFree = (cell: number) => cells[cell] === EMPTY && mayReach(cell) && !mayMeetRunner(cell);
  const bed = rng.shuffled(squaresOf(board).filter(isFree)).slice(0, 2);
  for (let left = rng.between(1, 6); left > 0 && bed.length > 0; left--) {
    const cell = bed.splice(rng.below(bed.length), 1)[0]!;
    cells[cell] = SOIL;
    bed.push(...neighboursOf(board, cell).filter((near) => isFree(near) && !bed.includes(near)));
  }
  return rowsOf(board);
}
