import type { Direction } from '../../../core/geometry.ts';
import { contentOf, pointOf, STEP, type Board, type Cell } from './board.ts';
import { carry, isOver, killPlayer, type Turn } from './outcomes.ts';
import * as tile from './tiles.ts';
import type { Mover } from './tiles.ts';

const { U, D, L, R } = STEP;

/** The offsets to examine round a square that was just vacated, by the direction in which its occupant left. */
const TRAILS: Readonly<Record<Direction, readonly number[]>> = {
  U: [0, D, R, L, D + R, D + L],
  D: [0, U, L, R, U + L, U + R],
  L: [0, R, D, U, D + R, U + R],
  R: [0, L, U, D, U + L, D + L],
};

/** In the order in which they are tried. */
const MOVERS = [tile.BOULDER, tile.ARROW_LEFT, tile.ARROW_RIGHT, tile.BALLOON] as const;

/** The sides to which each mover tries to slide, by what is ahead of it. */
const SLIDES: Readonly<Record<Mover, Readonly<Record<string, readonly number[]>>>> = {
  O: { '/': [L], '\\': [R], O: [L, R] },
  '<': { '/': [D], '\\': [U], O: [U, D] },
  '>': { '/': [U], '\\': [D], O: [U, D] },
  '^': { '/': [R], '\\': [L], O: [L, R] },
};

export function trailOf(cell: Cell, travelling: Direction): Cell[] {
  return TRAILS[travelling].map((offset) => cell + offset);
}

/** Examines squares in order for movers to set off, depth first. An explicit stack replaces recursion. */
export function examine(turn: Turn, squares: readonly Cell[]): void {
  const pending = squares.toReversed();
  for (let square = pending.pop(); square !== undefined && !isOver(turn); square = pending.pop()) {
    for (const mover of MOVERS) {
      const cell = square - STEP[tile.HEADINGS[mover]];
      if (turn.board.tiles[cell] !== mover || contentOf(turn.board, cell) !== mover) continue;
      const disturbed = tryMover(turn, mover, cell);
      pending.push(...disturbed.reverse());
      if (disturbed.length > 0 || isOver(turn)) break;
    }
  }
}

/** Lets a mover step if it can, and returns the squares to examine next: none, if it could not. */
export function tryMover(turn: Turn, mover: Mover, from: Cell): Cell[] {
  const { board, events } = turn;
  const heading = tile.HEADINGS[mover];
  const ahead = from + STEP[heading];
  const flying = board.flying.has(from);
  if (flying && mover !== tile.BALLOON && contentOf(board, ahead) === tile.PLAYER) {
    killPlayer(turn, mover === tile.BOULDER ? 'boulder' : 'arrow', from);
    return [];
  }
  const to = destination(board, mover, from, ahead);
  if (to === undefined) {
    if (board.flying.delete(from)) events.push({ type: 'stopped', mover, at: pointOf(from) });
    return [];
  }
  const slide = to !== ahead && { off: pointOf(ahead) };
  events.push({ type: 'moved', mover, from: pointOf(from), to: pointOf(to), first: !flying, ...slide });
  carry(turn, from, to);
  board.flying.add(to);
  return [to + STEP[heading], ...trailOf(from, heading)];
}

function destination(board: Board, mover: Mover, from: Cell, ahead: Cell): Cell | undefined {
  const obstacle = contentOf(board, ahead);
  if (obstacle === tile.EMPTY) return ahead;
  if (obstacle === tile.MONSTER) return mover === tile.BALLOON ? undefined : ahead;
  if (obstacle === tile.BALLOON) return tile.isArrow(mover) ? ahead : undefined;

  const pops = tile.isArrow(mover) && obstacle !== tile.BOULDER;
  const side = SLIDES[mover][obstacle]?.find((side) => {
    const landing = contentOf(board, ahead + side);
    return (
      contentOf(board, from + side) === tile.EMPTY &&
      (landing === tile.EMPTY || (pops && landing === tile.BALLOON))
    );
  });
  return side === undefined ? undefined : ahead + side;
}
