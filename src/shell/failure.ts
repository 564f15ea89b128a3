import { LevelError } from '../core/level-error.ts';
import { ReplayError } from '../replay/error.ts';
import { brokenBuiltIn } from './built-ins.ts';
import { FileError } from './files.ts';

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
    /** Whether only a reload of the page can help: see `FileError`. */
    readonly outdated = false,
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
  throw new Failure(
    'mode-unavailable',
    (error as Error).message,
    error instanceof FileError && error.outdated,
  );
}

export function checkBuiltIns(): void {
  const name = brokenBuiltIn();
  if (name) throw new Failure('unexpected', `a script of this page has broken ${name}.`);
}
