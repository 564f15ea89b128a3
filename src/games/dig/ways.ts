import { DIRECTIONS, neighbour, type Point } from '../../core/geometry.ts';
import { cellAt, copyBoard, offsetOf, pointOf, tileAt, type DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import { EXIT, SOIL } from './rules/tiles.ts';
import { advance } from './rules/turn.ts';

interface Walk {
  readonly board: DigState;
  readonly moves: string;
  readonly digs: number;
}

export interface WayOptions {
  /** Whether the step that led to `board`, with these events, is the end of the way. */
  readonly arrives: (board: DigState, events: readonly DigEvent[]) => boolean;
  /** Whether every step before the last must leave all boulders and arrows where they are. */
  readonly quiet: boolean;
}

export const setsOff = (events: readonly DigEvent[]): boolean => events.some(({ type }) => type === 'moved');

/** The shortest way that the player survives. Of several it takes the one that digs least. */
export function findWay(start: DigState, { arrives, quiet }: WayOptions): string | undefined {
  const reached = new Set([start.player]);
  for (let walks: Walk[] = [{ board: start, moves: '', digs: 0 }]; walks.length > 0;) {
    const further: Walk[] = [];
    for (const walk of walks.sort((first, second) => first.digs - second.digs)) {
      for (const direction of DIRECTIONS) {
        const cell = walk.board.player + offsetOf(start, direction);
        if (reached.has(cell)) continue;
        const board = copyBoard(walk.board);
        const events: DigEvent[] = [];
        if (!advance(board, direction, events) || board.status === 'dead') continue;
        if (arrives(board, events)) return walk.moves + direction;
        if (quiet && setsOff(events)) continue;
        reached.add(cell);
        const digs = walk.digs + Number(walk.board.cells[cell] === SOIL);
        further.push({ board, moves: walk.moves + direction, digs });
      }
    }
    walks = further;
  }
  return undefined;
}

/**
 * A tap beside the player is a plain step. One further off walks there along squares that set nothing
 * off, and stops short if only the last step would.
 */
export function tap(state: DigState, square: Point): string | undefined {
  const here = pointOf(state, state.player);
  const isSquare = ({ x, y }: Point) => x === square.x && y === square.y;
  if (isSquare(here)) return '';
  const beside = DIRECTIONS.find((direction) => isSquare(neighbour(here, direction)));
  if (beside) return beside;
  if (tileAt(state, square.x, square.y) > EXIT) return undefined;

  const cell = cellAt(state, square.x, square.y);
  const there = (board: DigState) => board.player === cell;
  return (
    findWay(state, { quiet: true, arrives: (board, events) => there(board) && !setsOff(events) }) ??
    findWay(state, { quiet: true, arrives: there })?.slice(0, -1)
  );
}
