import type { Rng } from '../../../core/rng.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, type Board } from '../rules/board.ts';
import { DIAMOND, EMPTY, isRunner, ROCK, SOIL } from '../rules/tiles.ts';
import { distancesFrom, UNREACHED, WALKABLE } from '../solver/flood.ts';
import { judge, type Draft } from './judge.ts';
import { fillPockets, flawAt, ugliness } from './looks.ts';
import { recount, type Site } from './site.ts';
import { gate, shelf, snare, vault, type Brush, type Canvas, type Stroke } from './strokes.ts';
import { BED, CAVE, countAround, isGround, PASSAGES, shape } from './terrain.ts';

const STARTS = 8;
/** How many strokes are tried: for a shelf, for the first lock, for a trap, and for each further run. */
const STROKES = { shelf: 3, lock: 50, trap: 60, run: 30 };
/** How many more locks are tried after a success, for a better one. */
const SECOND_THOUGHTS = 10;
const GUESSES_PER_STROKE = 20;
const STROKES_PER_SLICE = 10;

const LOCKS = [vault, vault, vault, gate];
const TRAPS = [snare, snare, snare, vault, gate];
const CHAINS = [gate, gate, gate, vault, snare];

/** What stays the same while a chamber grows. */
type Job = Pick<Canvas, 'rng' | 'site' | 'idea'>;

/** Climbs from bare ground to a chamber that does what the idea asks. Undefined if it gets nowhere. */
export function* growChamber(job: Job): Task<Draft | undefined> {
  const { rng, site, idea } = job;
  for (let start = 0; start < STARTS; start++) {
    const board = shape(rng, site, rng.pick([CAVE, CAVE, BED]));
    const bare = { board, solution: '', cost: Infinity, busy: site.floor };
    const draft = yield* idea.lock ? growPuzzle(job, bare) : improve(job, bare, [shelf], STROKES.shelf);
    if (draft) return draft;
  }
  return undefined;
}

/** First a lock, then a trap if one is wanted, then more runs that those depend on. */
function* growPuzzle(job: Job, bare: Draft): Task<Draft | undefined> {
  const { idea } = job;
  const isTrap = idea.temper === 'trap';
  const lockOnly = isTrap ? { ...job, idea: { ...idea, temper: undefined } } : job;
  let draft = yield* improve(lockOnly, bare, LOCKS, STROKES.lock);
  if (draft && isTrap) draft = yield* improve(job, { ...draft, cost: Infinity }, TRAPS, STROKES.trap);
  if (!draft) return undefined;
  for (let runs = draft.board.cells.filter(isRunner).length; runs < idea.runs; runs++) {
    draft = (yield* improve(job, draft, CHAINS, STROKES.run)) ?? draft;
  }
  return yield* tidy(job, draft);
}

/** Tries single strokes on a draft, and returns the best result that meets the idea and costs less. */
function* improve(job: Job, draft: Draft, brushes: Brush[], strokes: number): Task<Draft | undefined> {
  const { rng, site, idea } = job;
  const canvas = { rng, site, idea, cells: draft.board.cells, busy: draft.busy };
  let best: Draft | undefined;
  while (strokes-- > 0) {
    if (strokes % STROKES_PER_SLICE === 0) yield;
    const stroke = fittingStroke(canvas, rng.pick(brushes));
    const better =
      stroke && (yield* judge(site, idea, paint(site, draft.board, stroke), (best ?? draft).cost));
    if (better && !best) strokes = idea.lock ? SECOND_THOUGHTS : 0;
    best = better ?? best;
  }
  return best;
}

function fittingStroke(canvas: Canvas, brush: Brush): Stroke | undefined {
  for (let guess = 0; guess < GUESSES_PER_STROKE; guess++) {
    const stroke = brush(canvas);
    if (stroke && [...stroke.keys()].every((cell) => canvas.site.isFloor[cell])) return stroke;
  }
  return undefined;
}

function paint(site: Site, original: Board, stroke: Stroke): Board {
  const board = copyBoard(original);
  for (const [cell, tile] of stroke) board.cells[cell] = tile;
  fillPockets(site, board);
  return recount(board);
}

/** Smooths each flaw over, and clears each thing away, where the puzzle survives it. */
function* tidy({ site, idea }: Job, draft: Draft): Task<Draft> {
  for (const cell of site.floor) {
    for (const tile of [SOIL, EMPTY, ROCK]) {
      if (flawAt(draft.board, cell) === 0 || draft.board.cells[cell] === tile) continue;
      const board = paint(site, draft.board, new Map([[cell, tile]]));
      if (ugliness(site, board) >= ugliness(site, draft.board)) continue;
      draft = (yield* judge(site, idea, board, draft.cost)) ?? draft;
      yield;
    }
  }
  return draft;
}

/** A room with no puzzle: passages or a bed of soil, with diamonds in its far nooks. */
export function plainRoom(rng: Rng, site: Site): Board {
  const board = shape(rng, site, rng.pick([PASSAGES, PASSAGES, BED]));
  const { cells, stride } = board;
  fillPockets(site, board);
  const sights = [board.player, ...site.doors];
  for (let count = site.floor.length < 24 ? 1 : 2; count > 0; count--) {
    const distances = distancesFrom(board, sights, WALKABLE);
    const spots = site.floor.filter((cell) => isGround(cells[cell]!) && distances[cell] !== UNREACHED);
    const merits = spots.map(
      (cell) => Math.min(distances[cell]!, 5) + 2 * countAround(cells, stride, cell, ROCK),
    );
    const spot = spots[merits.indexOf(Math.max(...merits))];
    if (spot === undefined) break;
    cells[spot] = DIAMOND;
    sights.push(spot);
  }
  return recount(board);
}
