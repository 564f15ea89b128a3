import type { Point } from '../../../core/geometry.ts';

/** What dodge adds to the public snapshot. Points are the centres of things, in pixels. */
export interface DodgeReport {
  lives: number;
  moment: 'count-in' | 'run' | 'hit';
  cave: string;
  /** In dodge a point in pixels, and in quest a tile. */
  player: Point;
  door: Point & { points: number };
  dangers: (Point & { kind: string })[];
  mushrooms: (Point & { kind: string })[];
}
