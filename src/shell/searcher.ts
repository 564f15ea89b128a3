import type { Search, SearchProgram } from '../core/search.ts';
import type { Task } from '../core/task.ts';

/** How long work may hold the page at a time. */
const SLICE_MS = 8;

/** Runs inside the worker, after the line that defines `search`. */
const WORKER_LOOP = `onmessage = ({ data: [job, args] }) => {
  const task = search[job](...args);
  let progress;
  do progress = task.next(); while (!progress.done);
  postMessage(progress.value);
};`;

type ResultOf<Job extends keyof Search> = ReturnType<Search[Job]> extends Task<infer Result> ? Result : never;

const searches = new WeakMap<SearchProgram, Search>();
let workersFail = false;

/**
 * Runs a search without holding up the page. Most end within one slice. A longer one gets a worker of
 * its own or, where the page forbids that, goes on in slices. Rejects when `signal` aborts.
 */
export async function runSearch<Job extends keyof Search>(
  program: SearchProgram,
  job: Job,
  args: Parameters<Search[Job]>,
  signal: AbortSignal,
): Promise<ResultOf<Job>> {
  signal.throwIfAborted();
  const search = searches.get(program) ?? program().search;
  searches.set(program, search);
  const task = (search[job] as (...given: typeof args) => Task<ResultOf<Job>>)(...args);

  let progress = runSlice(task);
  if (!progress.done && !workersFail) {
    try {
      return await runInWorker<ResultOf<Job>>(program, [job, args], signal);
    } catch {
      signal.throwIfAborted();
      workersFail = true;
    }
  }
  while (!progress.done) {
    await nextTask();
    signal.throwIfAborted();
    progress = runSlice(task);
  }
  return progress.value;
}

function runSlice<Result>(task: Task<Result>): IteratorResult<void, Result> {
  const end = performance.now() + SLICE_MS;
  let progress = task.next();
  while (!progress.done && performance.now() < end) progress = task.next();
  return progress;
}

/** Lets the page handle input and paint. A timer would do, but browsers slow those down. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

async function runInWorker<Result>(program: SearchProgram, message: unknown, signal: AbortSignal) {
  const source = `const { search } = (${program.toString()})();\n${WORKER_LOOP}`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  let giveUp = (): void => undefined;
  try {
    return await new Promise<Result>((resolve, reject) => {
      giveUp = () => reject(new Error('The worker was stopped.'));
      signal.addEventListener('abort', giveUp);
      worker = new Worker(url);
      worker.onmessage = ({ data }: MessageEvent<Result>) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        giveUp();
      };
      worker.postMessage(message);
    });
  } finally {
    signal.removeEventListener('abort', giveUp);
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
}
