import { DIRECTIONS, OFFSETS, type Point, type Size } from '../../../core/geometry.ts';
import type { Status, TurnState } from '../../../core/rules.ts';
import { hasOpenGoal, type Level } from './level.ts';

/** A sentinel for a cell (normally `row * width + column`): off the grid, or broken. */
export const GONE = -1;
/** A sentinel for a block's index: no block. */
export const NOTHING = -1;
/** A sentinel for a course (see `Board`): portals that lead into each other for ever. */
export const LOOP = -2;

/** An agent went over the edge, its block broke, a goal was lost, or the moves ran out. */
export type Cause = 'fell' | 'sank' | 'goal' | 'moves';

/** A level in play. A way is an index into `DIRECTIONS`, and a course is `cell * 4 + way`. */
export interface Board extends TurnState {
  readonly level: Level;
  /** For each course, the course one step on, beyond any portals; or `GONE` or `LOOP`. */
  readonly onward: Int16Array;
  /** For each course that leads into a portal, the course on which it leaves the last one; or `LOOP`. */
  readonly departures: ReadonlyMap<number, number>;
  /** The indices of the blocks that are goals. */
  readonly goals: readonly number[];
  /** The cell of each block. */
  readonly cells: number[];
  /** The block in each cell. */
  readonly grid: number[];
  /** The block under each agent. */
  readonly riders: number[];
  /** Counted from 0. */
  selected: number;
  status: Status;
  cause: Cause | null;
  moves: number;
  score: number;
}

export type SlideState = Readonly<Board>;

export function cellAt({ width, height }: Size, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? GONE : y * width + x;
}

export function pointOf({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function cellBeside(size: Size, cell: number, way: number): number {
  const { x, y } = OFFSETS[DIRECTIONS[way]!];
  return cellAt(size, (cell % size.width) + x, Math.floor(cell / size.width) + y);
}

export function blockAt({ level, grid }: SlideState, { x, y }: Point): number {
  return grid[cellAt(level, x, y)] ?? NOTHING;
}

/** The square of an agent, whose block must still be on the grid. */
export function squareOf({ level, cells, riders }: SlideState, agent: number): Point {
  return pointOf(level, cells[riders[agent]!]!);
}

export function ridersOn({ riders }: Pick<Board, 'riders'>, block: number): number {
  let count = 0;
  for (const rider of riders) if (rider === block) count++;
  return count;
}

/** How many more agents the goals need. */
export function agentsWanted(board: SlideState): number {
  let wanted = 0;
  for (const goal of board.goals)
    wanted += Math.max(0, board.level.blocks[goal]!.goal - ridersOn(board, goal));
  return wanted;
}

/** For each portal's cell: its twin's cell, and the twin's exit direction if that is fixed. */
type Twins = ReadonlyMap<number, { readonly cell: number; readonly way?: number }>;

function twinsOf(level: Level): Twins {
  const twins = new Map<number, { cell: number; way?: number }>();
  for (const { ends, facing } of level.portals) {
    const cells = ends.map(({ x, y }) => cellAt(level, x, y));
    cells.forEach((cell, end) => {
      twins.set(cells[1 - end]!, { cell, way: facing && DIRECTIONS.indexOf(facing[end]!) });
    });
  }
  return twins;
}

/** Follows each chain of portals only once, since a board can be one chain of thousands. */
function departuresOf(level: Level): Map<number, number> {
  const twins = twinsOf(level);
  const departures = new Map<number, number>();
  const follow = (course: number) => {
    const chain: number[] = [];
    while (!departures.has(course)) {
      const twin = twins.get(cellBeside(level, course >> 2, course & 3));
      if (!twin) break;
      // Provisional: it is overwritten below unless the chain loops back here.
      departures.set(course, LOOP);
      chain.push(course);
      course = twin.cell * 4 + (twin.way ?? course & 3);
    }
    const last = departures.get(course) ?? course;
    for (const link of chain) departures.set(link, last);
  };
  for (const portal of twins.keys()) {
    for (let way = 0; way < 4; way++) {
      const beside = cellBeside(level, portal, way);
      // Opposite ways differ in their last bit.
      if (beside !== GONE) follow(beside * 4 + (way ^ 1));
    }
  }
  return departures;
}

function chart(level: Level, departures: Board['departures']): Int16Array {
  const { width, height } = level;
  const plain = new Int16Array(width * height * 4);
  DIRECTIONS.forEach((direction, way) => {
    const offset = OFFSETS[direction];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = cellAt(level, x + offset.x, y + offset.y);
        plain[(y * width + x) * 4 + way] = cell === GONE ? GONE : cell * 4 + way;
      }
    }
  });
  const onward = plain.slice();
  for (const [course, departure] of departures)
    onward[course] = departure === LOOP ? LOOP : plain[departure]!;
  return onward;
}

export function createBoard(level: Level): Board {
  const cells = Array<number>(level.blocks.length);
  const grid = Array<number>(level.width * level.height).fill(NOTHING);
  const departures = departuresOf(level);
  const goals: number[] = [];
  const riders: number[] = [];
  level.blocks.forEach(({ at, goal, agents }, block) => {
    grid[(cells[block] = cellAt(level, at.x, at.y))] = block;
    if (goal > 0) goals.push(block);
    for (let agent = 0; agent < agents; agent++) riders.push(block);
  });
  return {
    level,
    onward: chart(level, departures),
    departures,
    goals,
    cells,
    grid,
    riders,
    selected: 0,
    status: goals.length > 0 && !hasOpenGoal(level.blocks) ? 'won' : 'playing',
    cause: null,
    moves: 0,
    moveLimit: level.moveLimit,
    score: 0,
  };
}

export function copyBoard(board: SlideState): Board {
  return { ...board, cells: board.cells.slice(), grid: board.grid.slice(), riders: board.riders.slice() };
}
