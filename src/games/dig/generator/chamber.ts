import type { Rng } from '../../../core/rng.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, type Board } from '../rules/board.ts';
import { DIAMOND, EMPTY, isRunner, ROCK, SOIL } from '../rules/tiles.ts';
import { distancesFrom, UNREACHED, WALKABLE } from '../solver/flood.ts';
import { judge, type Draft } from './judge.ts';
import { fillPockets, flawAt, ugliness } from './looks.ts';
import type { Idea } from './recipes.ts';
import { recount, type Site } from './site.ts';
import { gate, shelf, snare, vault, type Brush, type Canvas, type Stroke } from './strokes.ts';
import { BED, CAVE, countAround, isGround, PASSAGES, shape, type Terrain } from './terrain.ts';

const STARTS = 8;
/** How many strokes are tried: for the first lock, for a trap, and for each further run. */
const STROKES = { lock: 50, trap: 60, run: 30 };
/** How many more are tried after a success, for a better one. */
const SECOND_THOUGHTS = 10;
const GUESSES_PER_STROKE = 20;
const STROKES_PER_SLICE = 10;

const DROPS = [snare, shelf];
const LOCKS = [vault, vault, vault, gate];
const TRAPS = [snare, snare, snare, vault, gate];
const CHAINS = [gate, gate, gate, vault, snare];

/** Climbs from bare ground to a chamber that does what the idea asks. Undefined if it gets nowhere. */
export function* growChamber(rng: Rng, site: Site, idea: Idea): Task<Draft | undefined> {
  /** Tries single strokes on a draft, and returns the best result that does what `aim` asks for less than `bar`. */
  function* improve(draft: Draft, aim: Idea, brushes: Brush[], strokes: number, bar = Infinity) {
    const canvas = { rng, site, idea: aim, cells: draft.board.cells, busy: draft.busy };
    let best: Draft | undefined;
    while (strokes-- > 0) {
      if (strokes % STROKES_PER_SLICE === 0) yield;
      const stroke = fittingStroke(canvas, rng.pick(brushes));
      const better = stroke && (yield* judge(site, aim, paint(site, draft.board, stroke), best?.cost ?? bar));
      if (better && !best) strokes = SECOND_THOUGHTS;
      best = better ?? best;
    }
    return best;
  }

  const isTrap = idea.temper === 'trap';
  const firstAim = isTrap ? { ...idea, temper: undefined } : idea;
  for (let start = 0; start < STARTS; start++) {
    const board = shape(rng, site, rng.pick([CAVE, CAVE, BED]));
    const bare = { board, solution: '', cost: Infinity, busy: site.floor };
    let draft = yield* improve(bare, firstAim, idea.lock ? LOCKS : DROPS, STROKES.lock);
    if (draft && isTrap) draft = yield* improve(draft, idea, TRAPS, STROKES.trap);
    if (!draft) continue;
    for (let runs = draft.board.cells.filter(isRunner).length; runs < idea.runs; runs++) {
      draft = (yield* improve(draft, idea, idea.lock ? CHAINS : DROPS, STROKES.run, draft.cost)) ?? draft;
    }
    return yield* tidy(site, idea, draft);
  }
  return undefined;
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
function* tidy(site: Site, idea: Idea, draft: Draft): Task<Draft> {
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
  const terrain: Terrain = rng.pick([PASSAGES, PASSAGES, BED]);
  const board = shape(rng, site, terrain);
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
