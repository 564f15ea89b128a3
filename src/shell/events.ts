import type { Status } from '../core/rules.ts';

/** The game as plain data. It is up to date at once, while the pictures catch up. */
export interface Snapshot {
  mode: string;
  /** The seed in use, also when it is random or `daily`. Null for levels from a file. */
  seed: string | null;
  level: number;
  status: Status | 'loading' | 'error';
  /** Of the whole run, over all its levels. */
  score: number;
  /** Whether the run used undo or a hint. */
  assisted: boolean;
  /** Made on this level. */
  moves?: number;
  moveLimit?: number | null;
  /** The length of the best known solution of a generated level. */
  par?: number | null;
  /** The level as a file. */
  text?: string;
  /** The board as it is now. */
  rows?: string[];
  /** Why the player died. */
  cause?: string | null;
}

export interface Problem {
  code: string;
  message: string;
}

export const EVENT_NAMES = [
  'ready',
  'start',
  'stop',
  'move',
  'score',
  'level-complete',
  'game-over',
  'error',
] as const;

export type GameEventName = Exclude<(typeof EVENT_NAMES)[number], 'error'>;

export type MazeDigEventMap = Record<`maze-dig-${GameEventName}`, CustomEvent<Snapshot>> & {
  'maze-dig-error': CustomEvent<Problem>;
};
