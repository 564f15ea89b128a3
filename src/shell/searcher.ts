import type { Generated } from '../core/search.ts';
import type { Task } from '../core/task.ts';
import { runInSlices, runSlice } from './slices.ts';
import { trustedUrl } from './trusted-url.ts';

/** Longer for the first search: cold code is slow, and restarting in a worker would delay the first board. */
const FIRST_SLICE_MS = 30;

/** Runs inside the worker, after the line that defines `search`. */
const WORKER_LOOP = `onmessage = ({ data: [job, args] }) => {
  const task = search[job](...args);
  let progress;
  do progress = task.next(); while (!progress.done);
  postMessage(progress.value);
};`;

type ResultOf<Job> = Job extends (...args: never) => Task<infer Result> ? Result : never;
type ArgsOf<Job> = Job extends (...args: infer Args) => unknown ? Args : never;

const searches = new WeakMap<object, unknown>();
let workersFail = false;

/**
 * Runs a search without holding up the page. Most end within one slice. A longer one gets a worker of
 * its own or, where the page forbids that, goes on in slices. Rejects when `signal` aborts.
 */
export async function runSearch<Search, Job extends keyof Search>(
  program: () => { readonly search: Search },
  job: Job,
  args: ArgsOf<Search[Job]>,
  signal: AbortSignal,
): Promise<ResultOf<Search[Job]>> {
  type Result = ResultOf<Search[Job]>;
  signal.throwIfAborted();
  const sliceMs = searches.has(program) ? undefined : FIRST_SLICE_MS;
  const search = (searches.get(program) ?? program().search) as Search;
  searches.set(program, search);
  const task = (search[job] as (...given: typeof args) => Task<Result>)(...args);

  const progress = runSlice(task, sliceMs);
  if (progress.done) return progress.value;
  if (!workersFail) {
    try {
      return await runInWorker<Result>(program, [job, args], signal);
    } catch {
      signal.throwIfAborted();
      workersFail = true;
    }
  }
  return runInSlices(task, signal);
}

/** A game's `generate` is in its search program, unless it is quick enough to do without a worker. */
export interface Generating<Options> {
  readonly search: () => { readonly search: { generate?(options: Options): Task<Generated> } };
  readonly generate?: (options: Options) => Task<Generated>;
}

export function runGenerator<Options>(
  { search, generate }: Generating<Options>,
  options: Options,
  signal: AbortSignal,
): Promise<Generated> {
  return generate ? runInSlices(generate(options), signal) : runSearch(search, 'generate', [options], signal);
}

/** `message` is the job's name and its arguments. Rejects if workers are forbidden, or when `signal` aborts. */
export async function runInWorker<Result>(program: () => unknown, message: unknown, signal: AbortSignal) {
  const source = `const { search } = (${program.toString()})();\n${WORKER_LOOP}`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  let giveUp = (): void => undefined;
  try {
    return await new Promise<Result>((resolve, reject) => {
      giveUp = () => reject(new Error('The worker was stopped.'));
      signal.addEventListener('abort', giveUp);
      worker = new Worker(trustedUrl(url));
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
