// The workshop's analysis as plain data, for the editor's worker.
import { DIRECTIONS } from '../../core/geometry.ts';
import type { Reviewer, Trap } from '../../core/review.ts';
import { pointOf, type DigState } from './rules/board.ts';
import { graphOf } from './solver/game-graph.ts';
import type { MacroMove } from './solver/macro-moves.ts';
import { idlePieces, isPiece, losingMoves, stopsOf, type Stop } from './solver/review.ts';
import { studyGraph } from './solver/study.ts';

function trapsOf(start: DigState, stops: readonly Stop[]): Trap[] {
  const traps = new Map<MacroMove, Trap>();
  for (const stop of stops) {
    for (const macro of losingMoves(stop).filter((move) => !traps.has(move))) {
      const direction = DIRECTIONS[macro & 3]!;
      traps.set(macro, { ...pointOf(start, macro >> 2), direction, after: stop.movesBefore });
    }
  }
  return [...traps.values()];
}

export const search: Reviewer<DigState> = {
  *review(start, mostSquares) {
    const mostPositions = mostSquares / start.cells.length;
    const graph = graphOf(start, mostPositions);
    yield;
    const found = graph && studyGraph(start, graph);
    if (!found) return graph && { traps: [] };
    yield;
    // Each piece is studied twice more: as rock, and as nothing.
    const mostForEach = mostPositions / (2 * start.cells.filter(isPiece).length);
    const idle =
      mostForEach < graph.positions.length ? undefined : idlePieces(start, found, found.needs, mostForEach);
    return {
      solution: found.solution,
      traps: trapsOf(start, stopsOf(start, found)),
      idle: idle?.map((cell) => pointOf(start, cell)),
    };
  },
};
