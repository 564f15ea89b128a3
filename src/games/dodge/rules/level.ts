import type { Point } from '../../../core/geometry.ts';

/** The floor, in pixels. A level places the middles of things on it. */
export const FIELD = { width: 304, height: 192 };
/** Positions in play count this many steps to a pixel, and speeds are such steps a tick. */
export const FINE = 64;

/** The way that each patrol runs from its place. Its range is measured along an axis. */
export const COURSES = {
  cart: { x: 1, y: 0 },
  spider: { x: 0, y: 1 },
  beetle: { x: 1, y: -1 },
  drill: { x: 1, y: 1 },
} as const;

export type PatrolKind = keyof typeof COURSES;
export type ChaserKind = 'golem' | 'bat';
export type MushroomKind = 'mushroom' | 'big-mushroom';
export type Danger = 'spikes' | PatrolKind | ChaserKind;

export interface Patrol extends Point {
  readonly kind: PatrolKind;
  readonly range: number;
  readonly speed: number;
  /** How much of the trip out and back it has behind it at the start, in hundredths. */
  readonly phase: number;
}

export interface Chaser extends Point {
  readonly kind: ChaserKind;
  readonly speed: number;
  /** For how many ticks after the count-in. */
  readonly sleep: number;
}

export interface Mushroom extends Point {
  readonly kind: MushroomKind;
  readonly lives: number;
  readonly points: number;
}

export interface Level {
  readonly number: number;
  /** Whether patrols turn back from other obstacles. */
  readonly bounce: boolean;
  readonly miner: Point & { readonly speed: number; readonly lives: number };
  /** Its `worth` falls to half over `hurry` ticks. */
  readonly door: Point & { readonly worth: number; readonly hurry: number };
  /** How near two middles come before they touch: the miner's and a danger's or a prize's, or two obstacles'. */
  readonly reach: { readonly danger: number; readonly prize: number; readonly bounce: number };
  /** In ticks. */
  readonly countIn: number;
  /** What a hit costs besides a life: ticks for which all stands still, and points. */
  readonly hit: { readonly freeze: number; readonly penalty: number };
  readonly spikes: readonly Point[];
  readonly patrols: readonly Patrol[];
  readonly chasers: readonly Chaser[];
  readonly mushrooms: readonly Mushroom[];
}

const CAVES = ['mine', 'ice', 'moss'] as const;
export type Cave = (typeof CAVES)[number];

export const caveOf = ({ number }: Level): Cave => CAVES[Math.floor((number - 1) / 2) % CAVES.length]!;

/** The point of a patrol's track that is so many pixels along. */
export function alongTrack({ kind, x, y }: Patrol, pixels: number): Point {
  return { x: x + COURSES[kind].x * pixels, y: y + COURSES[kind].y * pixels };
}
