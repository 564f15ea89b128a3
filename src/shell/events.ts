import { blankSnapshot, type Snapshot } from '../core/snapshot.ts';

/** The element's `state` while there is no game. */
export function blankState(
  settings: Parameters<typeof blankSnapshot>[0],
  status?: 'loading' | 'error',
): Snapshot {
  return { ...blankSnapshot(settings, status), stars: 0, progress: [], daily: null };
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
  'records',
  'error',
] as const;

export type GameEventName = Exclude<(typeof EVENT_NAMES)[number], 'error'>;

export type Report =
  readonly [name: GameEventName, detail: Snapshot] | readonly [name: 'error', detail: Problem];

export type MazeDigEventMap = Record<`maze-dig-${GameEventName}`, CustomEvent<Snapshot>> & {
  'maze-dig-error': CustomEvent<Problem>;
};
