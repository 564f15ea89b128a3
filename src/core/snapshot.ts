import type { Point } from './geometry.ts';
import type { Rules, Status, TurnState } from './rules.ts';

/** Which screen a real-time game is on. */
export type Phase = 'resting' | 'title' | 'running' | 'paused' | 'over';

/** What dodge adds. Places are middles, in pixels. */
export interface DodgeReport {
  lives: number;
  moment: 'count-in' | 'run' | 'hit';
  cave: string;
  /** In dodge a place, and in quest a tile. */
  player: Point;
  door: Point & { points: number };
  dangers: (Point & { kind: string })[];
  mushrooms: (Point & { kind: string })[];
}

/** What quest adds. */
export interface QuestReport extends Pick<DodgeReport, 'player'> {
  map: 'new' | 'old';
  /** `land`, `shop`, or the kind of enemy whose building the player is in. */
  place: string;
  health: number;
  maxHealth: number;
  mana: number;
  gold: number;
  /** The one in hand, of the `weapons` carried. */
  weapon: string | null;
  weapons: string[];
  hasShield: boolean;
  healthPotions: number;
  manaPotions: number;
  /** Those alive where the player is. */
  enemies: number;
  /** The buildings that are beaten, and those that are not. */
  cleared: number;
  encountersLeft: number;
}

/** A game as plain data. A mode adds what its `replay()` returns. */
export interface Snapshot extends Partial<DodgeReport & QuestReport> {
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
  /** In slide: `[column, row]` of each agent and block, or null for one that is gone. */
  agents?: ([number, number] | null)[];
  blocks?: ([number, number] | null)[];
  /** In slide: the number of the agent that moves next. */
  selected?: number;
  /** Why the player died. */
  cause?: string | null;
  /** In real-time modes: the ticks played on this level, sixty to a second, and the screen on show. */
  ticks?: number;
  phase?: Phase;
}

/** Where in a run a position stands. */
export interface Standing extends Pick<Snapshot, 'mode' | 'seed' | 'level' | 'assisted' | 'text' | 'par'> {
  /** The score of the levels before this one. */
  readonly banked: number;
}

export function turnSnapshot(rules: Rules, state: TurnState, { banked, ...standing }: Standing): Snapshot {
  const { status, moveLimit, score } = state;
  return { ...standing, ...rules.report(state), status, moveLimit, score: banked + score };
}

/** Of a game that has no level yet, or never will. */
export function blankSnapshot(
  { mode, seed, level }: Pick<Snapshot, 'mode' | 'seed' | 'level'>,
  status: 'loading' | 'error' = 'loading',
): Snapshot {
  return { mode, seed, level, status, score: 0, assisted: false };
}
