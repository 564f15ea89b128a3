// The ideas that a puzzle can have, each as an event that a release either contains or does not.
import type { DigState } from '../rules/board.ts';
import { BOULDER, DIAMOND, has, isOpen, isRunner, SOIL, WALKABLE, WALL, type Tile } from '../rules/tiles.ts';
import { deflectionOf, headingOf, nextCellOf } from '../rules/turn.ts';
import { countLockedGoals, mayReach } from './deadlock.ts';
import { cellsOf, distancesFrom, UNREACHED } from './flood.ts';
import { heldRunner, type Release, type Run } from './release.ts';

/** A release in its game. */
export interface Moment extends Release {
  /** The opening board, which tells the pieces that have been moved from those that have not. */
  readonly start: DigState;
  /** Whether the step in the opposite direction is possible, and loses. */
  readonly otherWayLoses: boolean;
}

/** A moment, with what several tests need worked out once. */
interface Facts extends Moment {
  /** Whether the player could walk to a cell just before. */
  readonly wasInReach: (cell: number) => boolean;
  /** The cells that were in reach, and now never will be. */
  readonly sealed: readonly number[];
  /** Whether fewer goals are in reach than before. */
  readonly locks: boolean;
}

const isArrow = (tile: Tile) => isRunner(tile) && tile !== BOULDER;
const isDiggable = (tile: Tile) => tile === SOIL || tile === DIAMOND;
const obstacleOf = ({ cells, ahead }: Run) => cells[ahead]!;

/** Whether the runner on this cell did not begin the game there. */
const isPlaced = ({ start }: Facts, cells: Uint8Array, cell: number) =>
  isRunner(cells[cell]!) && start.cells[cell] !== cells[cell];

const areNear = ({ stride }: DigState, a: number, b: number) =>
  [0, 1, stride - 1, stride, stride + 1].includes(Math.abs(a - b));

/** The two squares that a runner crosses to get round the obstacle on `at`. */
function squaresRound({ start: { stride } }: Facts, runner: Tile, obstacle: Tile, at: number): number[] {
  const side = deflectionOf(runner, obstacle, stride);
  return side === 0 ? [] : [at - headingOf(runner, stride) + side, at + side];
}

/** Whether a run ended because something that can be removed lay in the way of its deflection. */
function isJammed(run: Run, facts: Facts): boolean {
  const squares = squaresRound(facts, run.runner, obstacleOf(run), run.ahead);
  return squares.length > 0 && squares.every((cell) => !has(run.cells[cell]!, WALL));
}

/** Whether a diamond's square is sealed. Not one that held the runner back, which could not have been left. */
const buries = ({ runner, path }: Run, { sealed, start }: Facts) =>
  sealed.some((cell) => start.cells[cell] === DIAMOND && cell !== path[0]! + headingOf(runner, start.stride));

const isRerun = ({ path }: Run, facts: Facts) => isPlaced(facts, facts.before.cells, path[0]!);

const stopsAt = (tile: Tile) => (run: Run, facts: Facts) =>
  obstacleOf(run) === tile && facts.wasInReach(run.ahead);

type Test = (run: Run, facts: Facts) => boolean;

const ofBoulder =
  (test: Test): Test =>
  (run, facts) =>
    run.runner === BOULDER && test(run, facts);
const ofArrow =
  (test: Test): Test =>
  (run, facts) =>
    run.runner !== BOULDER && test(run, facts);

/** `docs/workshop.md` describes each. */
const TESTS = {
  bury: ofBoulder(buries),
  ramp: (run, facts) => run.bends.some(({ by, at }) => by === BOULDER && isPlaced(facts, run.cells, at)),
  shield: ofArrow((run, facts) => obstacleOf(run) === BOULDER && isPlaced(facts, run.cells, run.ahead)),
  door: (_, { sealed, start }) => sealed.length > 3 && sealed.includes(start.player),
  relay: ({ path: [from = 0] }, { before, after, runs }) =>
    runs.some(
      ({ runner, path }) =>
        runner !== BOULDER && path[0] !== from && path.some((cell) => areNear(before, cell, from)),
    ) &&
    isRunner(before.cells[from]!) &&
    nextCellOf(before, from) !== 0 &&
    !areNear(before, from, before.player) &&
    !areNear(before, from, after.player),
  side: ({ path }, { before, otherWayLoses }) => otherWayLoses && heldRunner(before, 'ahead') === path[0],
  clearing: ({ runner, bends }, facts) =>
    bends.some(({ by, at }) =>
      squaresRound(facts, runner, by, at).some((cell) => isDiggable(facts.start.cells[cell]!)),
    ),
  lane: ofArrow((run, facts) => facts.sealed.includes(run.end) && buries(run, facts)),
  brake: stopsAt(SOIL),
  shelf: (run, facts) =>
    run.runner === BOULDER
      ? isArrow(obstacleOf(run)) && isPlaced(facts, run.cells, run.ahead)
      : facts.after.cells[run.end - facts.start.stride] === BOULDER &&
        facts.after.cells[run.end] === run.runner,
  stages: ofBoulder(isRerun),
  pit: ofBoulder((run, facts) => obstacleOf(run) === BOULDER && isPlaced(facts, run.cells, run.ahead)),
  jam: (run, facts) => obstacleOf(run) !== BOULDER && isJammed(run, facts),
  split: ofArrow(({ runner }, { start, after }) =>
    cellsOf(start.cells, runner).some((cell) => {
      if (start.cells[cell + 1] !== runner || [cell, cell + 1].some((home) => after.cells[home] === runner))
        return false;
      const row = cell - (cell % start.stride);
      return cellsOf(after.cells.subarray(row, row + start.stride), runner).length === 1;
    }),
  ),
  bridge: ofArrow((run) => isArrow(obstacleOf(run)) && obstacleOf(run) !== run.runner),
  nudge: (run) => run.path.length === 2 && (isDiggable(obstacleOf(run)) || isRunner(obstacleOf(run))),
  doorstop: (_, { locks }) => locks,
  asleep: ofBoulder(({ path }, { after }) =>
    after.cells.some(
      (tile, cell) =>
        isArrow(tile) &&
        ![0, after.player].includes(nextCellOf(after, cell)) &&
        path.some((passed) => areNear(after, passed, cell)),
    ),
  ),
  keepsake: stopsAt(DIAMOND),
  reload: ofArrow(isRerun),
  underpass: ofArrow(({ path }, { start }) => path.some((cell) => start.cells[cell] === BOULDER)),
  lid: (run, facts) => obstacleOf(run) === BOULDER && isJammed(run, facts),
  trapdoor: ofBoulder(({ path }, { before }) => isArrow(before.cells[path[0]! + before.stride]!)),
  midair: ({ bends, cells }, { start }) =>
    bends.some(({ by, at }) => by === BOULDER && isOpen(cells[at + start.stride]!)),
} satisfies Record<string, Test>;

export type Idea = keyof typeof TESTS;
export const IDEAS = Object.keys(TESTS) as Idea[];

/** Some ideas, with a bit for each in the order of `IDEAS`. */
export type IdeaSet = number;
export const ALL_IDEAS: IdeaSet = 2 ** IDEAS.length - 1;

export const setOf = (ideas: readonly Idea[]): IdeaSet =>
  ideas.reduce((set, idea) => set | (1 << IDEAS.indexOf(idea)), 0);

export const ideasIn = (set: IdeaSet): Idea[] => IDEAS.filter((_, index) => set & (1 << index));

/** The ideas that need `sealed` or `locks`, which cost more than all the other tests together. */
const ABOUT_REACH = setOf(['bury', 'door', 'lane', 'doorstop']);

/** Which of the `wanted` ideas a moment shows. */
export function ideasOf(moment: Moment, wanted: IdeaSet): IdeaSet {
  const { macro, before, after, runs, start, otherWayLoses } = moment;
  let distances: number[] | undefined;
  const wasInReach = (cell: number) =>
    has(before.cells[cell]!, WALKABLE) &&
    (distances ??= distancesFrom(before, [before.player], WALKABLE))[cell] !== UNREACHED;
  const sealed: number[] = [];
  let locks = false;
  if (wanted & ABOUT_REACH) {
    locks = countLockedGoals(before) < countLockedGoals(after);
    for (let cell = 0; cell < after.cells.length; cell++)
      if (!mayReach(cell) && wasInReach(cell)) sealed.push(cell);
  }
  const facts = { macro, before, after, runs, start, otherWayLoses, wasInReach, sealed, locks };
  return setOf(ideasIn(wanted).filter((idea) => runs.some((run) => TESTS[idea](run, facts))));
}
