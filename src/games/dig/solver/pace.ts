import type { Direction, Point } from '../../../core/geometry.ts';
import { cellAt, copyBoard, type Board, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { BOMB, DIAMOND, isRunner, LOG_FALLING, LOG_RISING, type Tile } from '../rules/tiles.ts';
import { advance, headingOf } from '../rules/turn.ts';
import { lockedDiamonds } from './measures.ts';
import { restore } from './positions.ts';

/** How much happens along a solution. `docs/performance.md` defines the measures. */
export interface Pace {
  /** Moves that set something off. */
  releases: number;
  /** The number of the first such move. */
  firstRelease: number;
  /** The most runners moved by one release that clears a bomb or unlocks a diamond. */
  payingChain: number;
  /** The longest run of moves that take no diamond and set nothing off. */
  longestQuiet: number;
  /** Moves onto a square that was already visited. */
  retrodden: number;
  /** Boulders, arrows, logs, bombs and diamonds. */
  things: number;
  /** Boulders, arrows, logs and bombs, and how many of those play no part. */
  parts: number;
  idleParts: number;
  /** Releases whose runners meet or use a square that an earlier release changed or crossed. */
  interlocks: number;
  /** Whether every chain would end the same with its runners taken in the opposite order. */
  foreseeable: boolean;
}

const isPart = (tile: Tile) => isRunner(tile) || tile === BOMB || tile === LOG_RISING || tile === LOG_FALLING;

// What has happened on a square.
const WALKED = 1;
const USED = 2;
/** A runner of an earlier release has started or stopped here. */
const CHANGED = 4;
const CROSSED = 8;

export function paceOf(start: DigState, solution: string): Pace {
  const [board, before] = [copyBoard(start), copyBoard(start)];
  const marks = new Uint8Array(start.cells.length);
  const pace = {
    releases: 0,
    firstRelease: 0,
    payingChain: 0,
    longestQuiet: 0,
    retrodden: 0,
    things: 0,
    parts: 0,
    idleParts: 0,
    interlocks: 0,
    foreseeable: true,
  };
  let quiet = 0;
  marks[board.player] = WALKED;
  for (const move of solution as Iterable<Direction>) {
    const events: DigEvent[] = [];
    restore(before, board);
    advance(board, move, events);
    if (marks[board.player]! & WALKED) pace.retrodden++;
    marks[board.player]! |= WALKED;
    const releases = events.at(-1)?.type === 'stopped';
    quiet = releases || board.score > before.score ? 0 : quiet + 1;
    pace.longestQuiet = Math.max(pace.longestQuiet, quiet);
    if (!releases) continue;
    pace.firstRelease ||= board.moves;
    measureRelease(pace, marks, before, board, events);
    advance(before, move, undefined, true);
    pace.foreseeable &&= before.cells.every((tile, cell) => tile === board.cells[cell]);
  }
  start.cells.forEach((tile, cell) => {
    if (isPart(tile) || tile === DIAMOND) pace.things++;
    if (isPart(tile)) pace.parts++;
    if (isPart(tile) && !(marks[cell]! & USED)) pace.idleParts++;
  });
  return pace;
}

function measureRelease(
  pace: Pace,
  marks: Uint8Array,
  before: DigState,
  after: Board,
  events: DigEvent[],
): void {
  const cellOf = ({ x, y }: Point) => cellAt(after, x, y);
  const crossed: number[] = [];
  let [chain, clearsBomb, interlocks] = [0, false, false];
  for (const event of events) {
    if (event.type === 'moved') crossed.push(cellOf(event.from), cellOf(event.to));
    else if (event.type === 'bomb-burst') clearsBomb = true;
    else if (event.type === 'deflected') {
      interlocks ||= (marks[cellOf(event.at)]! & CHANGED) > 0;
      marks[cellOf(event.at)]! |= USED;
    } else if (event.type === 'stopped') {
      const cell = cellOf(event.at);
      const obstacle = cell + headingOf(event.runner, after.stride);
      interlocks ||=
        (marks[cell]! & CROSSED) > 0 ||
        (isRunner(after.cells[obstacle]!) && (marks[obstacle]! & CHANGED) > 0);
    }
  }
  for (const cell of new Set(crossed)) {
    interlocks ||= (marks[cell]! & CHANGED) > 0;
    const changed = before.cells[cell] !== after.cells[cell];
    if (changed && isRunner(before.cells[cell]!)) chain++;
    const moved = changed && (isRunner(before.cells[cell]!) || isRunner(after.cells[cell]!));
    marks[cell]! |= USED | CROSSED | (moved ? CHANGED : 0);
  }
  pace.releases++;
  if (interlocks) pace.interlocks++;
  if (chain > pace.payingChain && (clearsBomb || lockedDiamonds(after) < lockedDiamonds(before)))
    pace.payingChain = chain;
}
