import type { Task } from '../../../core/task.ts';

/** About a millisecond's worth. */
const STEPS_PER_SLICE = 100_000;

/** Keeps the odometer a small integer, which JavaScript engines add much faster than a float. */
const WRAP = 0x3fffffff;

/** All the steps ever counted. Only differences within one slice are used, so tasks may interleave. */
let odometer = 0;

/** A step is about the work of looking at one cell. */
export function count(steps: number): void {
  odometer = (odometer + steps) & WRAP;
}

/** Adds up one task's steps, and tells it when to yield. */
export class Meter {
  #earlier = 0;
  #mark = odometer;

  get steps(): number {
    return this.#earlier + ((odometer - this.#mark) & WRAP);
  }

  get isDue(): boolean {
    return ((odometer - this.#mark) & WRAP) >= STEPS_PER_SLICE;
  }

  *pause(): Task<void> {
    this.#earlier = this.steps;
    yield;
    this.#mark = odometer;
  }
}
