import type { Direction } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, offsetOf, type Board } from '../rules/board.ts';
import { DIAMOND, EMPTY, EXIT, PLAYER, ROCK, SOIL } from '../rules/tiles.ts';
import { carelessAlways } from '../solver/careless.ts';
import { explore } from '../solver/explore.ts';
import { cellsOf } from '../solver/flood.ts';
import { eventsOf, isSafeStart, lockedDiamonds } from '../solver/measures.ts';
import { withLimit } from '../solver/positions.ts';
import { buildMaze, type Maze } from './maze.ts';
import { trapsOf, type Recipe } from './recipes.ts';
import { recount } from './site.ts';
import { isGround } from './terrain.ts';

/** Any fewer would not look like a maze. */
const LEAST_ROOMS = 3;
const ROOM_AREA = 40;
/** How many mazes are searched for the best short stretch. */
const STRETCH_SOURCES = 2;

/** The recipe's own maze if it fits the limit; else a smaller one; else the best stretch of a small one. */
export function* buildWithin(rng: Rng, recipe: Recipe, limit: number): Task<Maze> {
  let maze = yield* buildMaze(rng, recipe);
  while (maze.solution.length > limit && recipe.rooms > LEAST_ROOMS) {
    recipe = shrink(recipe, Math.max(LEAST_ROOMS, Math.floor((recipe.rooms * limit) / maze.solution.length)));
    maze = yield* buildMaze(rng, recipe);
  }
  let best: Stretch | undefined;
  for (let source = 1; maze.solution.length > limit; source++) {
    best = yield* bestStretch(maze, limit, recipe, best);
    if (best && source >= STRETCH_SOURCES) return best;
    maze = yield* buildMaze(rng, recipe);
  }
  return maze;
}

function shrink(recipe: Recipe, rooms: number): Recipe {
  let { width, height } = recipe;
  while (width * height > rooms * ROOM_AREA) {
    if (2 * width > 3 * height + 2) width--;
    else height--;
  }
  return { ...recipe, width, height, rooms, ideas: recipe.ideas.slice(0, rooms - 1), lockedDiamonds: 0 };
}

interface Stretch extends Maze {
  readonly merit: number;
}

/** Tries each run of `limit` moves in a solution as a level of its own, to beat `best`. */
function* bestStretch(maze: Maze, limit: number, recipe: Recipe, best?: Stretch): Task<Stretch | undefined> {
  const trail = [maze.board.player];
  for (const move of maze.solution) trail.push(trail.at(-1)! + offsetOf(maze.board, move as Direction));
  const likesTraps = trapsOf(recipe) > 0;
  for (let first = 0; first + limit < trail.length; first++) {
    yield;
    const board = narrow(maze.board, trail.slice(first, first + limit + 1));
    if (!board || !isSafeStart(board)) continue;
    const { moves } = yield* explore(withLimit(board, limit), { steps: 150_000, polish: 60_000 });
    if (!moves) continue;
    const happenings = eventsOf(board, moves).filter(({ type }) => HAPPENINGS.includes(type)).length;
    let merit = moves.length + 5 * happenings + 10 * lockedDiamonds(board);
    if (yield* carelessAlways(likesTraps ? 'loses' : 'wins', board, 300)) merit += 20;
    if (!best || merit > best.merit) best = { board, solution: moves, merit };
  }
  return best;
}

const HAPPENINGS = ['stopped', 'deflected', 'bomb-burst'];

/** Moves the player and the exit to the ends of a trail, and keeps only the diamonds along it. */
function narrow(board: Board, trail: readonly number[]): Board | undefined {
  const narrowed = copyBoard(board);
  const { cells } = narrowed;
  const [start, end] = [trail[0]!, trail.at(-1)!];
  cells[board.player] = EMPTY;
  if (cells[end] !== EXIT) cells[cells.indexOf(EXIT)] = ROCK;
  for (const cell of cellsOf(cells, DIAMOND)) if (!trail.slice(1, -1).includes(cell)) cells[cell] = SOIL;
  if (start === end || !isGround(cells[start]!) || !(isGround(cells[end]!) || cells[end] === EXIT))
    return undefined;
  cells[start] = PLAYER;
  cells[end] = EXIT;
  return cells.includes(DIAMOND) ? recount(narrowed) : undefined;
}
