import type { Task } from '../../../core/task.ts';
import { copyBoard, type Board, type DigState } from '../rules/board.ts';
import { perform, setsOff, takesGoal, targetOf } from './macro-moves.ts';
import { Frontier, type Node } from './frontier.ts';
import { count, Meter } from './meter.ts';
import { restore } from './positions.ts';

export interface Effort {
  /** Whether every dig counts as a macro move. Slower, but an exhausted search then proves that there is no win. */
  readonly thorough?: boolean;
  /** Steps to spend before giving up. */
  readonly steps: number;
  /** Steps to spend after the first win, on a shorter one. */
  readonly polish?: number;
}

export interface Outcome {
  readonly moves?: string;
  /** Whether nothing was left to try. */
  readonly exhausted: boolean;
}

/** The fixed overhead of trying a macro move, in steps. */
const STEPS_PER_TRY = 200;
/** With more diamonds than this left, a quick search greedily takes those that set nothing off. */
const MANY_DIAMONDS = 32;

/** Best-first search over macro moves, within the board's move limit. */
export function* explore(start: DigState, { thorough = false, steps, polish = 0 }: Effort): Task<Outcome> {
  const meter = new Meter();
  const frontier = new Frontier(start, thorough);
  const spare = copyBoard(start);
  let best: string | undefined;
  let node: Node | undefined;
  for (let way = ''; ;) {
    while (!thorough && spare.diamondsLeft > MANY_DIAMONDS && meter.steps < steps) {
      const more = takeHarmlessDiamond(spare);
      if (!more) break;
      way += more;
      if (meter.isDue) yield* meter.pause();
    }
    if (spare.status === 'playing') frontier.add(spare, node, way);
    if (spare.status === 'won' && spare.moves <= frontier.limit) {
      if (best === undefined) steps = meter.steps + polish;
      best = movesTo(node) + way;
      frontier.limit = spare.moves - 1;
    }

    const next = frontier.take();
    if (!next || meter.steps >= steps || frontier.isFull) return { moves: best, exhausted: !next };
    if (meter.isDue) yield* meter.pause();
    count(STEPS_PER_TRY);
    [node] = next;
    way = perform(restore(spare, node.board), thorough, (macro) => macro === next[1]);
  }
}

function movesTo(node: Node | undefined): string {
  let moves = '';
  for (; node; node = node.parent) moves = node.way + moves;
  return moves;
}

function takeHarmlessDiamond(board: Board): string {
  return perform(
    board,
    false,
    (macro) => takesGoal(board, macro) && !setsOff(board, macro >> 2, targetOf(board, macro)),
  );
}
