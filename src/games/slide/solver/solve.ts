import { DIRECTIONS } from '../../../core/geometry.ts';
import type { Solution } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { agentsWanted, copyBoard, NOTHING, type SlideState } from '../rules/board.ts';
import { total } from '../rules/level.ts';
import { blockAhead, isVain, Motion } from '../rules/motion.ts';
import { act, play } from '../rules/turn.ts';
import { Positions } from './positions.ts';

/** In steps: a step is a square that a block tries, or a cell of a position that is looked up. */
export const FULL_BUDGET = 60_000_000;
const GLANCE_BUDGET = 2_000_000;
const STEPS_BETWEEN_YIELDS = 20_000;
/** A move is `cell * 8 + action`: the cell of the agent, and an index into these. */
const ACTIONS = [...DIRECTIONS.map((direction) => direction.toLowerCase()), ...DIRECTIONS];

export interface Findings extends Solution {
  /** How many positions were seen. */
  readonly positions: number;
  readonly steps: number;
}

/** Breadth-first search, so the first win is a shortest one, and running out of positions proves that there is none. */
export function* explore(start: SlideState, budget = FULL_BUDGET): Task<Findings> {
  if (start.status === 'won') return { verdict: 'solvable', moves: '', positions: 1, steps: 0 };
  if (start.status === 'dead' || total(start.level.blocks, 'goal') > start.riders.length) {
    return { verdict: 'impossible', positions: 1, steps: 0 };
  }
  const board = copyBoard(start);
  const { cells, riders } = board;
  const motion = new Motion(board);
  const seen = new Positions(board);
  /** For each position, the one before it, and the move between them. */
  const parents: number[] = [];
  const moves: number[] = [];
  let lookUps = 0;
  const steps = () => motion.steps + lookUps * seen.width;
  const conclude = (solution: Solution) => ({ ...solution, positions: seen.count, steps: steps() });
  const note = (parent: number, move: number) => {
    lookUps++;
    if (!seen.add()) return;
    parents.push(parent);
    moves.push(move);
  };

  note(0, 0);
  let movesLeft = (start.moveLimit ?? Infinity) - start.moves;
  for (let position = 0, layerEnd = 1, pause = 0; position < seen.count; position++) {
    if (position === layerEnd) {
      if (--movesLeft === 0) break;
      layerEnd = seen.count;
    }
    if (steps() > budget) return conclude({ verdict: 'unknown' });
    if (steps() > pause + STEPS_BETWEEN_YIELDS) {
      pause = steps();
      yield;
    }
    seen.load(position);
    for (let agent = 0; agent < riders.length; agent++) {
      const block = riders[agent]!;
      if (agent > 0 && block === riders[agent - 1]) continue;
      const move = cells[block]! * 8;
      for (let way = 0; way < 4; way++) {
        const ahead = blockAhead(board, block, way);
        if (ahead !== NOTHING) {
          riders[agent] = ahead;
          // A slide changes nobody's block, so only a walk can win.
          if (agentsWanted(board) === 0) {
            const line = [move + way];
            for (let back = position; back > 0; back = parents[back]!) line.unshift(moves[back]!);
            return conclude({ verdict: 'solvable', moves: spell(start, line) });
          }
          note(position, move + way);
          riders[agent] = block;
        }
        const outcome = motion.slide(block, way);
        if (outcome === 'done') note(position, move + 4 + way);
        if (!isVain(outcome)) motion.takeBack();
      }
    }
  }
  return conclude({ verdict: 'impossible' });
}

/** Turns the search's moves into an action string, switching agents only where needed. */
function spell(start: SlideState, line: readonly number[]): string {
  const board = copyBoard(start);
  let actions = '';
  for (const move of line) {
    const block = board.grid[move >> 3]!;
    const choice = board.riders[board.selected] === block ? '' : String(board.riders.indexOf(block) + 1);
    for (const action of choice + ACTIONS[move & 7]!) {
      act(board, action);
      actions += action;
    }
  }
  return actions;
}

export function* solveBoard(start: SlideState, budget?: number): Task<Solution> {
  const { verdict, moves } = yield* explore(start, budget);
  return moves === undefined ? { verdict } : { verdict, moves };
}

/** Whether a short search proves that no win remains. */
export function* isLost(start: SlideState, movesSoFar: string): Task<boolean> {
  const { verdict } = yield* explore(play(start, movesSoFar), GLANCE_BUDGET);
  return verdict === 'impossible';
}
