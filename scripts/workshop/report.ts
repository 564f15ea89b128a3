// The workshop's analysis of one board, in words.
import { DIRECTIONS } from '../../src/core/geometry.ts';
import { finish } from '../../src/core/task.ts';
import { createBoard, pointOf, rowsOf, type DigState } from '../../src/games/dig/rules/board.ts';
import { BOMB, DIAMOND, GLYPHS } from '../../src/games/dig/rules/tiles.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import { graphOf } from '../../src/games/dig/solver/game-graph.ts';
import { ALL_IDEAS, ideasIn, ideasOf, setOf, type Idea } from '../../src/games/dig/solver/ideas.ts';
import { targetOf } from '../../src/games/dig/solver/macro-moves.ts';
import { isSafeStart } from '../../src/games/dig/solver/safe-start.ts';
import type { Run } from '../../src/games/dig/solver/release.ts';
import { studyGraph } from '../../src/games/dig/solver/study.ts';
import {
  idlePieces,
  losingMoves,
  MOST_POSITIONS,
  stopsOf,
  type Stop,
} from '../../src/games/dig/solver/review.ts';

const CARELESS_TRIES = 5000;

const nameOf = (board: DigState, cell: number) => Object.values(pointOf(board, cell)).join(',');

/** Rows, with the numbers of their columns and their own. */
export function ruled(rows: readonly string[]): string[] {
  const ruler = Array.from(rows[0]!, (_, x) => x % 10).join('');
  return [`  ${ruler}`, ...rows.map((row, y) => `${y % 10} ${row}`)];
}

/** `stated` are the ideas that the board is meant to need. */
export function report(rows: readonly string[], stated: readonly Idea[]): string {
  const start = createBoard(rows);
  const graph = graphOf(start, MOST_POSITIONS);
  const found = graph && studyGraph(start, graph);
  const lines = ruled(rowsOf(start));
  if (!graph) return [...lines, `Too large to analyse: it has over ${MOST_POSITIONS} positions.`].join('\n');
  if (!found) return [...lines, 'It cannot be won.'].join('\n');

  const { solution, needs, releases, runs, chain } = found;
  const missing = ideasIn(setOf(stated) & ~needs);
  const idle = idlePieces(start, found, stated.length > 0 ? setOf(stated) : needs);
  const faults = [
    missing.length > 0 && `a win can do without: ${missing.join(', ')}`,
    !found.isFair && "every shortest win hangs on the queue's order, or on the body blocking a sidestep",
    !isSafeStart(start) && 'a first move kills, or plainly loses',
    idle.length > 0 &&
      `idle pieces: ${idle.map((cell) => `${GLYPHS[start.cells[cell]!]!} ${nameOf(start, cell)}`).join('; ')}`,
    !finish(carelessAlways('loses', start, CARELESS_TRIES)) && 'the careless player can win',
  ];
  return [
    ...lines,
    `Par ${solution.length}: ${solution}`,
    `Every win needs: ${ideasIn(needs).join(', ') || 'no idea'}`,
    `At least ${releases} releases, ${runs} runs and a chain of ${chain}. ${graph.positions.length} positions.`,
    ...faults.filter((fault) => fault !== false).map((fault) => `FAULT: ${fault}`),
    ...stopsOf(start, found).map((stop) => tell(start, solution, stop)),
  ].join('\n');
}

/** One stop of the shortest win, and the choices there that lose. */
function tell(start: DigState, solution: string, stop: Stop): string {
  const { from, edge, movesBefore, moment } = stop;
  const { board } = from;
  const target = targetOf(board, edge.macro);
  const verb =
    edge.to.toWin === 0 ? 'exit' : board.cells[target] === DIAMOND ? 'take' : moment ? 'to' : 'dig';
  const ideas = moment ? ideasIn(ideasOf(moment, ALL_IDEAS)) : [];
  const losing = losingMoves(stop).map((macro) => `${nameOf(board, macro >> 2)}${DIRECTIONS[macro & 3]!}`);
  return [
    `  ${solution.slice(movesBefore, movesBefore + edge.moves)} ${verb} ${nameOf(board, target)}`,
    moment && `: ${moment.runs.map((run) => tellRun(board, run)).join('; ')}`,
    ideas.length > 0 && ` [${ideas.join(', ')}]`,
    losing.length > 0 && `  (loses instead: ${losing.join(' ')})`,
  ]
    .filter(Boolean)
    .join('');
}

function tellRun(board: DigState, { runner, path, bends, end }: Run): string {
  const bombs = path.filter((cell) => board.cells[cell] === BOMB);
  return [
    `${GLYPHS[runner]!} ${nameOf(board, path[0]!)}→${nameOf(board, end)}`,
    ...bends.map(({ by, at }) => `via ${GLYPHS[by]!} ${nameOf(board, at)}`),
    ...bombs.map((cell) => `clears ! ${nameOf(board, cell)}`),
  ].join(' ');
}
