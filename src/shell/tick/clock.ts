import { TICKS_A_SECOND } from '../../core/tick-rules.ts';

const TICK_MS = 1000 / TICKS_A_SECOND;
/** After a longer frame the game loses time rather than leaping. */
const LONGEST_FRAME_MS = 50;
/** Keeps a rounding error from putting a tick off to the next frame. */
const SLACK_MS = 1e-6;

/** Turns frames of any length into ticks of one length. */
export class Clock {
  #sinceTickMs = 0;

  /** How far time has gone from the last tick towards the next, from 0 to 1. */
  get between(): number {
    return Math.max(0, this.#sinceTickMs / TICK_MS);
  }

  /** Lets time pass. For each tick that fell in it, gives how many milliseconds ago that was. */
  advance(elapsedMs: number): number[] {
    const ticks = [];
    this.#sinceTickMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
    while (this.#sinceTickMs + SLACK_MS >= TICK_MS) ticks.push((this.#sinceTickMs -= TICK_MS));
    return ticks;
  }
}
