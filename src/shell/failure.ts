import { LevelError } from '../core/level-error.ts';
import { ReplayError } from '../replay/error.ts';

export type FailureCode =
  | 'src-unreachable'
  | 'src-status'
  | 'src-timeout'
  | 'bad-attribute'
  | 'bad-level'
  | 'bad-replay'
  | 'mode-unavailable'
  | 'unexpected';

/** Something that stops the game. Its text is the string `error.<code>`, with `detail` filled in. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    readonly detail = '',
  ) {
    super(`${code} ${detail}`);
  }

  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    if (error instanceof LevelError) return new Failure('bad-level', error.message);
    if (error instanceof ReplayError) return new Failure('bad-replay', error.message);
    return new Failure('unexpected', error instanceof Error ? error.message : String(error));
  }
}

/** Rethrows a failed `import()` as a `Failure`. */
export function modeUnavailable(error: unknown): never {
  throw new Failure('mode-unavailable', (error as Error).message);
}
