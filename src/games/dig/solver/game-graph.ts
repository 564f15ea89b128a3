import { copyBoard, type Board, type DigState } from '../rules/board.ts';
import { DEADLOCK, simplify } from './deadlock.ts';
import { leap, setsOff, survey, targetOf, type MacroMove } from './macro-moves.ts';
import { areSame, hashOf, restore, withLimit } from './positions.ts';

/** The board after a dig, a diamond or a release. None of those can be taken back, so the graph has no cycles. */
export interface Position {
  readonly board: DigState;
  /** Every macro move that the player survives. There are none from a position that is won or deadlocked. */
  readonly edges: Edge[];
  /** The length of the shortest win from here, or Infinity. */
  toWin: number;
}

export interface Edge {
  readonly macro: MacroMove;
  /** The length of the walk to it, with its own step. */
  readonly moves: number;
  /** Whether it sets a runner off. */
  readonly releases: boolean;
  readonly to: Position;
}

export interface GameGraph {
  readonly root: Position;
  /** Each comes after all that it leads to, so the root is last. */
  readonly positions: readonly Position[];
  /** Whether a runner can kill the player. */
  readonly canKill: boolean;
}

export const isWinnable = ({ toWin }: Position): boolean => toWin < Infinity;

/** Deeper than any small board goes, and far from the limit of the call stack. */
const MOST_DEPTH = 500;

/** Every way to play a small board, ignoring its move limit. Undefined if it has more than `mostPositions`. */
export function graphOf(start: DigState, mostPositions: number): GameGraph | undefined {
  const byHash = new Map<number, Position[]>();
  const positions: Position[] = [];
  const spare = withLimit(start, null);
  let canKill = false;

  const find = ({ cells }: DigState) =>
    byHash.get(hashOf(cells))?.find(({ board }) => areSame(cells, board.cells));

  /** Only a release can cause a deadlock, or make soil irrelevant. */
  function visit(reached: Board, released: boolean, depth: number): Position | undefined {
    let known = find(reached);
    if (known) return known;
    const isOver = reached.status === 'won' || (released && simplify(reached) === DEADLOCK);
    if (released && (known = find(reached))) return known;
    if (positions.length + depth >= mostPositions || depth > MOST_DEPTH) return undefined;

    const board = copyBoard(reached);
    const position: Position = { board, edges: [], toWin: board.status === 'won' ? 0 : Infinity };
    const choices: number[] = [];
    if (!isOver) survey(board, true, (macro, moves) => choices.push(macro, moves) < 0);
    for (let index = 0; index < choices.length; index += 2) {
      const macro = choices[index]!;
      const moves = choices[index + 1]!;
      const stirs = setsOff(board, macro >> 2, targetOf(board, macro));
      const kills = leap(restore(spare, board), macro).status === 'dead';
      canKill ||= kills;
      if (kills) continue;
      const releases = stirs && spare.status === 'playing';
      const to = visit(spare, releases, depth + 1);
      if (!to) return undefined;
      position.edges.push({ macro, moves, releases, to });
      position.toWin = Math.min(position.toWin, moves + to.toWin);
    }
    const hash = hashOf(board.cells);
    byHash.set(hash, [position, ...(byHash.get(hash) ?? [])]);
    positions.push(position);
    return position;
  }

  const root = visit(spare, true, 0);
  return root && { root, positions, canKill };
}
