export type LevelErrorCode =
  | 'empty'
  | 'too-large'
  | 'too-many-levels'
  | 'wrong-mode'
  | 'not-a-level'
  | 'no-line-breaks'
  | 'other-port'
  | 'bad-shape'
  | 'bad-header'
  | 'bad-tile'
  | 'no-player'
  | 'many-players'
  | 'no-exit'
  | 'bad-toml'
  | 'bad-key'
  | 'bad-value'
  | 'bad-block'
  | 'off-grid'
  | 'overlap'
  | 'no-goal';

/** A level file that cannot be read. The message says where, and how to mend it. */
export class LevelError extends Error {
  override readonly name = 'LevelError';

  constructor(
    readonly code: LevelErrorCode,
    /** Counted from 1, in the whole file. */
    readonly line: number,
    /** Counted from 1. */
    readonly column: number,
    problem: string,
  ) {
    super(`line ${line}, column ${column}: ${problem}`);
  }
}

/** A level that another mode, its `owner`, could read. */
export class WrongMode extends LevelError {
  constructor(
    readonly owner: string,
    problem: string,
  ) {
    super('wrong-mode', 1, 1, problem);
  }
}
