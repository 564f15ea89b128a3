// Simulated annealing near a sketch. The score only weeds out known faults: it cannot tell a good puzzle.
import type { Rng } from '../../src/core/rng.ts';
import { finish } from '../../src/core/task.ts';
import {
  cellAt,
  copyBoard,
  createBoard,
  offsetOf,
  rowsOf,
  type Board,
  type DigState,
  parseMoves,
} from '../../src/games/dig/rules/board.ts';
import {
  BOMB,
  DIAMOND,
  EMPTY,
  EXIT,
  GLYPHS,
  isRunner,
  OPEN,
  PLAYER,
  ROCK,
  RUNNER,
  SOIL,
  WALKABLE,
  type Tile,
} from '../../src/games/dig/rules/tiles.ts';
import { nextCellOf } from '../../src/games/dig/rules/turn.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import { distancesFrom, offsetAt, UNREACHED } from '../../src/games/dig/solver/flood.ts';
import { graphOf } from '../../src/games/dig/solver/game-graph.ts';
import { ideasIn, type IdeaSet } from '../../src/games/dig/solver/ideas.ts';
import { cropped } from '../../src/games/dig/generator/reshape.ts';
import { isSafeStart } from '../../src/games/dig/solver/safe-start.ts';
import { studyGraph, type Study } from '../../src/games/dig/solver/study.ts';
import { LOGS, stopsOf, untouchedPieces } from '../../src/games/dig/solver/review.ts';
import { countOf, luckOf } from './measures.ts';

export interface Brief {
  /** Every win must contain these. */
  readonly ideas: IdeaSet;
  /** And none may contain these. */
  readonly banned: IdeaSet;
  /** Every win must have a chain of this many runs. With 0, chains of over three are avoided. */
  readonly chain: number;
  /** How many releases a win should need. More is harder. */
  readonly releases: number;
  readonly mostPar: number;
  /** The cost of each square that differs from the sketch. */
  readonly drift: number;
  /** Cells that must stay as they are. */
  readonly kept: ReadonlySet<number>;
  readonly tries: number;
}

export interface Find {
  readonly rows: readonly string[];
  readonly score: number;
  /** Whether it has all that the brief demands. */
  readonly meetsBrief: boolean;
}

/** Larger boards are slow to search here, and slow for the generator to vary. */
const MOST_POSITIONS = 500;
const [HOT, COLD] = [2.5, 0.3];
const PAINTS = Array.from('.....####::::*!!OO<>/\\', (glyph) => GLYPHS.indexOf(glyph));

const over = (value: number, most: number) => Math.max(0, value - most);

/** The best board found. Undefined if none could be won. */
export function search(rng: Rng, sketch: DigState, brief: Brief): Find | undefined {
  const free = rowsOf(sketch)
    .flatMap((row, y) => Array.from(row, (_, x) => cellAt(sketch, x, y)))
    .filter((cell) => !brief.kept.has(cell));
  let board = sketch;
  let score = judge(board, sketch, brief, -Infinity)?.score ?? -Infinity;
  let best: Find | undefined;
  for (let done = 0; done < brief.tries; done++) {
    const next = copyBoard(board);
    do mutate(rng, next, free);
    while (rng.chance(score === -Infinity ? 70 : 40));
    const heat = HOT + ((COLD - HOT) * done) / brief.tries;
    const bar = score + heat * Math.log((rng.below(1e6) + 1) / 1e6);
    const verdict = judge(next, sketch, brief, bar);
    if (!verdict) continue;
    [board, score] = [next, verdict.score];
    if (!best || (verdict.meetsBrief === best.meetsBrief ? score > best.score : verdict.meetsBrief))
      best = { ...verdict, rows: tidyRows(board) };
  }
  return best;
}

/** Paints a square, swaps two, or shifts a row or column by one. */
function mutate(rng: Rng, board: Board, free: readonly number[]): void {
  const { cells, stride } = board;
  const cell = rng.pick(free);
  const swap = (a: number, b: number) => {
    if (free.includes(a) && free.includes(b)) [cells[a], cells[b]] = [cells[b]!, cells[a]!];
  };
  const roll = rng.below(100);
  if (roll < 55) {
    if (cells[cell] !== PLAYER && cells[cell] !== EXIT) cells[cell] = rng.pick(PAINTS);
  } else if (roll < 75) swap(cell, cell + offsetAt(stride, rng.below(4)));
  else if (roll < 82) swap(cell, rng.pick(free));
  else if (roll < 94) swap(cell, cells.indexOf(rng.pick([PLAYER, EXIT, DIAMOND])));
  else {
    const step = offsetAt(stride, rng.below(4));
    for (let at = cell, left = rng.between(2, 4); left > 0; left--, at += step) swap(at, at + step);
  }
  board.player = cells.indexOf(PLAYER);
  board.diamondsLeft = countOf(board, (tile) => tile === DIAMOND);
}

/** Undefined for a board that cannot be won, or scores under `bar`. Cheap tests come first. */
function judge(board: DigState, sketch: DigState, brief: Brief, bar: number): Omit<Find, 'rows'> | undefined {
  const { ideas, banned, chain } = brief;
  if (board.diamondsLeft === 0) return undefined;
  const runners = countOf(board, isRunner);
  const clutter = clutterOf(board, sketch, brief);
  const mostReward =
    30 * ideasIn(ideas).length + 6 * brief.releases + 10 * chain + 12 + 1.5 * mostLuckBits(brief);
  if (mostReward - clutter < bar) return undefined;
  const graph = graphOf(board, MOST_POSITIONS * (chain > 0 ? 2 : 1));
  const found = graph && studyGraph(board, graph, ideas | banned);
  if (!found) return undefined;

  const shown = ideasIn(found.allows & banned).length;
  let score =
    22 * ideasIn(found.needs & ideas).length +
    8 * ideasIn(found.allows & ideas).length +
    6 * Math.min(found.releases, brief.releases) +
    10 * Math.min(found.chain, chain) +
    // One piece with two jobs.
    4 * Math.min(3, over(found.runs, runners)) +
    1.5 * Math.min(mostLuckBits(brief), -Math.log2(luckOf(found))) -
    20 * shown -
    (found.isFair ? 0 : 14) -
    clutter;
  if (score < bar) return undefined;
  const isSafe = isSafeStart(board);
  score -= tediumOf(board, found, brief) + (isSafe ? 0 : 8);
  if (score < bar) return undefined;
  if (!finish(carelessAlways('loses', board, 200))) score -= 12;
  const meetsBrief =
    (found.needs & ideas) === ideas && shown === 0 && found.chain >= chain && found.isFair && isSafe;
  return score < bar ? undefined : { score, meetsBrief };
}

const mostLuckBits = ({ releases }: Brief) => 2 * releases;

/** The cost of all that there is to look at. */
function clutterOf(board: DigState, sketch: DigState, { drift, chain }: Brief): number {
  const { cells, stride } = board;
  const cost = (tile: Tile, cell: number) => {
    // A runner with room to move goes off as the player walks by, which feels like an accident.
    if (isRunner(tile)) return 4 + (chain === 0 && nextCellOf(board, cell) !== 0 ? 3.5 : 0);
    return LOGS.includes(tile) ? 1.5 : tile === DIAMOND ? 1.5 : tile === SOIL ? 0.5 : tile === BOMB ? 0.7 : 0;
  };
  let sum = 3 * over(board.diamondsLeft, 3) + 4 * over(countOf(board, isRunner), 4 + chain);
  for (let cell = stride; cell < cells.length - stride; cell++) {
    const tile = cells[cell]!;
    const isRock = tile === ROCK;
    const edges =
      Number(isRock !== (cells[cell + 1] === ROCK)) + Number(isRock !== (cells[cell + stride] === ROCK));
    sum += cost(tile, cell) + 0.2 * edges + (tile === sketch.cells[cell] ? 0 : drift);
  }
  return sum;
}

/** The cost of long walks, cascades to predict and pieces that do nothing. */
function tediumOf(board: DigState, found: Study, { mostPar, chain }: Brief): number {
  const stops = stopsOf(board, found);
  const par = found.solution.length;
  const last = stops.findLast(({ moment }) => moment);
  const walkHome = last ? last.edge.to.toWin : par;
  const releases = stops.map(({ moment }) => moment?.runs ?? []);
  // A big chain is a reward, so it should come last.
  const cascades = chain > 0 ? releases.slice(0, last ? stops.indexOf(last) : 0) : releases;
  return (
    7 * untouchedPieces(board, stops).length +
    // Shuffling runners by single squares reads as fiddly.
    3 * over(cascades.flat().filter(({ path }) => path.length === 2).length, 1) +
    // A bomb across the way is an obstacle in plain view, to reason backwards from.
    5 * over(Math.min(2, found.releases >> 1), bombsInTheWay(board, found)) +
    over(par, mostPar) +
    0.7 * over(walkHome, chain > 0 ? 9 : 6) +
    cascades.reduce((sum, { length }) => sum + 2 * over(length, 2) + 6 * over(length, 3), 0) +
    stops.reduce((sum, { edge }) => sum + 0.7 * over(edge.moves, 6), 0)
  );
}

/** How many bombs lie where the shortest win walks. */
function bombsInTheWay(board: DigState, { solution }: Study): number {
  let cell = board.player;
  const trodden = new Set(parseMoves(solution).map((move) => (cell += offsetOf(board, move))));
  return [...trodden].filter((square) => board.cells[square] === BOMB).length;
}

/** Fills the pockets that nothing can get into, and crops the rock round the board. */
function tidyRows(board: DigState): readonly string[] {
  const tidy = copyBoard(board);
  const sources = [...tidy.cells.keys()].filter(
    (cell) => cell === tidy.player || isRunner(tidy.cells[cell]!),
  );
  const distances = distancesFrom(tidy, sources, WALKABLE | OPEN | RUNNER);
  tidy.cells.forEach((tile, cell) => {
    if (distances[cell] === UNREACHED && [EMPTY, SOIL].includes(tile)) tidy.cells[cell] = ROCK;
  });
  return cropped(rowsOf(tidy));
}

/** An open room to start a search from. */
export function blankSketch(width: number, height: number): DigState {
  return createBoard(`@${'.'.repeat(width * height - 3)}*X`.match(new RegExp(`.{${width}}`, 'g'))!);
}
