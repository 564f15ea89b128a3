import type { Direction } from '../../../core/geometry.ts';
import { parseLetters } from '../../../core/moves.ts';
import type { CountedStep, Rules, Status } from '../../../core/rules.ts';
import { copyBoard, createBoard, rowsOf, type Board, type Cause, type ClassicState } from './board.ts';
import { moveBaby, moveMonster } from './creatures.ts';
import type { ClassicEvent } from './events.ts';
import { formatLevel, ROWS } from './level.ts';
import { isOver, killPlayer, type Turn } from './outcomes.ts';
import { parsePack } from './parse.ts';
import { isBlocked, movePlayer } from './player.ts';

export const WAIT = 'W';
export type Move = Direction | typeof WAIT;

export interface ClassicReport {
  status: Status;
  cause: Cause | null;
  /** Waits and blocked moves count. */
  moves: number;
  score: number;
  /** The board, with spaces for empty and `?` for a dead player. */
  rows: string[];
}

const parseMoves = (moves: string) => parseLetters(moves, 'UDLRW', 'U, D, L, R or W') as Move[];

/** Plays one turn of a game that is not over. */
function advance(board: Board, move: Move): ClassicEvent[] {
  const turn: Turn = { board, events: [] };
  if (board.moves === board.moveLimit) {
    killPlayer(turn, 'moves');
    return turn.events;
  }
  board.moves++;
  const from = board.player;
  if (move === WAIT) turn.events.push({ type: 'waited' });
  else if (isBlocked(board, move)) turn.events.push({ type: 'blocked', direction: move });
  else movePlayer(turn, move);

  if (!isOver(turn)) moveMonster(turn);
  // A baby misses its turn if the player has just teleported onto its square.
  const dazed = (cell: number) => cell === board.player && cell !== from;
  for (const baby of board.babies) if (!isOver(turn) && !dazed(baby.cell)) moveBaby(turn, baby);
  return turn.events;
}

export function step(state: ClassicState, move: Move): CountedStep<ClassicState, ClassicEvent> {
  if (state.status !== 'playing') return { state, events: [], work: 1 };
  const board = copyBoard(state);
  const events = advance(board, move);
  // Every square lookup scans all the babies, and a stuck baby does lookups without producing an event.
  const babies = state.babies.length;
  return { state: board, events, work: 2 + (events.length + babies) * (0.5 + babies / 150) };
}

function start(text: string, moves = ''): ClassicState {
  const board = createBoard(parsePack(text)[0]!);
  for (const move of parseMoves(moves)) if (board.status === 'playing') advance(board, move);
  return board;
}

function report(state: ClassicState): ClassicReport {
  const { status, cause, moves, score } = state;
  return { status, cause, moves, score, rows: rowsOf(state) };
}

/** Plays `U D L R W` on a screen file; of a pack, on its first. Throws a `LevelError` if the text is no screen. */
export function replay(text: string, moves: string): ClassicReport {
  return report(start(text, moves));
}

export const classicRules: Rules<ClassicState, ClassicEvent> = {
  readPack: (file, moveLimit) =>
    parsePack(file).map((level) => ({
      text: formatLevel(moveLimit === undefined ? level : { ...level, moveLimit }),
      title: level.title,
      warnings: level.warnings,
    })),
  mostLines: 8 * ROWS,
  start,
  parseActions: parseMoves,
  countMoves: (actions) => actions.length,
  step,
  report,
};
