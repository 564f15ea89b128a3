export type ReplayErrorCode = 'damaged' | 'too-large' | 'newer' | 'mismatch';

const PROBLEMS: Readonly<Record<ReplayErrorCode, string>> = {
  damaged: 'the replay code is damaged or cut short; copy the whole of it again',
  'too-large': 'the replay is larger than 1 MB once unpacked',
  newer: 'the replay code was made by a newer version of the game',
  mismatch: 'the run is not of the game that was expected',
};

/** A replay code that cannot be read or is of another game than expected, or a run too long to have one. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    readonly code: ReplayErrorCode,
    problem = PROBLEMS[code],
  ) {
    super(problem);
  }
}
