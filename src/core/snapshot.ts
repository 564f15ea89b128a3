import type { Rules, Status, TurnState } from './rules.ts';

/** Which screen a real-time game is on. `resting` is the one after Quit. */
export type Phase = 'resting' | 'title' | 'running' | 'paused' | 'over';

/** A game as plain data. Each mode adds what its rules' `report` returns. */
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
  /** The moves that earn three stars. */
  par?: number | null;
  /** The level as a file. */
  text?: string;
  /** In the element's state: 1 to 3 for a won level, else 0. */
  stars?: number;
  /** In the element's state: the best stars of each level, level 1 first. */
  progress?: number[];
  /** In the element's state: the daily that is being played, or null. Days before `first-day` have no number. */
  daily?: { date: string; number: number | null; streak: number } | null;
  /** Why the player died. */
  cause?: string | null;
  /** In real-time modes: the ticks played on this level, sixty to a second, and the screen on show. */
  ticks?: number;
  phase?: Phase;
}

/** The fields of a snapshot that come from the run rather than from the rules. */
export interface Standing extends Pick<Snapshot, 'mode' | 'seed' | 'level' | 'assisted' | 'text' | 'par'> {
  /** The score of the levels before this one. */
  readonly banked: number;
}

export function turnSnapshot(rules: Rules, state: TurnState, { banked, ...standing }: Standing): Snapshot {
  const { status, moveLimit, score } = state;
  return { ...standing, ...rules.report(state), status, moveLimit, score: banked + score };
}

/** The snapshot of a game that is still loading, or has failed to. */
export function blankSnapshot(
  { mode, seed, level }: Pick<Snapshot, 'mode' | 'seed' | 'level'>,
  status: 'loading' | 'error' = 'loading',
): Snapshot {
  return { mode, seed, level, status, score: 0, assisted: false };
}
