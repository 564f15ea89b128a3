import { isSeed, LEAST_MOVE_LIMIT, MAX_MOVE_LIMIT, MAX_SEED_LENGTH, shorten } from './limits.ts';
import { DIFFICULTIES, type GenerateOptions } from './search.ts';
import { Rng } from './rng.ts';

/** Callers in plain JavaScript can pass anything. */
type Unchecked = Partial<Record<keyof GenerateOptions, unknown>>;

/** Throws an error that names the first value that makes no sense. */
export function checkOptions(options: Unchecked | null | undefined): void {
  const { seed, level = 1, difficulty = 'auto', moveLimit = null } = options ?? {};
  checkSeed(seed);
  if (!isWholeFrom(1, level)) throw new RangeError(`${show(level)} is no level; use a whole number from 1`);
  if (!DIFFICULTIES.some((name) => name === difficulty)) {
    throw new RangeError(`${show(difficulty)} is no difficulty; use one of ${DIFFICULTIES.join(', ')}`);
  }
  if (moveLimit === null || moveLimit === 'none') return;
  if (!isWholeFrom(LEAST_MOVE_LIMIT, moveLimit) || moveLimit > MAX_MOVE_LIMIT) {
    const remedy = `use a whole number from ${LEAST_MOVE_LIMIT}, of at most 15 digits, or "none"`;
    throw new RangeError(`${show(moveLimit)} is no move limit; ${remedy}`);
  }
}

function checkSeed(seed: unknown): void {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new TypeError(`${show(seed)} is no seed; give a text or a number, as in { seed: 42 }`);
  }
  if (!isSeed(String(seed))) {
    throw new RangeError(`${show(seed)} is no seed; use from 1 to ${MAX_SEED_LENGTH} characters`);
  }
}

function isWholeFrom(least: number, value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least;
}

function show(value: unknown): string {
  return typeof value === 'string' ? `"${shorten(value, 20)}"` : String(value);
}

/** Fills in the defaults for a turn-based generator. Validate the options with `checkOptions` first. */
export function resolveOptions(
  mode: string,
  { seed, level = 1, difficulty = 'auto', moveLimit }: GenerateOptions,
) {
  const given = moveLimit === 'none' ? null : moveLimit;
  return {
    level,
    difficulty,
    rng: new Rng([mode, difficulty, level, String(seed).trim()].join()),
    mostMoves: given ?? Infinity,
    /** The limit asked for, or else `allowance` percent of par, rounded up. */
    limitFor: (par: number, allowance: number) =>
      given === undefined ? Math.floor((par * allowance + 99) / 100) : given,
  };
}
