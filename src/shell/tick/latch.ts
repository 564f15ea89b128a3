import type { Point } from '../../core/geometry.ts';
import { INPUT } from '../../core/inputs.ts';

/** An axis counts from this share of the stick's tilt, which makes straight directions a little wider than diagonals. */
const SHARE = 0.45;
/** As a fraction of a stick's full tilt. */
const DEAD_ZONE = 0.3;

export const DIRECTIONS = INPUT.U | INPUT.D | INPUT.L | INPUT.R;

export type Stick = 'move' | 'aim';

/** The input bits for a stick's tilt, where 1 is full. Moving has eight directions, and aiming four. */
export function inputOfLean(stick: Stick, { x, y }: Point): number {
  const lean = Math.hypot(x, y);
  if (lean < DEAD_ZONE) return 0;
  if (stick === 'aim') return INPUT[Math.abs(x) > Math.abs(y) ? (x > 0 ? 'r' : 'l') : y > 0 ? 'd' : 'u'];
  const along = (part: number, back: number, on: number) =>
    Math.abs(part) < SHARE * lean ? 0 : part > 0 ? on : back;
  return along(x, INPUT.L, INPUT.R) | along(y, INPUT.U, INPUT.D);
}

/** The most changes of one input that are queued. More could only be the backlog of a stall. */
const MOST_WAITING = 4;

/**
 * Merges what every device holds, and samples it per tick. A change goes to the tick in which it happened,
 * whatever the frame rate, and lasts at least one tick, so that no tap is lost.
 */
export class Latch {
  readonly #sources = new Map<string, number>();
  #changes: { bit: number; atMs: number }[] = [];
  #held = 0;
  #dealt = 0;

  /** Notes all that one key, finger or gamepad holds now. */
  set(source: string, input: number, atMs: number): void {
    if (input) this.#sources.set(source, input);
    else this.#sources.delete(source);
    const held = [...this.#sources.values()].reduce((all, bits) => all | bits, 0);
    for (let flipped = held ^ this.#held; flipped; flipped &= flipped - 1)
      this.#note(flipped & -flipped, atMs);
    this.#held = held;
  }

  /** The input of the tick that ends at this time. */
  sample(atMs: number): number {
    let flipped = 0;
    this.#changes = this.#changes.filter((change) => {
      if (change.atMs > atMs || flipped & change.bit) return true;
      flipped |= change.bit;
      return false;
    });
    return (this.#dealt ^= flipped);
  }

  /** Drops the queued changes. What is still held stays held. */
  skip(): void {
    this.#changes = [];
    this.#dealt = this.#held;
  }

  /** Lets go of all but these inputs. */
  keepOnly(kept: number): void {
    for (const [source, input] of this.#sources) this.#sources.set(source, input & kept);
    this.#held &= kept;
    this.skip();
  }

  releaseAll(): void {
    this.#sources.clear();
    this.#held = 0;
    this.skip();
  }

  #note(bit: number, atMs: number): void {
    const waiting = this.#changes.filter((change) => change.bit === bit);
    // When the queue is full, this change cancels the last queued one, which is its opposite.
    if (waiting.length >= MOST_WAITING) this.#changes.splice(this.#changes.indexOf(waiting.at(-1)!), 1);
    else this.#changes.push({ bit, atMs });
  }
}
