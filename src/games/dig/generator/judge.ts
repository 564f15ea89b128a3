import type { Point } from '../../../core/geometry.ts';
import type { Task } from '../../../core/task.ts';
import { cellAt, type Board } from '../rules/board.ts';
import { DIAMOND, isRunner, ROCK, type Tile } from '../rules/tiles.ts';
import { headingOf } from '../rules/turn.ts';
import { carelessAlways } from '../solver/careless.ts';
import { explore } from '../solver/explore.ts';
import {
  BOMBS,
  eventsOf,
  isSafeStart,
  kindOf,
  LOGS,
  needs,
  needsAny,
  timesOrderMatters,
} from '../solver/measures.ts';
import { HOPELESS, prospectsOf } from '../solver/prospects.ts';
import { isForgiving } from './hazards.ts';
import { ugliness } from './looks.ts';
import type { Idea } from './recipes.ts';
import type { Site } from './site.ts';
import { isGround } from './terrain.ts';

/** A chamber that is winnable, and does all that its idea asks. */
export interface Draft {
  readonly board: Board;
  readonly solution: string;
  /** Lower is better. */
  readonly cost: number;
  /** The cells that the player or a runner enters in its solution. */
  readonly busy: readonly number[];
}

/** A chamber that takes more search than this would take too much of a person, too. */
export const CHAMBER_EFFORT = { steps: 30_000 };

/** A runner that a win depends on counts as a whole run, one that guards a diamond as half, others not at all. */
const MISSING_HALF_RUN = 11;
const LOOSE_RUNNER = 8;
const IDLE_THING = 12;
/** A run should be worth watching. */
const STEPS_PER_RUN = 3;
const MISSING_STEP = 2;
/** A deflection, or a bomb cleared. */
const MISSING_TRICK = 9;

/** Weighs a chamber, cheap tests first. Undefined as soon as it fails its idea, or costs `bar` or more. */
export function* judge(site: Site, idea: Idea, board: Board, bar: number): Task<Draft | undefined> {
  let cost = ugliness(site, board);
  if (cost >= bar || !hasLock(site, idea, board)) return undefined;
  cost += costOfRunners(site, idea, board);
  if (cost >= bar || !isSafeStart(board)) return undefined;
  const { temper } = idea;
  if (temper === 'trap' && !(yield* carelessAlways('loses', board, 60))) return undefined;

  const { moves } = yield* explore(board, CHAMBER_EFFORT);
  if (!moves) return undefined;
  const { used, lanes, steps, tricks, kinds } = tell(board, moves);
  // In the maze there is no rock beyond a door, so a runner would carry on into the next room.
  if (site.doors.some((door) => lanes.has(door)) || !kinds.has(idea.runners[0]!)) return undefined;
  cost += IDLE_THING * site.floor.filter((cell) => isThing(board.cells[cell]!) && !used.has(cell)).length;
  cost += MISSING_STEP * Math.max(0, idea.runs * STEPS_PER_RUN - steps);
  cost += MISSING_TRICK * Math.max(0, idea.runs - tricks);
  if (cost >= bar || (temper === 'trap' && timesOrderMatters(board, moves) === 0)) return undefined;
  if (temper && temper !== 'trap' && !isForgiving(board, site.doors, temper === 'harmless')) return undefined;
  return { board, solution: moves, cost, busy: [...used].filter((cell) => site.isFloor[cell]) };
}

/** Whether a chamber has a diamond, and the kind of lock that its idea asks for, or none. */
function hasLock(site: Site, { lock = false, bomb, log }: Idea, board: Board): boolean {
  const locked = prospectsOf(board);
  if (locked === HOPELESS || lock !== locked > 0) return false;
  if (!site.floor.some((cell) => board.cells[cell] === DIAMOND)) return false;
  return (!bomb || needs(board, BOMBS)) && (!log || needs(board, LOGS));
}

function costOfRunners(site: Site, idea: Idea, board: Board): number {
  const { cells, stride } = board;
  let cost = 0;
  let missing = 2 * idea.runs;
  for (const cell of site.floor) {
    if (!isRunner(cells[cell]!)) continue;
    const guards = cells[cell + headingOf(cells[cell]!, stride)] === DIAMOND;
    if (needsAny(board, [cell])) missing -= 2;
    else if (guards) missing--;
    else cost += LOOSE_RUNNER;
  }
  return cost + MISSING_HALF_RUN * Math.max(0, missing);
}

const isThing = (tile: Tile): boolean => tile !== ROCK && !isGround(tile);

/** What happens in a solution: the cells that play a part, those that runners enter, and which run how far. */
function tell(board: Board, moves: string) {
  const story = {
    used: new Set<number>(),
    lanes: new Set<number>(),
    kinds: new Set<Tile>(),
    steps: 0,
    tricks: 0,
  };
  const cellOf = ({ x, y }: Point) => cellAt(board, x, y);
  for (const event of eventsOf(board, moves)) {
    if (event.type === 'deflected') story.used.add(cellOf(event.at));
    if (event.type === 'deflected' || event.type === 'bomb-burst') story.tricks++;
    if (event.type === 'walked') story.used.add(cellOf(event.to));
    if (event.type !== 'moved') continue;
    story.used.add(cellOf(event.from)).add(cellOf(event.to));
    story.lanes.add(cellOf(event.to));
    story.kinds.add(kindOf(event.runner));
    story.steps++;
  }
  return story;
}
