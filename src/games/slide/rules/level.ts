import type { Direction, Point, Size } from '../../../core/geometry.ts';

export const MAX_BOARD_SIDE = 64;
export const MAX_AGENTS = 9;
export const MAX_RANGE = 999;
/** The range of a block that moves until it is stopped. */
export const FAST = Infinity;

export interface Properties {
  readonly passable: boolean;
  /** How many squares it goes when a rider slides it: from 0 to `FAST`. */
  readonly slide: number;
  readonly stops: boolean;
  readonly breaks: boolean;
  /** How many squares it goes when it is hit. */
  readonly bounce: number;
}

const BASIC = { passable: true, slide: FAST, stops: true, breaks: false, bounce: 0 };

export const KINDS = {
  wall: { ...BASIC, passable: false, slide: 0 },
  basic: BASIC,
  'big-breakable': { ...BASIC, breaks: true },
  'small-breakable': { ...BASIC, slide: 0, stops: false, breaks: true },
  bouncy: { ...BASIC, bounce: FAST },
} satisfies Record<string, Properties>;

/** A block to stand on that stays where it is. */
export const PIER: Properties = { ...BASIC, slide: 0 };

export type Kind = keyof typeof KINDS;

export interface Block extends Properties {
  readonly at: Point;
  /** How many agents start on it. */
  readonly agents: number;
  /** How many agents must end on it. */
  readonly goal: number;
}

export interface Portal {
  readonly ends: readonly Point[];
  /** The way that a mover leaves each end. */
  readonly facing?: readonly Direction[];
}

export interface Level extends Size {
  readonly date?: string;
  readonly title?: string;
  readonly author?: string;
  readonly tip?: string;
  readonly moveLimit: number | null;
  readonly par?: number;
  readonly blocks: readonly Block[];
  readonly portals: readonly Portal[];
}

/** All blocks are made here so that they share one hidden class, which keeps the solver's loops fast. */
export function blockOf(properties: Properties, at: Point, agents = 0, goal = 0): Block {
  const { passable, slide, stops, breaks, bounce } = properties;
  return { passable, slide, stops, breaks, bounce, at, agents, goal };
}

/** Whether some goal starts with fewer agents than it needs. */
export function hasOpenGoal(blocks: readonly Block[]): boolean {
  return blocks.some(({ agents, goal }) => agents < goal);
}

export function total(blocks: readonly Block[], of: 'agents' | 'goal'): number {
  return blocks.reduce((sum, block) => sum + block[of], 0);
}
