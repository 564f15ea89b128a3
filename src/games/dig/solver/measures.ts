import { DIRECTIONS } from '../../../core/geometry.ts';
import { copyBoard, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { BOMB, DIAMOND, LOG_FALLING, LOG_RISING, ROCK, WALKABLE, type Tile } from '../rules/tiles.ts';
import type { MacroMove } from './macro-moves.ts';
import { cellsOf, distancesFrom, UNREACHED } from './flood.ts';
import { play, repeat, stagesOf } from './plan.ts';
import { restore, withLimit } from './positions.ts';
import { DEADLOCK, countLockedGoals } from './deadlock.ts';

export const BOMBS = [BOMB];
export const LOGS = [LOG_RISING, LOG_FALLING];

/** How many diamonds no walk over empty, soil and diamond squares reaches. */
export function lockedDiamonds(board: DigState): number {
  const distances = distancesFrom(board, [board.player], WALKABLE);
  return cellsOf(board.cells, DIAMOND).filter((cell) => distances[cell] === UNREACHED).length;
}

/** Whether every win provably uses one of the `tiles`: replacing them with rock gives a deadlock. */
export function needs(board: DigState, tiles: readonly Tile[]): boolean {
  return needsAny(
    board,
    tiles.flatMap((tile) => cellsOf(board.cells, tile)),
  );
}

/** Like `needs`, for the tiles on the given cells. Changes the board temporarily. */
export function needsAny(board: DigState, places: readonly number[]): boolean {
  const { cells } = board;
  const things = places.map((cell) => cells[cell]!);
  for (const cell of places) cells[cell] = ROCK;
  const lost = countLockedGoals(board) === DEADLOCK;
  places.forEach((cell, index) => (cells[cell] = things[index]!));
  return lost;
}

/** Whether every first move is safe: none kills or causes a proven deadlock. */
export function isSafeStart(board: DigState): boolean {
  const spare = withLimit(board, null);
  return DIRECTIONS.every((move) => {
    const events: DigEvent[] = [];
    const { status } = play(restore(spare, board), move, events);
    return (
      status !== 'dead' &&
      !(events.some(({ type }) => type === 'moved') && countLockedGoals(spare) === DEADLOCK)
    );
  });
}

/** Everything that happens in a run. */
export function eventsOf(start: DigState, moves: string): DigEvent[] {
  const events: DigEvent[] = [];
  play(copyBoard(start), moves, events);
  return events;
}

/** `timesOrderMatters` tries each macro move up to this many places early. */
const MOST_HASTE = 6;

/** Counts the macro moves of a solution that leave the player alive but deadlocked if played early. */
export function timesOrderMatters(start: DigState, solution: string): number {
  const board = withLimit(start, null);
  const spare = copyBoard(board);
  const stages = stagesOf(board, solution);
  const macros = stages.map(({ macro }) => macro);
  const hasty = new Set<MacroMove>();
  stages.forEach(({ way }, index) => {
    for (let early = index + 1; early <= index + MOST_HASTE; early++) {
      restore(spare, board);
      // Two in a row, because taking the diamond under a boulder does no harm until the step aside.
      for (const macro of macros.slice(early, early + 2)) {
        if (!repeat(spare, macro) || spare.status !== 'playing') break;
        if (countLockedGoals(spare) !== DEADLOCK) continue;
        hasty.add(macro);
        break;
      }
    }
    play(board, way);
  });
  return hasty.size;
}
