import type { Point } from '../../core/geometry.ts';
import { INPUT } from '../../core/inputs.ts';

/** A stick is in a direction from this share of its lean, which makes straight a little wider than diagonal. */
const SHARE = 0.45;
/** Of a stick's full reach. */
const DEAD_ZONE = 0.3;

export type Stick = 'move' | 'aim';

/** The input of a stick that leans so far, where 1 is its reach. Moving has eight directions, and aiming four. */
export function inputOfLean(stick: Stick, { x, y }: Point): number {
  const lean = Math.hypot(x, y);
  if (lean < DEAD_ZONE) return 0;
  if (stick === 'aim') return INPUT[Math.abs(x) > Math.abs(y) ? (x > 0 ? 'r' : 'l') : y > 0 ? 'd' : 'u'];
  const along = (part: number, back: number, on: number) =>
    Math.abs(part) < SHARE * lean ? 0 : part > 0 ? on : back;
  return along(x, INPUT.L, INPUT.R) | along(y, INPUT.U, INPUT.D);
}
