import type { Direction } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import { cellAt, copyBoard, offsetOf, type Board } from '../rules/board.ts';
import {
  ARROW_LEFT,
  ARROW_RIGHT,
  BOMB,
  BOULDER,
  DIAMOND,
  EMPTY,
  LOG_FALLING,
  LOG_RISING,
  ROCK,
  SOIL,
  type Tile,
} from '../rules/tiles.ts';
import { distancesFrom, UNREACHED, WALKABLE } from '../solver/flood.ts';
import { play, stagesOf } from '../solver/plan.ts';
import { isNear, type Door } from './layout.ts';
import { recount } from './site.ts';
import { countAround, isCorner, isGround } from './terrain.ts';

/** A door is of soil where there is soil beside it, and else open, so that it leaves no crumb in mid-air. */
export function openDoor({ cells }: Board, { cell, inward }: Door): void {
  cells[cell] = cells[cell - inward] === SOIL || cells[cell + inward] === SOIL ? SOIL : EMPTY;
}

/** A loop must save at least this many steps. */
const LEAST_SHORTCUT = 12;

/** Opens more doors, between places that a walk joins already, so that no lock is got round. */
export function addLoops(maze: Board, doors: readonly Door[], most: number): void {
  const { cells, stride } = maze;
  const opened: number[] = [];
  for (const door of doors) {
    const { cell, inward } = door;
    if (opened.length === most) return;
    const sides = [cell - inward, cell + inward] as const;
    if (!sides.every((side) => isGround(cells[side]!)) || opened.some((other) => isNear(cell, other, stride)))
      continue;
    const distance = distancesFrom(maze, [sides[0]], WALKABLE)[sides[1]]!;
    if (distance === UNREACHED || distance < LEAST_SHORTCUT) continue;
    openDoor(maze, door);
    opened.push(cell);
  }
}

/** Puts a diamond halfway along each long walk of a solution, on new ground and clear of other things. */
export function rewardTrudges(maze: Board, solution: string, longest: number): void {
  const walked = new Set<number>();
  let cell = maze.player;
  for (const { way } of stagesOf(maze, solution)) {
    let quiet = 0;
    for (let index = 0; index < way.length; index++) {
      walked.add(cell);
      cell += offsetOf(maze, way[index] as Direction);
      const isDue = 2 * ++quiet >= longest && 2 * (way.length - index) >= longest;
      if (!isDue || walked.has(cell) || !isQuiet(maze, cell)) continue;
      if (countAround(maze.cells, maze.stride, cell, EMPTY) > 2 && maze.cells[cell + maze.stride] === EMPTY)
        continue;
      const trial = copyBoard(maze);
      trial.cells[cell] = DIAMOND;
      if (play(recount(trial), solution).status !== 'won') continue;
      maze.cells[cell] = DIAMOND;
      maze.diamondsLeft++;
      quiet = 0;
    }
  }
}

/**
 * Adds each kind of thing that the maze lacks, where it can do nothing: a bomb walled in, an arrow stuck
 * in a wall, a log or a boulder in a corner. False if there is no such place.
 */
export function addScenery(rng: Rng, maze: Board): boolean {
  const { cells, stride, width, height } = maze;
  const isRock = (cell: number) => cells[cell] === ROCK;
  const isWall = (cell: number, side: number) =>
    isRock(cell) && isRock(cell - side) && isGround(cells[cell + side]!);
  const isNook = (cell: number) => isCorner(cells, stride, cell) && isRock(cell + stride);
  const fits: Record<Tile, (cell: number) => boolean> = {
    [BOMB]: (cell) => isRock(cell) && countAround(cells, stride, cell, ROCK) === 4,
    [ARROW_LEFT]: (cell) => isWall(cell, 1) && countAround(cells, stride, cell, ROCK) === 3,
    [ARROW_RIGHT]: (cell) => isWall(cell, -1) && countAround(cells, stride, cell, ROCK) === 3,
    [LOG_RISING]: (cell) => isNook(cell) && isRock(cell + 1),
    [LOG_FALLING]: (cell) => isNook(cell) && isRock(cell - 1),
    [BOULDER]: isNook,
  };
  const squares = Array.from({ length: width * height }, (_, at) =>
    cellAt(maze, at % width, Math.floor(at / width)),
  );
  return [[BOMB], [ARROW_LEFT, ARROW_RIGHT], [LOG_RISING, LOG_FALLING], [BOULDER]].every((kind) => {
    if (kind.some((tile) => cells.includes(tile))) return true;
    const spots = kind.flatMap((tile) =>
      squares.filter((cell) => fits[tile]!(cell) && isQuiet(maze, cell)).map((cell) => ({ cell, tile })),
    );
    if (spots.length === 0) return false;
    // The more rock there is around it, the less it breaks up the walls.
    const shelter = (cell: number) => blockAround(maze, cell).filter(isRock).length;
    const { cell, tile } = rng.shuffled(spots).reduce((a, b) => (shelter(b.cell) > shelter(a.cell) ? b : a));
    cells[cell] = tile;
    return true;
  });
}

/** Whether there is nothing but rock and ground on and around a cell. */
function isQuiet(maze: Board, cell: number): boolean {
  return blockAround(maze, cell).every((near) => maze.cells[near] === ROCK || isGround(maze.cells[near]!));
}

function blockAround({ stride }: Board, cell: number): number[] {
  return [-stride - 1, -stride, 1 - stride, -1, 0, 1, stride - 1, stride, stride + 1].map(
    (offset) => cell + offset,
  );
}
