import type { Size } from '../../../core/geometry.ts';
import { finish } from '../../../core/task.ts';
import { copyBoard, type DigState } from '../rules/board.ts';
import { EMPTY, ROCK } from '../rules/tiles.ts';
import { carelessAlways } from '../solver/careless.ts';
import { isSafeStart, needs, timesOrderMatters } from '../solver/measures.ts';
import { paceOf, type Pace } from '../solver/pace.ts';
import { play } from '../solver/plan.ts';
import { restore } from '../solver/positions.ts';
import { DEADLOCK, countLockedGoals } from '../solver/deadlock.ts';
import type { Layout } from './layout.ts';
import type { Recipe } from './recipes.ts';
import { route, visit, type Routed } from './route.ts';

/** A maze with its hill-climbing cost: how far it is from what its recipe asks for. */
export interface Candidate extends Routed {
  readonly cost: number;
  readonly pace: Pace;
  readonly traps: number;
  readonly mainIsTrap: boolean;
  /** Whether the careless player (see solver/careless.ts) wins or loses as the recipe requires. */
  readonly fitsCareless: boolean;
}

/** The cost of each kind of flaw. */
const SHORT_CHAIN = 40;
const IDLE_PART = 25;
const MISSING_TRAP = 22;
const MISSING_DECISION = 4;
const CARELESS = 30;
const MISSING_INTERLOCK = 10;
const DULL_STEP = 7;
const SLACK_STEP = 4;
const RETRODDEN_STEP = 3;
const CLUTTER = 2;
const SPECK = 3;
const CROWDING = 4;
const EMPTY_LINE = 3;
const MISSING_MOVE = 2;

/** `findTraps` tries each trigger up to this many stops early. */
const MOST_HASTE = 5;
const CARELESS_TRIES = 60;

const over = (value: number, most: number) => Math.max(0, value - most);

/** Routes a layout and scores it, cheap tests first. Undefined if it breaks a rule, or costs `bar` or more. */
export function weigh(layout: Layout, recipe: Recipe, bar: number): Candidate | undefined {
  let cost = CROWDING * crowdingOf(layout);
  const maze = cost < bar ? route(layout) : undefined;
  if (!maze) return undefined;
  const { board, solution, departures } = maze;
  const par = solution.length;
  if (par > recipe.par[1]) return undefined;
  const pace = paceOf(board, solution);
  if (pace.firstRelease > (recipe.firstRelease ?? par)) return undefined;
  const area = areaOf(board);
  // The main piece should come late in the solution, with the smaller ones leading up to it.
  const main = layout.stops.findLastIndex((stop) => stop.main);
  const tail = par - departures[main + 1]!;
  if (!pace.foreseeable || 4 * pace.things > board.width * board.height) return undefined;
  cost +=
    CLUTTER * over(4 * pace.things, area.width * area.height) +
    SHORT_CHAIN * over(recipe.chain, pace.payingChain) +
    IDLE_PART * pace.idleParts +
    MISSING_INTERLOCK * over(recipe.interlocks, pace.interlocks) +
    DULL_STEP * over(pace.longestQuiet, recipe.quiet - 1) +
    SLACK_STEP * over(par, 6 * pace.releases) +
    RETRODDEN_STEP * over(pace.retrodden, par >> 3) +
    MISSING_MOVE * over(recipe.par[0] + 4, par) +
    (recipe.style.symmetric ? 0 : over(tail, par >> 1)) +
    (over(par, recipe.par[0] + 12) >> 1) +
    SPECK * countSpecks(board) +
    EMPTY_LINE * (board.width + board.height - area.width - area.height);
  if (cost >= bar || !isSafeStart(board)) return undefined;
  if (recipe.needs && !needs(board, recipe.needs)) return undefined;
  const costOf = (traps: number) => MISSING_TRAP * (recipe.traps === 0 ? traps : over(recipe.traps, traps));
  const found = findTraps(maze);
  let traps = found.triggers.size;
  if (recipe.traps > 0) {
    layout.stops.forEach(({ stake = 0 }, index) => (cost += found.triggers.has(index) ? 0 : stake));
    cost += MISSING_DECISION * over(2 * recipe.traps, found.decisions.length);
    // A maze should not end in a long stretch of free collecting.
    cost += over(par - departures[(found.decisions.at(-1) ?? 0) + 1]!, par >> 2) >> 1;
  }
  if (cost + costOf(traps) >= bar) return undefined;
  if (traps > 0 && recipe.traps > 0) traps = Math.min(traps, timesOrderMatters(board, solution));
  cost += costOf(traps);
  if (cost >= bar) return undefined;
  const mayLose = traps > 0 && recipe.traps > 0;
  const fitsCareless =
    (mayLose || recipe.traps === 0) &&
    finish(carelessAlways(mayLose ? 'loses' : 'wins', board, CARELESS_TRIES));
  if (!fitsCareless) cost += CARELESS;
  return cost < bar
    ? { ...maze, cost, pace, traps, mainIsTrap: found.triggers.has(main), fitsCareless }
    : undefined;
}

/**
 * Finds the `triggers` that leave the player alive but deadlocked if visited early, and the `decisions`:
 * the stops before which the player can make such a mistake.
 */
function findTraps({ layout, board, solution, departures }: Routed) {
  const { plan } = layout;
  const [position, spare] = [copyBoard(board), copyBoard(board)];
  const trodden = new Uint8Array(board.cells.length);
  const triggers = new Set<number>();
  const decisions: number[] = [];
  for (let now = 0; now < plan.length - 2; now++) {
    let decides = false;
    for (let early = now + 1; early <= now + MOST_HASTE && early < plan.length - 1; early++) {
      const { cells, stake } = plan[early]!;
      if (stake === undefined || (decides && triggers.has(early))) continue;
      if (
        visit(restore(spare, position), cells, trodden) === undefined ||
        countLockedGoals(spare) !== DEADLOCK
      )
        continue;
      triggers.add(early);
      decides = true;
    }
    if (decides) decisions.push(now);
    play(position, solution.slice(departures[now], departures[now + 1]));
  }
  return { triggers, decisions };
}

/** How much the set pieces touch each other. Touching pieces are hard to tell apart. */
function crowdingOf({ owners, board: { cells, stride } }: Layout): number {
  let crowding = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (owners[cell] === 0) continue;
    for (const other of [cell + 1, cell + stride, cell + stride - 1, cell + stride + 1]) {
      if (owners[other] === 0 || owners[other]! & owners[cell]!) continue;
      const isBeside = other === cell + 1 || other === cell + stride;
      crowding += Number(isBeside) + Number(cells[cell] !== EMPTY && cells[other] !== EMPTY);
    }
  }
  return crowding;
}

/** The size of a board without the solid rock round it. */
function areaOf({ cells, stride }: DigState): Size {
  const [rows, columns] = [new Set<number>(), new Set<number>()];
  for (let cell = stride; cell < cells.length - stride; cell++) {
    if (cells[cell] === ROCK) continue;
    rows.add(Math.floor(cell / stride));
    columns.add(cell % stride);
  }
  return { width: columns.size, height: rows.size };
}

/** Counts isolated rocks, which make a board look noisy. */
function countSpecks({ cells, stride }: DigState): number {
  let count = 0;
  for (let cell = stride; cell < cells.length - stride; cell++) {
    if (cells[cell] !== ROCK) continue;
    if (
      cells[cell - 1] !== ROCK &&
      cells[cell + 1] !== ROCK &&
      cells[cell - stride] !== ROCK &&
      cells[cell + stride] !== ROCK
    )
      count++;
  }
  return count;
}
