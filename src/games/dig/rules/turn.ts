import type { Direction } from '../../../core/geometry.ts';
import { offsetOf, pointOf, type Board, type Cause, type DigState } from './board.ts';
import type { DigEvent } from './events.ts';
import {
  ARROW_LEFT,
  BOMB,
  BOULDER,
  DIAMOND,
  DIGGABLE,
  EMPTY,
  EXIT,
  FALLS,
  FLIES_LEFT,
  has,
  isOpen,
  isRunner,
  LOG_FALLING,
  LOG_RISING,
  PLAYER,
  SOLID,
  type Tile,
} from './tiles.ts';

// The queue of woken runners, as a ring buffer of cells: a runner does not move while it waits.
// It is empty between turns, so all boards share one buffer, sized for the largest.
const RING_SIZE = 1 << 15;
const queue = new Uint16Array(RING_SIZE);
const waiting = new Uint8Array(RING_SIZE);
let head = 0;
let tail = 0;

/**
 * Plays one turn in place, and returns false if the step is blocked. Events are created only if `events`
 * is given, so a search allocates nothing. `lastFirst` is for `isFair`: it runs the queue backwards,
 * to find out whether the order matters.
 */
export function advance(board: Board, direction: Direction, events?: DigEvent[], lastFirst = false): boolean {
  const { cells, player: from } = board;
  const to = from + offsetOf(board, direction);
  const target = cells[to]!;
  const blocked = has(target, SOLID) || (target === EXIT && board.diamondsLeft > 0);
  if (blocked || board.status !== 'playing') return false;

  board.moves++;
  board.player = to;
  cells[from] = EMPTY;
  events?.push({ type: 'walked', from: pointOf(board, from), to: pointOf(board, to), direction });

  if (target === EXIT) {
    board.status = 'won';
    events?.push({ type: 'won', at: pointOf(board, to) });
  } else if (target === BOMB) {
    events?.push({ type: 'bomb-burst', at: pointOf(board, to) });
    kill(board, 'bomb', events);
  } else {
    cells[to] = PLAYER;
    if (has(target, DIGGABLE)) events?.push({ type: 'dug', at: pointOf(board, to) });
    if (target === DIAMOND) collect(board, events);
    wake(board, from, to, PLAYER);
    runQueue(board, events, lastFirst);
    if (board.moves === board.moveLimit && board.cause === null) kill(board, 'moves', events);
  }
  return true;
}

function collect(board: Board, events?: DigEvent[]): void {
  board.score++;
  board.diamondsLeft--;
  events?.push({ type: 'collected', at: pointOf(board, board.player) });
  if (board.diamondsLeft === 0) events?.push({ type: 'exit-opened' });
}

function kill(board: Board, cause: Cause, events?: DigEvent[]): void {
  board.cells[board.player] = EMPTY;
  board.status = 'dead';
  board.cause = cause;
  events?.push({ type: 'died', cause, at: pointOf(board, board.player) });
}

/** Queues, in reading order, the runners around both squares of the step that `mover` just made. */
function wake({ cells, stride }: Board, from: number, to: number, mover: Tile): void {
  const columns = Math.abs(to - from) === 1 ? 4 : 3;
  const last = Math.max(from, to) + stride + 1;
  for (let rowStart = Math.min(from, to) - stride - 1; rowStart < last; rowStart += stride) {
    for (let cell = rowStart; cell < rowStart + columns; cell++) {
      const tile = cells[cell]!;
      if (!isRunner(tile) || cell === to || waiting[cell]) continue;
      if (mover === BOULDER && tile !== BOULDER) continue;
      waiting[cell] = 1;
      queue[tail] = cell;
      tail = (tail + 1) % RING_SIZE;
    }
  }
}

function runQueue(board: Board, events: DigEvent[] | undefined, lastFirst: boolean): void {
  while (head !== tail) {
    if (lastFirst) tail = (tail + RING_SIZE - 1) % RING_SIZE;
    const cell = queue[lastFirst ? tail : head]!;
    if (!lastFirst) head = (head + 1) % RING_SIZE;
    waiting[cell] = 0;
    if (board.status === 'playing') run(board, cell, events);
  }
}

/** The distance in cells of a runner's step straight ahead. */
export function headingOf(runner: Tile, stride: number): number {
  return has(runner, FALLS) ? stride : has(runner, FLIES_LEFT) ? -1 : 1;
}

/** The distance in cells of the sidestep that an obstacle forces on a runner, or 0 if it stops it. */
export function deflectionOf(runner: Tile, obstacle: Tile, stride: number): number {
  if (runner === BOULDER) return obstacle === LOG_RISING ? -1 : obstacle === LOG_FALLING ? 1 : 0;
  if (obstacle === BOULDER) return -stride;
  if (obstacle === LOG_RISING) return runner === ARROW_LEFT ? stride : -stride;
  if (obstacle === LOG_FALLING) return runner === ARROW_LEFT ? -stride : stride;
  return 0;
}

/** The cell that the runner on `cell` would step to next, or 0 if it is held. */
export function nextCellOf({ cells, stride }: DigState, cell: number): number {
  const runner = cells[cell]!;
  const ahead = cell + headingOf(runner, stride);
  if (isOpen(cells[ahead]!)) return ahead;
  // Both squares are checked now, so the step ahead that ends the deflection is sure to follow.
  const side = deflectionOf(runner, cells[ahead]!, stride);
  return side !== 0 && isOpen(cells[cell + side]!) && isOpen(cells[ahead + side]!) ? cell + side : 0;
}

/** Moves one runner until it stops or kills. */
function run(board: Board, start: number, events?: DigEvent[]): void {
  const { cells, stride } = board;
  const runner = cells[start]!;
  const heading = headingOf(runner, stride);
  let cell = start;
  for (;;) {
    const next = nextCellOf(board, cell);
    const entered = cells[next]!;
    if (next === 0 || (entered === PLAYER && cell === start)) break;
    const ahead = cell + heading;
    if (next !== ahead)
      events?.push({ type: 'deflected', runner, by: cells[ahead]!, at: pointOf(board, ahead) });
    if (entered === PLAYER) {
      kill(board, runner === BOULDER ? 'boulder' : 'arrow', events);
      return;
    }
    cells[cell] = EMPTY;
    cells[next] = runner;
    events?.push({ type: 'moved', runner, from: pointOf(board, cell), to: pointOf(board, next) });
    if (entered === BOMB) events?.push({ type: 'bomb-burst', at: pointOf(board, next) });
    wake(board, cell, next, runner);
    cell = next;
  }
  if (cell !== start) events?.push({ type: 'stopped', runner, at: pointOf(board, cell) });
}
