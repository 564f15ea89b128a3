// What a designer wants to know of a board, beyond the generator's study. The workshop and the editor show it.
import { copyBoard, type DigState } from '../rules/board.ts';
import { BOMB, EMPTY, isRunner, LOG_FALLING, LOG_RISING, ROCK, type Tile } from '../rules/tiles.ts';
import { isWinnable, type Edge, type Position } from './game-graph.ts';
import type { IdeaSet, Moment } from './ideas.ts';
import type { MacroMove } from './macro-moves.ts';
import { momentOf, study, type Study } from './study.ts';

/** About ten seconds' worth. */
export const MOST_POSITIONS = 300_000;

export const LOGS = [LOG_RISING, LOG_FALLING];

export const isPiece = (tile: Tile): boolean => isRunner(tile) || tile === BOMB || LOGS.includes(tile);

/** One edge of the shortest win. */
export interface Stop {
  readonly from: Position;
  readonly edge: Edge;
  /** The moves made before it. */
  readonly movesBefore: number;
  readonly moment?: Moment;
}

export function stopsOf(start: DigState, { graph, line }: Study): Stop[] {
  return line.map((edge, index) => {
    const from = line[index - 1]?.to ?? graph.root;
    const moment = edge.releases ? momentOf(start, from, edge) : undefined;
    return { from, edge, movesBefore: graph.root.toWin - from.toWin, moment };
  });
}

/** The choices at a stop that the player survives, but that leave no way to win. */
export const losingMoves = ({ from }: Stop): MacroMove[] =>
  from.edges.filter(({ to }) => !isWinnable(to)).map(({ macro }) => macro);

/** The pieces that the shortest win neither moves nor hits. */
export function untouchedPieces(start: DigState, stops: readonly Stop[]): number[] {
  const touched = new Set<number>();
  for (const { path, bends, ahead } of stops.flatMap(({ moment }) => moment?.runs ?? []))
    for (const cell of [...path, ...bends.map(({ at }) => at), ahead]) touched.add(cell);
  return [...start.cells.keys()].filter((cell) => isPiece(start.cells[cell]!) && !touched.has(cell));
}

/**
 * The pieces that could be rock or nothing, and leave par, the `ideas` and any big chain as they are.
 * A bomb that gets cleared is not idle, since it shows the player what to aim at.
 */
export function idlePieces(
  start: DigState,
  found: Study,
  ideas: IdeaSet,
  mostPositions = MOST_POSITIONS,
): number[] {
  const untouched = untouchedPieces(start, stopsOf(start, found));
  return [...start.cells.keys()].filter(
    (cell) =>
      (start.cells[cell] === BOMB ? untouched.includes(cell) : isPiece(start.cells[cell]!)) &&
      [ROCK, EMPTY].some((filler) => {
        const board = copyBoard(start);
        board.cells[cell] = filler;
        const without = study(board, mostPositions, ideas);
        return (
          without?.solution.length === found.solution.length &&
          without.needs === (found.needs & ideas) &&
          (found.chain <= 3 || without.chain >= found.chain)
        );
      }),
  );
}
