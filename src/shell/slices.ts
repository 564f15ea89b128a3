import type { Task } from '../core/task.ts';

/** The longest that a task blocks the main thread at a time. */
const SLICE_MS = 8;

/** Runs a task on the main thread, in time slices. Rejects when `signal` aborts. */
export async function runInSlices<Result>(task: Task<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    await nextTask();
    signal.throwIfAborted();
    const progress = runSlice(task);
    if (progress.done) return progress.value;
  }
}

export function runSlice<Result>(task: Task<Result>, sliceMs = SLICE_MS): IteratorResult<void, Result> {
  const end = performance.now() + sliceMs;
  let progress = task.next();
  while (!progress.done && performance.now() < end) progress = task.next();
  return progress;
}

/** Yields to the event loop for input and painting. Unlike `setTimeout`, a message is not throttled. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
