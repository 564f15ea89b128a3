import type { Point } from '../../../core/geometry.ts';

/** The floor, in pixels. A level's coordinates are the centres of things. */
export const FIELD = { width: 304, height: 192 };
/** Fixed point: positions in play have this many steps to a pixel, and speeds are in steps per tick. */
export const FINE = 64;

/** The direction in which each patrol sets out. Its range is measured along an axis, even on a diagonal. */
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
  /** How far through its round trip it starts, in percent. */
  readonly phase: number;
}

export interface Chaser extends Point {
  readonly kind: ChaserKind;
  readonly speed: number;
  /** How many ticks it sleeps after the count-in. */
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
  /** Collision distances between centres: miner to danger, miner to prize, and obstacle to obstacle. */
  readonly reach: { readonly danger: number; readonly prize: number; readonly bounce: number };
  /** In ticks. */
  readonly countIn: number;
  /** What a hit costs besides a life: `freeze` ticks with everything stopped, and `penalty` points. */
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
