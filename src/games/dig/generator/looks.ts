import type { DigState } from '../rules/board.ts';
import { BOULDER, EMPTY, EXIT, isOpen, isRunner, ROCK, SOIL } from '../rules/tiles.ts';
import { headingOf } from '../rules/turn.ts';
import { distancesFrom, tileSet, UNREACHED } from '../solver/flood.ts';
import type { Site } from './site.ts';
import { countAround, isGround } from './terrain.ts';

/** What each flaw costs, on the scale of the chamber's other costs. */
const THING = 3;
const SPECK = 12;
const CHECKER = 4;
const CRUMB = 2;
const HANGING = 8;
/** An arrow with nothing behind it, or another thing with nothing around it. */
const ADRIFT = 4;
const FILLED = 2;

/** How far a room is from looking designed: clutter, specks, checkerboards, and too much rock. */
export function ugliness({ floor }: Site, board: DigState): number {
  let cost = 0;
  let spareRocks = -Math.floor(floor.length / 3);
  for (const cell of floor) {
    cost += flawAt(board, cell);
    if (board.cells[cell] === ROCK) spareRocks++;
  }
  return cost + FILLED * Math.max(0, spareRocks);
}

export function flawAt({ cells, stride }: DigState, cell: number): number {
  const tile = cells[cell]!;
  const alike = countAround(cells, stride, cell, tile);
  if (tile === ROCK)
    return (alike === 0 ? SPECK : 0) + (alike < 3 ? CHECKER * cornerTouches(cells, stride, cell) : 0);
  if (isGround(tile)) {
    const unlike = alike > 1 ? 0 : countAround(cells, stride, cell, tile === SOIL ? EMPTY : SOIL);
    return (alike === 0 && unlike > 0 ? CRUMB : 0) + (unlike > 2 ? CRUMB : 0);
  }
  if (tile === BOULDER) {
    const wedged = cells[cell - 1] === ROCK && cells[cell + 1] === ROCK;
    return THING + (isOpen(cells[cell + stride]!) && !wedged ? HANGING : 0);
  }
  const adrift = isRunner(tile)
    ? isOpen(cells[cell - headingOf(tile, stride)]!)
    : countAround(cells, stride, cell, EMPTY) >= 3 && cells[cell + stride] === EMPTY;
  return THING + (adrift ? ADRIFT : 0);
}

/** How many rocks touch this one only at a corner. */
function cornerTouches(cells: Uint8Array, stride: number, cell: number): number {
  let count = 0;
  for (let corner = 0; corner < 4; corner++) {
    const across = cell + (corner & 1 ? 1 : -1);
    const along = corner & 2 ? stride : -stride;
    if (cells[across + along] === ROCK && cells[across] !== ROCK && cells[cell + along] !== ROCK) count++;
  }
  return count;
}

/** Turns whatever rock shuts in into rock. */
export function fillPockets({ floor }: Site, board: DigState): void {
  const distances = distancesFrom(board, [board.player], ~tileSet(ROCK, EXIT));
  for (const cell of floor) if (distances[cell] === UNREACHED) board.cells[cell] = ROCK;
}
