import { splitMoves } from '../../../core/moves.ts';
import type { Rules, Status } from '../../../core/rules.ts';
import { createBoard, GONE, pointOf, type SlideState } from './board.ts';
import { formatLevel } from './document.ts';
import type { SlideEvent } from './events.ts';
import { MAX_BOARD_SIDE, type Level } from './level.ts';
import { parseInSteps, parseLevel, parsePack } from './parse.ts';
import { attempt, countMoves, play } from './turn.ts';

/** `[column, row]`, or null for what has left the grid or broken. */
export type Square = [number, number] | null;

export interface SlideReport {
  status: Status;
  moves: number;
  /** Agents and blocks are in the order of the file. */
  agents: Square[];
  blocks: Square[];
}

/** What slide adds to the public snapshot. */
export interface SlideSnapshot extends Pick<SlideReport, 'agents' | 'blocks'> {
  /** The number of the agent that moves next. */
  selected: number;
}

/** Reads walks, slides and agents' numbers, skipping spaces and commas. */
export function parseActions(moves: string): string[] {
  const choice = 'u, d, l or r to walk, U, D, L or R to slide, and 1 to 9 to choose an agent';
  return splitMoves(moves, 'udlrUDLR1-9', choice);
}

/** The position that some moves lead to. Blocked moves, and those after the end, change nothing. */
export function boardAfter(text: string, moves = ''): SlideState {
  return play(createBoard(parseLevel(text)), parseActions(moves));
}

function report({ level, status, moves, cells, riders }: SlideState): SlideReport {
  const squareOf = (cell: number): Square => {
    const { x, y } = pointOf(level, cell);
    return cell === GONE ? null : [x, y];
  };
  const agents = Array.from(riders, (block) => squareOf(cells[block]!));
  return { status, moves, agents, blocks: Array.from(cells, squareOf) };
}

/** Plays moves on a level file. Throws a `LevelError` if the text is no level. */
export function replay(text: string, moves: string): SlideReport {
  return report(boardAfter(text, moves));
}

const headersOf = ({ date, title, author, tip, par }: Level) => ({ date, title, author, tip, par });

export const slideRules: Rules<SlideState, SlideEvent> = {
  readPack: (file, moveLimit) =>
    parsePack(file, 'unsolved').map((level) => ({
      text: formatLevel(moveLimit === undefined ? level : { ...level, moveLimit }),
      ...headersOf(level),
    })),
  mostLines: 12 * MAX_BOARD_SIDE ** 2,
  *load(text) {
    const level = yield* parseInSteps(text);
    yield;
    const clean = formatLevel(level);
    yield;
    return { text: clean, ...headersOf(level), start: createBoard(level) };
  },
  startWork: ({ grid }) => grid.length / 2,
  start: boardAfter,
  parseActions,
  countMoves,
  step(before, action) {
    const { state, events } = attempt(before, action);
    const { grid, cells } = before;
    // A blocked slide counts too: it may have run a long way before it proved endless.
    const work = 1 + grid.length / 500 + cells.length / 100 + events.length * (0.2 + cells.length / 4000);
    return { state, events: state === before ? [] : events, work };
  },
  report: (state) => ({ ...report(state), cause: state.cause, selected: state.selected + 1 }),
};
