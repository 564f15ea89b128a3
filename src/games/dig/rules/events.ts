import type { Direction, Point } from '../../../core/geometry.ts';
import type { Cause } from './board.ts';
import type { Tile } from './tiles.ts';

/** What happened in a turn. A `runner` is a boulder or an arrow; its events end before the next one's begin. */
export type DigEvent =
  /** The player stepped. An event for what was on that square, if anything, comes next. */
  | { readonly type: 'walked'; readonly from: Point; readonly to: Point; readonly direction: Direction }
  | { readonly type: 'dug'; readonly at: Point }
  | { readonly type: 'collected'; readonly at: Point }
  | { readonly type: 'exit-opened' }
  /** A runner made one step. */
  | { readonly type: 'moved'; readonly runner: Tile; readonly from: Point; readonly to: Point }
  /** A runner met the log or boulder `by` on the square `at`. Its next two steps go round it. */
  | { readonly type: 'deflected'; readonly runner: Tile; readonly by: Tile; readonly at: Point }
  /** A runner that had moved came to rest. */
  | { readonly type: 'stopped'; readonly runner: Tile; readonly at: Point }
  /** Whatever just stepped onto a bomb set it off. */
  | { readonly type: 'bomb-burst'; readonly at: Point }
  | { readonly type: 'died'; readonly cause: Cause; readonly at: Point }
  | { readonly type: 'won'; readonly at: Point };
