import { LEAST_MOVE_LIMIT, MAX_SEED_LENGTH } from '../../../core/limits.ts';
import { DIFFICULTIES, type Difficulty, type GenerateOptions } from '../../../core/search.ts';

export interface CheckedOptions {
  readonly seed: string;
  readonly level: number;
  readonly difficulty: Difficulty;
  /** Null is no limit; undefined is one fitted to the maze. */
  readonly moveLimit: number | null | undefined;
}

/** Callers in plain JavaScript can pass anything. */
type Unchecked = Partial<Record<keyof GenerateOptions, unknown>>;

/** Fills in the defaults, or throws an error that names the bad value. */
export function checkOptions(options: Unchecked | null | undefined): CheckedOptions {
  const { seed, level = 1, difficulty = 'auto', moveLimit } = options ?? {};
  const checked = { seed: checkSeed(seed), difficulty: DIFFICULTIES.find((name) => name === difficulty) };
  if (!checked.difficulty) {
    throw new RangeError(`${show(difficulty)} is no difficulty; use one of ${DIFFICULTIES.join(', ')}`);
  }
  if (!isWholeFrom(1, level)) throw new RangeError(`${show(level)} is no level; use a whole number from 1`);
  const limit = moveLimit === 'none' ? null : moveLimit;
  if (limit !== undefined && limit !== null && !isWholeFrom(LEAST_MOVE_LIMIT, limit)) {
    throw new RangeError(
      `${show(limit)} is no move limit; use a whole number from ${LEAST_MOVE_LIMIT}, or "none"`,
    );
  }
  if (limit && limit > MOST_MOVES) {
    throw new RangeError(`${limit} is too large a move limit; use at most 15 digits, or "none"`);
  }
  return { seed: checked.seed, level, difficulty: checked.difficulty, moveLimit: limit };
}

/** The most that a level file's `moves` can say. */
const MOST_MOVES = 999_999_999_999_999;

function checkSeed(seed: unknown): string {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new TypeError(`${show(seed)} is no seed; give a text or a number, as in { seed: 42 }`);
  }
  const text = String(seed).trim();
  if (text === '' || text.length > MAX_SEED_LENGTH) {
    throw new RangeError(`${show(seed)} is no seed; use from 1 to ${MAX_SEED_LENGTH} characters`);
  }
  return text;
}

function isWholeFrom(least: number, value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least;
}

function show(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  return `"${value.length > 20 ? `${value.slice(0, 20)}…` : value}"`;
}
