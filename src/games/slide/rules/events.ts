import type { Direction, Point } from '../../../core/geometry.ts';
import type { Cause } from './board.ts';

/** One square of a slide. `to` is off the grid if the block falls. */
export interface Moved {
  readonly type: 'moved';
  readonly block: number;
  readonly from: Point;
  readonly to: Point;
  readonly direction: Direction;
  /** The direction in which it left the last portal, if it passed any. */
  readonly warp?: Direction;
}

/** Agents and blocks are counted from 0, in the order of the file. */
export type SlideEvent =
  | { readonly type: 'selected'; readonly agent: number }
  | { readonly type: 'walked'; readonly agent: number; readonly direction: Direction; readonly block: number }
  | { readonly type: 'launched' | 'bounced'; readonly block: number; readonly direction: Direction }
  | Moved
  /** `block` stopped the mover, which was heading in `direction`. */
  | { readonly type: 'hit'; readonly block: number; readonly mover: number; readonly direction: Direction }
  /** `rested`: a block with a limited range ran out of it. `reached`: an agent walked onto a goal. */
  | { readonly type: 'broke' | 'fell' | 'rested' | 'reached'; readonly block: number }
  | { readonly type: 'died'; readonly cause: Cause }
  | { readonly type: 'won' };
