import { DIRECTIONS, type Direction } from '../../../core/geometry.ts';
import { agentsWanted, copyBoard, NOTHING, type Board, type Cause, type SlideState } from './board.ts';
import type { SlideEvent } from './events.ts';
import { blockAhead, isVain, Motion, type Outcome } from './motion.ts';

/** A win is worth this much, less one for each move. */
const FULL_SCORE = 100;
const LEAST_SCORE = 10;

export const isChoice = (action: string): boolean => action >= '1' && action <= '9';

export const countMoves = (actions: string): number => actions.replace(/\d/g, '').length;

/** Plays an action on a board, in place. One that is `refused` or `endless` leaves it as it was. */
export function act(board: Board, action: string, events?: SlideEvent[]): Outcome {
  if (board.status !== 'playing') return 'refused';
  if (isChoice(action)) return choose(board, Number(action) - 1, events);
  const direction = action.toUpperCase() as Direction;
  const outcome =
    action === direction
      ? new Motion(board, events).slide(board.riders[board.selected]!, DIRECTIONS.indexOf(direction))
      : walk(board, direction, events);
  if (isVain(outcome)) return outcome;

  board.moves++;
  if (outcome !== 'done') lose(board, outcome, events);
  else if (agentsWanted(board) === 0) {
    board.status = 'won';
    board.score = Math.max(LEAST_SCORE, FULL_SCORE - board.moves);
    events?.push({ type: 'won' });
  } else if (board.moves === board.moveLimit) lose(board, 'moves', events);
  return outcome;
}

/** Plays an action on a copy. A blocked one returns the original state, with the events of the failed attempt. */
export function attempt(state: SlideState, action: string) {
  const board = copyBoard(state);
  const events: SlideEvent[] = [];
  const outcome = act(board, action, events);
  return { state: isVain(outcome) ? state : board, events, outcome };
}

export function play(state: SlideState, actions: Iterable<string>, events?: SlideEvent[]): Board {
  const board = copyBoard(state);
  for (const action of actions) act(board, action, events);
  return board;
}

function choose(board: Board, agent: number, events?: SlideEvent[]): Outcome {
  if (agent === board.selected || agent >= board.riders.length) return 'refused';
  board.selected = agent;
  events?.push({ type: 'selected', agent });
  return 'done';
}

function walk(board: Board, direction: Direction, events?: SlideEvent[]): Outcome {
  const agent = board.selected;
  const block = blockAhead(board, board.riders[agent]!, DIRECTIONS.indexOf(direction));
  if (block === NOTHING) return 'refused';
  board.riders[agent] = block;
  events?.push({ type: 'walked', agent, direction, block });
  if (board.goals.includes(block)) events?.push({ type: 'reached', block });
  return 'done';
}

function lose(board: Board, cause: Cause, events?: SlideEvent[]): void {
  board.status = 'dead';
  board.cause = cause;
  events?.push({ type: 'died', cause });
}
