import { DIRECTIONS, type Point } from '../../../core/geometry.ts';
import { cellAt, copyBoard, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { EMPTY, isRunner, PLAYER, type Tile } from '../rules/tiles.ts';
import { advance, headingOf, nextCellOf } from '../rules/turn.ts';
import { offsetAt } from './flood.ts';
import { graphOf, isWinnable } from './game-graph.ts';
import type { MacroMove } from './macro-moves.ts';
import { areSame } from './positions.ts';

/** The budget for showing that the other order of the queue would win too. */
const MOST_POSITIONS_AFTER = 200;

/** One runner's journey from rest to rest. */
export interface Run {
  readonly runner: Tile;
  /** Its cells, from where it started. */
  readonly path: number[];
  /** What deflected it, and the cell of that. */
  readonly bends: { readonly by: Tile; readonly at: number }[];
  /** Where it came to rest, and the cell ahead of that. */
  readonly end: number;
  readonly ahead: number;
  /** The board's cells as it came to rest. */
  readonly cells: Uint8Array;
}

/** A step that sets runners off, and which the player survives. */
export interface Release {
  readonly macro: MacroMove;
  /** With the player about to make the step. */
  readonly before: DigState;
  readonly after: DigState;
  readonly runs: readonly Run[];
}

export function releaseOf(board: DigState, macro: MacroMove): Release {
  const before = copyBoard(board);
  before.cells[before.player] = EMPTY;
  before.player = macro >> 2;
  before.cells[before.player] = PLAYER;
  const after = copyBoard(before);
  const events: DigEvent[] = [];
  advance(after, DIRECTIONS[macro & 3]!, events);

  const cellOf = ({ x, y }: Point) => cellAt(board, x, y);
  const runs: Run[] = [];
  let { cells } = before;
  let path: Run['path'] = [];
  let bends: Run['bends'] = [];
  for (const event of events) {
    if (event.type === 'moved') path.push(cellOf(event.from));
    else if (event.type === 'deflected') bends.push({ by: event.by, at: cellOf(event.at) });
    else if (event.type === 'stopped') {
      const { runner } = event;
      const end = cellOf(event.at);
      cells = cells.slice();
      for (const cell of [before.player, after.player, ...path])
        if (!isRunner(cells[cell]!) || path.includes(cell)) cells[cell] = EMPTY;
      cells[end] = runner;
      runs.push({
        runner,
        path: [...path, end],
        bends,
        end,
        ahead: end + headingOf(runner, board.stride),
        cells,
      });
      [path, bends] = [[], []];
    }
  }
  return { macro, before, after, runs };
}

/** The cell of a runner that only the player's body holds back, straight ahead of it or on its sidestep. Else 0. */
export function heldRunner(board: DigState, how: 'ahead' | 'sidestep'): number {
  const { cells, player, stride } = board;
  for (let direction = 0; direction < 4; direction++) {
    const cell = player + offsetAt(stride, direction);
    if (!isRunner(cells[cell]!) || nextCellOf(board, cell) !== player) continue;
    if ((cell + headingOf(cells[cell]!, stride) === player) === (how === 'ahead')) return cell;
  }
  return 0;
}

/** Whether a player who knows neither the queue's order nor that the body blocks a sidestep loses nothing by it. */
export function isFair({ macro, before, after }: Release): boolean {
  if (heldRunner(before, 'sidestep') !== 0) return false;
  const reversed = copyBoard(before);
  advance(reversed, DIRECTIONS[macro & 3]!, undefined, true);
  if (areSame(reversed.cells, after.cells)) return true;
  const rest = reversed.status === 'playing' ? graphOf(reversed, MOST_POSITIONS_AFTER) : undefined;
  return rest !== undefined && isWinnable(rest.root);
}
