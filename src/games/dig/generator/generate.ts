import { isDate } from '../../../core/daily.ts';
import { resolveOptions } from '../../../core/generate-options.ts';
import type { Generated, GenerateOptions } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, createBoard, rowsOf } from '../rules/board.ts';
import { DIAMOND, EMPTY, SOIL } from '../rules/tiles.ts';
import { isSafeStart } from '../solver/safe-start.ts';
import { play } from '../solver/plan.ts';
import { study } from '../solver/study.ts';
import { GRADES, type Puzzle } from './book.ts';
import { drawFor, puzzleWithin } from './course.ts';
import { dailyDraw } from './daily.ts';
import { HINTS } from './hints.ts';
import type { Rows } from './reshape.ts';
import { MOST_POSITIONS, vary, type Maze } from './vary.ts';

/** For a maze that was cut down to its last moves, to fit a tight move limit. */
export const ENDING_TITLE = 'Home stretch';

/** The options must be valid: see `checkOptions`. */
export function* generateMaze(options: GenerateOptions): Task<Generated> {
  return (yield* growMaze(options)).generated;
}

/** Also gives the maze's rows and move limit, so that the loader needs no parser. */
export function* growMaze(
  options: GenerateOptions,
): Task<{ generated: Generated; rows: Rows; moveLimit: number | null }> {
  const { rng, difficulty, level, mostMoves, limitFor } = resolveOptions('dig', options);
  const seed = String(options.seed).trim();
  const daily = difficulty !== 'auto' && level === 1 && isDate(seed) && dailyDraw(seed, difficulty);
  const draw = daily || drawFor(seed, difficulty, level);
  const grow = (puzzle: Puzzle, most: number) => (daily ? asItIs(puzzle) : vary(rng, puzzle, most));
  const drawn = draw.deck[draw.index]!;
  let puzzle = drawn;
  let maze = yield* grow(drawn, Infinity);
  if (maze.solution.length > mostMoves) {
    const fitting = puzzleWithin(draw, mostMoves);
    puzzle = fitting ?? { ...drawn, title: ENDING_TITLE, ideas: [] };
    maze = fitting ? yield* grow(fitting, mostMoves) : endingOf(maze, mostMoves);
  }

  const {
    title,
    ideas: [idea],
    grade,
  } = puzzle;
  const { rows, solution } = maze;
  const moveLimit = limitFor(solution.length, GRADES[grade].allowance);
  const hint = idea && HINTS[idea];
  // Avoids `formatLevel`, to keep its clean-up of texts out of the loader.
  const header = [
    `title: ${title}`,
    hint && `hint: ${hint}`,
    moveLimit && `moves: ${moveLimit}`,
    `par: ${solution.length}`,
  ];
  const text = [...header.filter(Boolean), '', ...rows, ''].join('\n');
  const lesson = puzzle === drawn ? draw.lesson : undefined;
  return { generated: { text, solution, title, hint, lesson }, rows, moveLimit };
}

function* asItIs({ rows }: Puzzle): Task<Maze> {
  yield;
  return solved(rows)!;
}

function solved(rows: Rows): Maze | undefined {
  const found = study(createBoard(rows), MOST_POSITIONS, 0);
  return found && { rows, solution: found.solution };
}

/** Meets a move limit that no puzzle fits, by starting a maze partway through its solution. */
function endingOf({ rows, solution }: Maze, limit: number): Maze {
  const start = createBoard(rows);
  for (let length = limit; length >= 2; length--) {
    const board = play(copyBoard(start), solution.slice(0, -length));
    const first = play(copyBoard(board), solution.at(-length)!).player;
    if (board.diamondsLeft === 0 && [EMPTY, SOIL].includes(board.cells[first]!)) board.cells[first] = DIAMOND;
    const ending = createBoard(rowsOf(board));
    const maze = ending.diamondsLeft > 0 && isSafeStart(ending) && solved(rowsOf(ending));
    if (maze && maze.solution.length <= limit) return maze;
  }
  return { rows: ['@*X'], solution: 'RR' };
}
