import type { Task } from '../../../core/task.ts';
import { copyBoard, type DigState } from '../rules/board.ts';
import { choicesOf } from './careless-steps.ts';
import { leap, setsOff, targetOf } from './macro-moves.ts';
import { Meter } from './meter.ts';
import { Positions, restore, withLimit } from './positions.ts';
import { DEADLOCK, simplify } from './deadlock.ts';

/**
 * The careless player is a greedy bot: it heads for the nearest goal, or else the nearest runner, avoiding only
 * instant death. Returns whether it reaches `end` under every tie-break, or false if `tries` positions don't show it.
 */
export function* carelessAlways(end: 'wins' | 'loses', start: DigState, tries: number): Task<boolean> {
  const first = withLimit(start, null);
  if (simplify(first) === DEADLOCK) return end === 'loses';
  const spare = copyBoard(first);
  const meter = new Meter();
  const met = new Positions();
  const open = [first];
  for (let board = open.pop(); board; board = open.pop()) {
    if (--tries < 0) return false;
    if (meter.isDue) yield* meter.pause();
    const choices = choicesOf(board, spare);
    if (choices.length === 0 && end === 'wins') return false;
    for (const macro of choices) {
      const stirs = setsOff(board, macro >> 2, targetOf(board, macro));
      leap(restore(spare, board), macro);
      spare.moves = 0;
      if (spare.status === 'won') {
        if (end === 'loses') return false;
      } else if (stirs && simplify(spare) === DEADLOCK) {
        if (end === 'wins') return false;
      } else if (!met.has(spare)) {
        open.push(copyBoard(spare));
        met.add(open.at(-1)!);
      }
    }
  }
  return true;
}
