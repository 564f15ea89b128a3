import { copyBoard, type DigState } from '../rules/board.ts';
import { graphOf, isWinnable, type Edge, type GameGraph, type Position } from './game-graph.ts';
import { ALL_IDEAS, ideasOf, type IdeaSet, type Moment } from './ideas.ts';
import { perform } from './macro-moves.ts';
import { isFair, releaseOf } from './release.ts';

/** What holds of all the wins from one position. */
interface Wins {
  /** The ideas that every win contains. */
  readonly needs: IdeaSet;
  /** The ideas that some win contains. */
  readonly allows: IdeaSet;
  /** The fewest releases in any win, and the fewest runs. */
  readonly releases: number;
  readonly runs: number;
  /** Every win has a release of at least this many runs. */
  readonly chain: number;
  /** Whether some shortest win has only fair releases: see `isFair`. */
  readonly isFair: boolean;
  /** The first edge of such a win, or failing that of any shortest one. */
  readonly best?: Edge;
}

/** An exact analysis of a winnable board. */
export interface Study extends Omit<Wins, 'best'> {
  readonly graph: GameGraph;
  /** A shortest win, as moves and as the edges that they take. Its length is par. */
  readonly solution: string;
  readonly line: readonly Edge[];
}

const WON: Wins = { needs: 0, allows: 0, releases: 0, runs: 0, chain: 0, isFair: true };

/** Looks only for the `wanted` ideas. Undefined if the board has no win, or more than `mostPositions`. */
export function study(start: DigState, mostPositions: number, wanted = ALL_IDEAS): Study | undefined {
  const graph = graphOf(start, mostPositions);
  return graph && studyGraph(start, graph, wanted);
}

export function studyGraph(start: DigState, graph: GameGraph, wanted = ALL_IDEAS): Study | undefined {
  if (!isWinnable(graph.root)) return undefined;
  const known = new Map<Position, Wins>();
  for (const position of graph.positions) {
    if (isWinnable(position))
      known.set(position, position.toWin === 0 ? WON : winsFrom(start, position, known, wanted));
  }
  const wins = known.get(graph.root)!;
  const line: Edge[] = [];
  for (let edge = wins.best; edge; edge = known.get(edge.to)!.best) line.push(edge);
  const board = copyBoard(graph.root.board);
  let solution = '';
  for (const { macro, to } of line) {
    solution += perform(board, true, (found) => found === macro);
    // The graph's boards lack irrelevant soil, so its walks may cross squares that this board would stop at.
    board.cells.set(to.board.cells);
  }
  return { ...wins, graph, solution, line };
}

export function momentOf(start: DigState, { board, edges }: Position, { macro }: Edge): Moment {
  // Opposite directions differ in the last bit.
  const otherWayLoses = edges.some((other) => other.macro === (macro ^ 1) && !isWinnable(other.to));
  const { before, after, runs } = releaseOf(board, macro);
  return { macro, before, after, runs, start, otherWayLoses };
}

function winsFrom(start: DigState, position: Position, known: Map<Position, Wins>, wanted: IdeaSet): Wins {
  let [needs, allows, releases, runs, chain] = [wanted, 0, Infinity, Infinity, Infinity];
  let best: Edge | undefined;
  let fair = false;
  for (const edge of position.edges) {
    const rest = known.get(edge.to);
    if (!rest) continue;
    const moment = edge.releases ? momentOf(start, position, edge) : undefined;
    const ideas = moment ? ideasOf(moment, wanted & ~rest.needs) : 0;
    const moved = moment?.runs.length ?? 0;
    needs &= ideas | rest.needs;
    allows |= ideas | rest.allows;
    releases = Math.min(releases, rest.releases + Number(edge.releases));
    runs = Math.min(runs, rest.runs + moved);
    chain = Math.min(chain, Math.max(rest.chain, moved));
    if (fair || edge.moves + edge.to.toWin > position.toWin) continue;
    best = edge;
    fair = rest.isFair && (!moment || isFair(moment));
  }
  return { needs, allows, releases, runs, chain, isFair: fair, best };
}
