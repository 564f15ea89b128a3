/**
 * Long work that yields after about a millisecond's worth of steps, so that whoever runs it can
 * cancel it or spread it over several frames. Where it yields never affects the result.
 */
export type Task<Result> = Generator<void, Result, void>;

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const progress = task.next();
    if (progress.done) return progress.value;
  }
}
