/** A stall must not make an animation leap. */
const LONGEST_FRAME_MS = 100;
/** The first frame after a wake shows this much progress, so that a move is seen at once. */
const HEAD_START_MS = 16;

/** `gapMs` is the time since the frame before, if that asked for this one at once. */
type Frame = (elapsedMs: number, gapMs?: number) => number;

/** Calls `frame` only as often as it asks: it returns the milliseconds until it is next needed. */
export class FrameLoop {
  readonly #frame: Frame;
  #request = 0;
  #timer = 0;
  /** The last frame's timestamp, or undefined if the loop has been idle since. */
  #lastMs: number | undefined;
  #restMs = HEAD_START_MS;
  /** Whether `hurry` has drawn the next frame early, and if so whether that picture is still current. */
  #ahead: 'no' | 'drawn' | 'outdated' = 'no';

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  /** Asks for the next frame. */
  wake(): void {
    this.#restMs = HEAD_START_MS;
    this.#requestFrame();
  }

  /** Draws the next frame in a microtask instead of waiting for `requestAnimationFrame`, to cut input latency. */
  hurry(): void {
    this.wake();
    const first = this.#ahead === 'no';
    this.#ahead = 'outdated';
    if (!first) return;
    queueMicrotask(() => {
      if (this.#ahead === 'no') return;
      this.#ahead = 'drawn';
      this.#frame(HEAD_START_MS);
    });
  }

  stop(): void {
    this.#ahead = 'no';
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
    this.#request = 0;
    this.#lastMs = undefined;
  }

  readonly #requestFrame = (): void => {
    clearTimeout(this.#timer);
    this.#request ||= requestAnimationFrame(this.#run);
  };

  readonly #run = (nowMs: number): void => {
    this.#request = 0;
    const gapMs = this.#lastMs === undefined ? undefined : nowMs - this.#lastMs;
    const elapsedMs = gapMs === undefined ? this.#restMs : Math.min(gapMs, LONGEST_FRAME_MS);
    const drawn = this.#ahead === 'drawn';
    this.#ahead = 'no';
    const waitMs = drawn ? 0 : this.#frame(elapsedMs, gapMs);
    this.#lastMs = waitMs > 0 ? undefined : nowMs;
    if (waitMs <= 0) this.#requestFrame();
    else if (waitMs < Infinity && !this.#request) {
      this.#restMs = waitMs;
      this.#timer = window.setTimeout(this.#requestFrame, waitMs);
    }
  };
}
