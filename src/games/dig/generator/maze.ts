import type { Rng } from '../../../core/rng.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, type Board } from '../rules/board.ts';
import { carelessAlways } from '../solver/careless.ts';
import { cutDetours, follow } from '../solver/detours.ts';
import { explore } from '../solver/explore.ts';
import {
  BOMBS,
  isSafeStart,
  kindsSetOff,
  lockedDiamonds,
  LOGS,
  needs,
  timesOrderMatters,
} from '../solver/measures.ts';
import { withLimit } from '../solver/positions.ts';
import { addLoops, addScenery, rewardTrudges } from './furnish.ts';
import { layOut } from './layout.ts';
import { trapsOf, type Recipe } from './recipes.ts';
import { fillRooms } from './rooms.ts';

export interface Maze {
  readonly board: Board;
  readonly solution: string;
}

const CARELESS_TRIES_PER_ROOM = 160;
/** The search for a shorter solution, for each square and each pair of rooms, so that small mazes are quick. */
const PAR_STEPS = 55;

/** Builds mazes to a recipe until one passes every test. */
export function* buildMaze(rng: Rng, recipe: Recipe): Task<Maze> {
  for (;;) {
    yield;
    const layout = layOut(rng, recipe);
    const assembly = layout && (yield* fillRooms(rng, recipe, layout));
    if (!assembly) continue;
    // A loop can offer a way round a trap, so such a maze gets a second chance without any.
    const mostLoops = Math.ceil(recipe.rooms / 4);
    for (const loops of trapsOf(recipe) > 0 ? [mostLoops, 0] : [mostLoops]) {
      const board = copyBoard(assembly.board);
      addLoops(board, layout.spareDoors, loops);
      const planned = addScenery(rng, board) && (yield* follow(board, assembly.plan));
      if (!planned) continue;
      rewardTrudges(board, planned, recipe.longestTrudge);
      const solution = yield* examine(recipe, board, planned);
      if (solution) return { board, solution };
    }
  }
}

/** The best solution found, or undefined unless the whole maze has all that its chambers promised. */
function* examine(recipe: Recipe, board: Board, planned: string): Task<string | undefined> {
  const { ideas } = recipe;
  if (!isSafeStart(board) || lockedDiamonds(board) < recipe.lockedDiamonds) return undefined;
  if (ideas.some(({ bomb }) => bomb) && !needs(board, BOMBS)) return undefined;
  if (ideas.some(({ log }) => log) && !needs(board, LOGS)) return undefined;
  const traps = trapsOf(recipe);
  const tries = CARELESS_TRIES_PER_ROOM * recipe.rooms;
  if (traps > 0 && !(yield* carelessAlways('loses', board, tries))) return undefined;
  const isKind = traps === 0 && ideas.every(({ temper }) => temper);
  if (isKind && !(yield* carelessAlways('wins', board, tries))) return undefined;

  const steps = PAR_STEPS * board.cells.length * recipe.rooms * recipe.rooms;
  const shorter = yield* explore(withLimit(board, planned.length - 1), { steps, polish: steps });
  const solution = yield* cutDetours(board, shorter.moves ?? planned);
  const kinds = kindsSetOff(board, solution);
  if (!ideas.every(({ runners }) => kinds.has(runners[0]!))) return undefined;
  return traps === 0 || timesOrderMatters(board, solution) >= Math.min(traps, 2) ? solution : undefined;
}
