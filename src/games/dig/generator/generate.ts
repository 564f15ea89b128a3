import { resolveOptions } from '../../../core/generate-options.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Generated, GenerateOptions } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, createBoard, rowsOf, type DigState } from '../rules/board.ts';
import { DIAMOND, EMPTY, SOIL } from '../rules/tiles.ts';
import { cutDetours } from '../solver/detours.ts';
import { explore } from '../solver/explore.ts';
import { isSafeStart, lockedDiamonds, timesOrderMatters } from '../solver/measures.ts';
import { paceOf } from '../solver/pace.ts';
import { play } from '../solver/plan.ts';
import { withLimit } from '../solver/positions.ts';
import { isForgiving } from './forgiving.ts';
import { grow } from './grow.ts';
import { Layout } from './layout.ts';
import { recipeFor, recipeWithin, type Recipe } from './recipes.ts';
import type { Maze } from './route.ts';
import { TITLES } from './titles.ts';

/** The budget for finding a shorter solution, in solver steps per cell and per move. */
const PAR_STEPS = 100;
/** After this many failures, accept one trap fewer, or a main piece that is not a trap. */
const PATIENCE = 2;
/** A new recipe is picked after this many failures. */
const TRIES_PER_RECIPE = 3;
const TRIES_WITHIN_A_LIMIT = 12;

/** The options must be valid: see `checkOptions`. */
export function* generateMaze(options: GenerateOptions): Task<Generated> {
  const { rng, difficulty, level, mostMoves, limitFor } = resolveOptions('dig', options);
  let recipe = recipeFor(rng, difficulty, level);
  for (let failures = 0; ; failures++) {
    if (failures > 0 && failures % TRIES_PER_RECIPE === 0) recipe = recipeFor(rng, difficulty, level);
    const usual = yield* buildMaze(rng, recipe, failures >= PATIENCE);
    const maze =
      usual && (usual.solution.length <= mostMoves ? usual : yield* shorten(rng, usual, mostMoves));
    if (!maze) continue;
    const {
      solution,
      recipe: { title, lesson, allowance },
    } = maze;
    const moveLimit = limitFor(solution.length, allowance);
    const rows = croppedRows(maze.board);
    // Final check: replay the solution on exactly the rows and move limit that the player will get.
    if (play(createBoard(rows, moveLimit), solution).status !== 'won') continue;
    // Avoids `formatLevel`, to keep its title clean-up out of the worker's bundle.
    const header = [`title: ${title}`, ...(moveLimit === null ? [] : [`moves: ${moveLimit}`])];
    return { text: [...header, '', ...rows, ''].join('\n'), solution, title, lesson };
  }
}

interface Made extends Maze {
  readonly recipe: Recipe;
}

/** Grows one maze and shortens its solution. Undefined if the result no longer meets the recipe. */
function* buildMaze(rng: Rng, recipe: Recipe, lenient: boolean): Task<Made | undefined> {
  const grown = yield* grow(rng, recipe, Layout.blank(recipe, recipe.style));
  if (!grown) return undefined;
  const { board } = grown;
  const { temper, traps } = recipe;
  const leastTraps = lenient && traps > 1 ? traps - 1 : traps;
  if (grown.traps < leastTraps || (traps > 1 && !lenient && !grown.mainIsTrap)) return undefined;
  if (lockedDiamonds(board) < recipe.lockedDiamonds) return undefined;
  if (temper && !isForgiving(board, temper === 'harmless')) return undefined;

  const steps = PAR_STEPS * board.cells.length * grown.solution.length;
  const shorter = yield* explore(withLimit(board, grown.solution.length - 1), { steps, polish: steps });
  const solution = yield* cutDetours(board, shorter.moves ?? grown.solution);
  const pace = paceOf(board, solution);
  if (solution.length < recipe.par[0]) return undefined;
  if (pace.payingChain < recipe.chain || !pace.foreseeable) return undefined;
  if (4 * pace.things > croppedRows(board).join('').length) return undefined;
  if (pace.idleParts > (lenient ? pace.parts / 10 : 0)) return undefined;
  if (pace.firstRelease > (recipe.firstRelease ?? Infinity)) return undefined;
  if (pace.interlocks < recipe.interlocks - 1) return undefined;
  if (traps > 0 && timesOrderMatters(board, solution) < leastTraps) return undefined;
  return { board, solution, recipe };
}

/** Meets a move limit with a smaller maze or, failing that, by starting this one partway through its solution. */
function* shorten(rng: Rng, maze: Made, limit: number): Task<Made | undefined> {
  for (let tries = 0; tries < TRIES_WITHIN_A_LIMIT; tries++) {
    const recipe = recipeWithin(rng, maze.recipe, limit);
    const smaller = recipe && (yield* buildMaze(rng, recipe, true));
    if (smaller) return smaller;
  }
  for (let length = limit; length >= 2; length--) {
    const solution = maze.solution.slice(-length);
    const board = play(copyBoard(maze.board), maze.solution.slice(0, -length));
    const first = play(copyBoard(board), solution.charAt(0)).player;
    if (board.diamondsLeft === 0 && [EMPTY, SOIL].includes(board.cells[first]!)) board.cells[first] = DIAMOND;
    const ending = createBoard(rowsOf(board));
    if (ending.diamondsLeft === 0 || !isSafeStart(ending)) continue;
    if (play(copyBoard(ending), solution).status === 'won')
      return { board: ending, solution, recipe: { ...maze.recipe, title: TITLES.ending, lesson: undefined } };
  }
  return undefined;
}

/** Leaves out the rows and columns of solid rock round a board, so that its squares can be drawn larger. */
function croppedRows(board: DigState): string[] {
  const rows = rowsOf(board).filter((row) => /[^#]/.test(row));
  const left = Math.min(...rows.map((row) => row.search(/[^#]/)));
  const right = Math.max(...rows.map((row) => row.replace(/#*$/, '').length));
  return rows.map((row) => row.slice(left, right));
}
