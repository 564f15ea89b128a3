import type { Rng } from '../../../core/rng.ts';
import type { Task } from '../../../core/task.ts';
import { createBoard, type DigState } from '../rules/board.ts';
import { carelessAlways } from '../solver/careless.ts';
import { graphOf, isWinnable } from '../solver/game-graph.ts';
import { ALL_IDEAS, setOf } from '../solver/ideas.ts';
import { isSafeStart } from '../solver/safe-start.ts';
import { study, studyGraph, type Study } from '../solver/study.ts';
import { GRADES, type Puzzle } from './book.ts';
import {
  lessRock,
  mirror,
  moreRock,
  otherExit,
  otherStart,
  taller,
  wider,
  withSoil,
  type Rows,
} from './reshape.ts';

/** A board with a shortest win. */
export interface Maze {
  readonly rows: Rows;
  readonly solution: string;
}

/** No puzzle of the book has more. */
export const MOST_POSITIONS = 1000;
/** The budget for one maze, in positions studied. A proof also costs `POSITIONS_PER_PROOF`, however small it is. */
const BUDGET = 2500;
const POSITIONS_PER_PROOF = 50;
/** Par may stray by one part in this many. Any further, and a walk has become a slog or a shortcut. */
const LEEWAY = 5;
const CARELESS_TRIES = 300;

/** Many are refused, so each is tried more than once. */
const CHANGES = [
  ...[wider, taller].flatMap((change) => [change, change]),
  ...[otherStart, otherExit, lessRock, moreRock].flatMap((change) => [change, change, change]),
];

/** Stretching a board ends these, and they are seldom its point. */
const INCIDENTAL = setOf(['nudge', 'asleep']);

/** Changes a puzzle step by step, keeping each change that is proven to leave it the same puzzle. */
export function* vary(rng: Rng, puzzle: Puzzle, mostMoves: number): Task<Maze> {
  const room = GRADES[puzzle.grade];
  const start = createBoard(puzzle.rows);
  const original = study(start, MOST_POSITIONS, (ALL_IDEAS & ~INCIDENTAL) | setOf(puzzle.ideas))!;
  const temper = yield* temperOf(start, original);
  const size = original.graph.positions.length;
  const par = original.solution.length;
  let maze: Maze = { rows: puzzle.rows, solution: original.solution };
  let spent = size;

  // Even a mirror image needs its proof, since the queue still runs from left to right.
  for (const change of [...(rng.chance(50) ? [mirror] : []), ...rng.shuffled(CHANGES)]) {
    const rows = spent < BUDGET ? change(rng, maze.rows, room) : undefined;
    const board = rows && createBoard(rows);
    if (!board || !isSafeStart(board)) continue;
    yield;
    const most = Math.min(MOST_POSITIONS, 2 * size + 20);
    const graph = graphOf(board, most);
    spent += POSITIONS_PER_PROOF + (graph?.positions.length ?? most);
    const moves = graph?.root.toWin ?? Infinity;
    if (!graph || moves > mostMoves || Math.abs(moves - par) * LEEWAY > par) continue;
    const found = studyGraph(board, graph, original.needs)!;
    if (isSamePuzzle(found, original) && (yield* temperOf(board, found)) === temper)
      maze = { rows, solution: found.solution };
  }
  return { ...maze, rows: withSoil(rng, maze.rows) };
}

/** Whether every win still needs the same ideas and the same work: no shortcut, and no new errand. */
function isSamePuzzle(found: Study, original: Study): boolean {
  const { needs, releases, runs, chain } = original;
  return (
    found.isFair &&
    found.needs === needs &&
    found.releases === releases &&
    found.runs === runs &&
    found.chain === chain
  );
}

/** How much can go wrong. A trap must stay a trap, and a lesson must gain none. */
function* temperOf(board: DigState, { graph }: Study): Task<string> {
  if (graph.positions.every(isWinnable)) return graph.canKill ? 'forgiving' : 'harmless';
  return (yield* carelessAlways('loses', board, CARELESS_TRIES)) ? 'trap' : 'risky';
}
