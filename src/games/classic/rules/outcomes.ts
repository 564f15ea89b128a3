import { pointOf, type Board, type Cause, type Cell } from './board.ts';
import type { ClassicEvent } from './events.ts';
import { BALLOON, EMPTY, MONSTER } from './tiles.ts';

export const SCORES = { soil: 1, capsule: 5, diamond: 10, teleport: 20, cage: 20, monster: 100, exit: 250 };
export const CAPSULE_MOVES = 250;

/** A turn in progress: the board that it changes, and what has happened so far. */
export interface Turn {
  readonly board: Board;
  readonly events: ClassicEvent[];
}

export const isOver = ({ board }: Turn): boolean => board.status !== 'playing';

export function killPlayer({ board, events }: Turn, cause: Cause, killer?: Cell): void {
  board.status = 'dead';
  board.cause = cause;
  board.killer = killer ?? null;
  events.push({ type: 'died', cause, at: pointOf(board.player), ...(killer && { killer: pointOf(killer) }) });
}

/** Moves a tile, destroying whatever it lands on. Killing the monster this way scores `bounty`. */
export function carry({ board, events }: Turn, from: Cell, to: Cell, bounty = SCORES.monster): void {
  const { tiles, flying } = board;
  const [tile, victim] = [tiles[from]!, tiles[to]];
  tiles[from] = EMPTY;
  tiles[to] = tile;
  flying.delete(from);
  flying.delete(to);
  if (victim === BALLOON) events.push({ type: 'popped', at: pointOf(to) });
  if (victim !== MONSTER) return;
  board.monster = null;
  board.score += bounty;
  events.push({ type: 'monster-killed', at: pointOf(to) });
}
