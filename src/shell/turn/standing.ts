import type { TurnState } from '../../core/rules.ts';

const FEW_MOVES = 10;
const LAST_MOVES = 3;

/** The moves left, once they are few enough to warn of. A short level does not open with a warning. */
export function fewMovesLeft({ moves, moveLimit }: TurnState): number | undefined {
  const left = (moveLimit ?? Infinity) - moves;
  return left <= FEW_MOVES && left < moves ? left : undefined;
}

/** Whether to sound the warning as well: as it begins, and on each of the last moves. */
export function isAlarming(state: TurnState): boolean {
  const left = fewMovesLeft(state);
  if (left === undefined || state.status !== 'playing') return false;
  return left <= LAST_MOVES || fewMovesLeft({ ...state, moves: state.moves - 1 }) === undefined;
}

/** Three for par or better, two for up to a third more, and one for any win. */
export function starsFor(moves: number, par: number): number {
  return moves <= par ? 3 : moves <= Math.ceil((par * 4) / 3) ? 2 : 1;
}
