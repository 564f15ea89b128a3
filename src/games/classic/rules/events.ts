import type { Direction, Point } from '../../../core/geometry.ts';
import type { Cause } from './board.ts';
import type { Mover } from './tiles.ts';

interface Journey {
  readonly from: Point;
  readonly to: Point;
}

/** What happened in a turn. The steps of different movers may alternate. */
export type ClassicEvent =
  | { readonly type: 'waited' }
  | { readonly type: 'blocked'; readonly direction: Direction }
  /** The player stepped. An event for what was on that square, if anything, comes next. */
  | { readonly type: 'walked'; readonly direction: Direction }
  | { readonly type: 'dug' | 'collected'; readonly at: Point }
  | { readonly type: 'capsule-taken'; readonly at: Point }
  | { readonly type: 'exit-opened' }
  | ({ readonly type: 'pushed'; readonly mover: Mover } & Journey)
  /** The player used up the teleport `at`. `to` is null, and they stay put, if there is no arrival point. */
  | { readonly type: 'teleported'; readonly at: Point; readonly to: Point | null }
  /** A mover made one step. `off` is the slope or boulder that it slid off. `first` means that it was at rest. */
  | ({
      readonly type: 'moved';
      readonly mover: Mover;
      readonly first: boolean;
      readonly off?: Point;
    } & Journey)
  | { readonly type: 'stopped'; readonly mover: Mover; readonly at: Point }
  /** Something arrived `at` a square and destroyed the balloon or the monster there. */
  | { readonly type: 'popped' | 'monster-killed'; readonly at: Point }
  | ({ readonly type: 'monster-moved' } & Journey)
  | ({ readonly type: 'baby-moved'; readonly id: number } & Journey)
  | { readonly type: 'caged'; readonly id: number; readonly at: Point }
  /** In the rules a `killer` stays on its own square. */
  | { readonly type: 'died'; readonly cause: Cause; readonly at: Point; readonly killer?: Point }
  | { readonly type: 'won'; readonly at: Point };
