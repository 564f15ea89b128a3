import { OPPOSITE, type Direction } from '../../../core/geometry.ts';
import type { Advice } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, parseMoves, type DigState } from '../rules/board.ts';
import { cutDetours, follow } from './detours.ts';
import { play, stagesOf } from './plan.ts';
import { withLimit } from './positions.ts';
import { DEADLOCK, countLockedGoals } from './deadlock.ts';
import { FULL_BUDGET, solveBoard } from './solve.ts';

/** The step budget for each earlier position that `lastWinnable` tries. */
const FALLBACK_BUDGET = FULL_BUDGET / 25;
const MOST_REJOINS = 4;

interface Run {
  readonly start: DigState;
  readonly moves: string;
  /** Known solutions from the start, sorted by longest common prefix with `moves`. */
  readonly known: readonly string[];
}

/** Finds a win from the current position, or else gives a verdict and the last position known to be winnable. */
export function* advise(start: DigState, movesSoFar: string, solutions: readonly string[]): Task<Advice> {
  const moves = parseMoves(movesSoFar).join('');
  const known = solutions
    .map((solution) => parseMoves(solution).join(''))
    .filter((solution) => play(copyBoard(start), solution).status === 'won')
    .sort((a, b) => sharedLength(b, moves) - sharedLength(a, moves) || a.length - b.length)
    .slice(0, MOST_REJOINS);
  const run = { start, moves, known };
  const found = yield* winAfter(run, moves.length, FULL_BUDGET);
  const fallback = found.verdict === 'solvable' ? undefined : yield* lastWinnable(run);
  return fallback ? { ...found, fallback } : found;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Solves the position after the first `keep` moves of the run, reusing a known solution if it can. */
function* winAfter({ start, moves, known }: Run, keep: number, budget: number): Task<Advice> {
  const kept = moves.slice(0, keep);
  const board = play(copyBoard(start), kept);
  if (board.status !== 'playing') return yield* solveBoard(board);
  if (countLockedGoals(board) === DEADLOCK) return { verdict: 'impossible' };
  for (const solution of known) {
    if (solution.startsWith(kept)) return { verdict: 'solvable', moves: solution.slice(keep) };
    // Ignore the move limit for now: `cutDetours` may shorten the result enough to fit.
    const free = withLimit(board, null);
    const macros = stagesOf(start, solution).map(({ macro }) => macro);
    const rejoined = (yield* follow(free, macros)) ?? retrace(kept, solution);
    if (play(copyBoard(free), rejoined).status !== 'won') continue;
    const win = yield* cutDetours(free, rejoined);
    if (play(copyBoard(board), win).status === 'won') return { verdict: 'solvable', moves: win };
  }
  return yield* solveBoard(board, budget);
}

/** Walks back to where the run left a solution, then follows it. Steps that cancel out are skipped. */
function retrace(run: string, solution: string): string {
  const shared = sharedLength(run, solution);
  const back: string[] = [];
  for (const move of run.slice(shared)) {
    if (back.at(-1) === move) back.pop();
    else back.push(OPPOSITE[move as Direction]);
  }
  return back.reverse().join('') + solution.slice(shared);
}

/** Binary search for the last winnable position, which works because a lost game stays lost. */
function* lastWinnable(run: Run): Task<Advice['fallback']> {
  const [nearest] = run.known;
  let keep = nearest ? sharedLength(nearest, run.moves) : 0;
  let moves = nearest?.slice(keep);
  // Probe just before the last move first, since that move alone is usually the mistake.
  for (let lost = run.moves.length, probe = lost - 1; probe > keep; probe = (keep + lost) >> 1) {
    const found = yield* winAfter(run, probe, FALLBACK_BUDGET);
    if (found.moves) [keep, moves] = [probe, found.moves];
    else lost = probe;
  }
  if (run.moves !== '') moves ??= (yield* winAfter(run, 0, FULL_BUDGET / 2)).moves;
  return moves === undefined ? undefined : { keep, moves };
}
