/** Plays a string of actions one by one, at a pace that can be watched. */
export class Pacer {
  #timer = 0;

  get running(): boolean {
    return this.#timer !== 0;
  }

  /** `play` returns the milliseconds to wait before the next action. It may call `stop`. */
  start(actions: string, play: (action: string, rest: string) => number): void {
    const next = (index: number) => {
      const last = index === actions.length - 1;
      // Marks the pacer as running during `play`, and shows afterwards whether it was stopped.
      const mark = (this.#timer = last ? 0 : -1 - index);
      const waitMs = play(actions.charAt(index), actions.slice(index + 1));
      if (!last && this.#timer === mark) this.#timer = window.setTimeout(next, waitMs, index + 1);
    };
    this.stop();
    if (actions) next(0);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
