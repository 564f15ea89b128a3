import { DIRECTIONS } from '../../../core/geometry.ts';
import type { DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { DEADLOCK, countLockedGoals } from './deadlock.ts';
import { play } from './plan.ts';
import { restore, withLimit } from './positions.ts';

/** Whether every first move is safe: none kills or causes a proven deadlock. */
export function isSafeStart(board: DigState): boolean {
  const spare = withLimit(board, null);
  return DIRECTIONS.every((move) => {
    const events: DigEvent[] = [];
    const { status } = play(restore(spare, board), move, events);
    return (
      status !== 'dead' &&
      !(events.some(({ type }) => type === 'moved') && countLockedGoals(spare) === DEADLOCK)
    );
  });
}
