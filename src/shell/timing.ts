/** A reusable `AbortController`: each `cancel` aborts the current signal and starts a new one. */
export class Canceller {
  signal!: AbortSignal;
  readonly #parents: AbortSignal[];
  #controller: AbortController | undefined;

  /** Its signals also abort with the `parents`. */
  constructor(...parents: AbortSignal[]) {
    this.#parents = parents;
    this.cancel();
  }

  /** Aborts the current signal, and returns the next. */
  cancel(): AbortSignal {
    const before = this.#controller;
    this.#controller = new AbortController();
    const signal = (this.signal = AbortSignal.any([this.#controller.signal, ...this.#parents]));
    before?.abort();
    return signal;
  }
}

/** Calls back after a delay, unless `signal` aborts first. */
export function after(delayMs: number, signal: AbortSignal, then: () => void): void {
  if (signal.aborted) return;
  const stop = () => clearTimeout(timer);
  const timer = setTimeout(() => {
    signal.removeEventListener('abort', stop);
    then();
  }, delayMs);
  signal.addEventListener('abort', stop);
}

/** Waits for a job, but no longer than this. */
export async function atMost(delayMs: number, job: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([job, new Promise<void>((resolve) => after(delayMs, done.signal, resolve))]);
  done.abort();
}

/** Plays actions one by one, at a pace that can be watched. `play` returns the milliseconds until the next. */
export function playPaced(
  actions: string,
  signal: AbortSignal,
  play: (action: string, rest: string) => number,
): void {
  if (!actions || signal.aborted) return;
  const rest = actions.slice(1);
  const waitMs = play(actions.charAt(0), rest);
  if (rest) after(waitMs, signal, () => playPaced(rest, signal, play));
}

/** Adds up the time for which it runs, without a timer. */
export class Stopwatch {
  #ms = 0;
  #sinceMs: number | undefined;

  set running(running: boolean) {
    const now = performance.now();
    this.#ms += now - (this.#sinceMs ?? now);
    this.#sinceMs = running ? now : undefined;
  }

  /** Takes out the whole seconds so far. The rest counts towards the next. */
  takeSeconds(): number {
    this.running = this.#sinceMs !== undefined;
    const seconds = Math.floor(this.#ms / 1000);
    this.#ms -= seconds * 1000;
    return seconds;
  }
}
