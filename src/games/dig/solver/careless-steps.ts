import type { Board, DigState } from '../rules/board.ts';
import { EMPTY, GOAL, has } from '../rules/tiles.ts';
import { enterableOn, leap, setsOff, targetOf, type MacroMove } from './macro-moves.ts';
import { MAX_CELLS } from './flood.ts';
import { restore } from './positions.ts';

/** The steps on shortest paths from the player, nearest first, and the steps that reach a nearest target. */
interface Ways {
  readonly steps: MacroMove[];
  readonly targets: MacroMove[];
}

// Scratch buffers, reused by every call.
const queue = new Uint16Array(MAX_CELLS);
const distances = new Uint16Array(MAX_CELLS);
const marks = new Uint8Array(MAX_CELLS);
const LEADS_TO_TARGET = 1;
const WALKED_TO = 2;

/**
 * The careless player's possible next moves: on each shortest path to each nearest target, the first step
 * that changes the board. Targets are chosen afresh after that step.
 */
export function choicesOf(board: DigState, spare: Board): MacroMove[] {
  const { steps, targets } = findWays(board, spare);
  marks.fill(0, 0, board.cells.length);
  for (const target of targets) marks[target >> 2] = LEADS_TO_TARGET;
  const useful: MacroMove[] = [...targets];
  for (const step of steps.reverse()) {
    if (marks[targetOf(board, step)] === 0) continue;
    marks[step >> 2] = LEADS_TO_TARGET;
    useful.push(step);
  }
  marks[board.player] = WALKED_TO;
  return useful.reverse().filter((step) => {
    if (marks[step >> 2] !== WALKED_TO) return false;
    const to = targetOf(board, step);
    const changes = board.cells[to] !== EMPTY || setsOff(board, step >> 2, to);
    if (!changes) marks[to] = WALKED_TO;
    return changes;
  });
}

function findWays(board: DigState, spare: Board): Ways {
  const { cells, player } = board;
  const enterable = enterableOn(board);
  const steps: MacroMove[] = [];
  const goals: MacroMove[] = [];
  const triggers: MacroMove[] = [];
  const isNearest = (found: MacroMove[], from: number) =>
    found.length === 0 || distances[found[0]! >> 2] === distances[from];
  distances.fill(0, 0, cells.length);
  distances[player] = 1;
  queue[0] = player;
  for (let head = 0, tail = 1; head < tail && isNearest(goals, queue[head]!); head++) {
    const from = queue[head]!;
    for (let step = from * 4; step < from * 4 + 4; step++) {
      const to = targetOf(board, step);
      if (!has(cells[to]!, enterable)) continue;
      if (setsOff(board, from, to)) {
        if (leap(restore(spare, board), step).status === 'dead') continue;
        if (isNearest(triggers, from)) triggers.push(step);
      }
      if (has(cells[to]!, GOAL)) {
        goals.push(step);
        continue;
      }
      if (distances[to] === 0) {
        distances[to] = distances[from]! + 1;
        queue[tail++] = to;
      }
      if (distances[to]! > distances[from]!) steps.push(step);
    }
  }
  return { steps, targets: goals.length > 0 ? goals : triggers };
}
