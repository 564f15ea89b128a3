import { DIRECTIONS } from '../../../core/geometry.ts';
import type { Solution } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard, type Board } from '../rules/board.ts';
import { SOIL } from '../rules/tiles.ts';
import { advance } from '../rules/turn.ts';

/** Searches step by step, fewest diamonds left first, taking positions that differ in soil as one. */
export function* solveBoard(start: Board, budget = 50_000): Task<Solution> {
  if (start.status === 'won') return { verdict: 'solvable', moves: '' };
  if (start.status === 'dead') return { verdict: 'impossible' };
  const queues = Array.from({ length: start.diamondsLeft + 1 }, (): [Board, string][] => []);
  queues[start.diamondsLeft]!.push([start, '']);
  const seen = new Set<string>();
  for (let step = 0; step < budget; step++) {
    const [board, moves] = queues.find((queue) => queue.length > 0)?.shift() ?? [];
    if (!board) break;
    for (const direction of DIRECTIONS) {
      const next = copyBoard(board);
      if (!advance(next, direction) || next.status === 'dead') continue;
      if (next.status === 'won') return { verdict: 'solvable', moves: moves! + direction };
      const key = String.fromCharCode(...next.cells.map((tile) => (tile === SOIL ? 0 : tile)));
      if (!seen.has(key)) queues[next.diamondsLeft]!.push([next, moves! + direction]);
      seen.add(key);
    }
    if (step % 100 === 0) yield;
  }
  return { verdict: 'unknown' };
}
