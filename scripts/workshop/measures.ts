// Figures that the workshop's search scores a board by.
import type { DigState } from '../../src/games/dig/rules/board.ts';
import type { Tile } from '../../src/games/dig/rules/tiles.ts';
import { isWinnable, type Position } from '../../src/games/dig/solver/game-graph.ts';
import type { Study } from '../../src/games/dig/solver/study.ts';

/** The chance that a player wins who picks any macro move that does not kill, but never passes a free diamond. */
export function luckOf({ graph }: Study): number {
  const luck = new Map<Position, number>();
  for (const position of graph.positions) {
    if (!isWinnable(position)) continue;
    const { board, edges } = position;
    let [sum, weights] = [0, 0];
    for (const { to } of edges) {
      const weight = to.board.diamondsLeft < board.diamondsLeft || to.toWin === 0 ? 4 : 1;
      sum += weight * (luck.get(to) ?? 0);
      weights += weight;
    }
    luck.set(position, position.toWin === 0 ? 1 : sum / weights);
  }
  return luck.get(graph.root)!;
}

export const countOf = ({ cells }: DigState, test: (tile: Tile) => boolean): number =>
  cells.reduce((count, tile) => count + Number(test(tile)), 0);
