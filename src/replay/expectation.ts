import * as v from 'valibot';
import { dailyDifficulty, dateAt, isDate, isTimeZone } from '../core/daily.ts';
import { levelOn, readDatedLevels } from '../core/dated-levels.ts';
import { isSeed, LEAST_MOVE_LIMIT, MAX_SEED_LENGTH, shorten } from '../core/limits.ts';
import { boardOf } from '../core/pack.ts';
import type { LevelText, Rules } from '../core/rules.ts';
import { DIFFICULTIES } from '../core/search.ts';
import { ReplayError } from './error.ts';
import { limitOf, type Recording } from './recording.ts';

const wholeFrom = (least: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(least));
const Seed = v.pipe(
  v.union([v.string(), v.pipe(v.number(), v.finite())]),
  v.transform((seed) => String(seed).trim()),
  v.check(isSeed),
);

const Expectation = v.strictObject({
  mode: v.optional(v.string(), 'dig'),
  seed: v.nullish(Seed, null),
  anySeed: v.optional(v.boolean(), false),
  date: v.nullish(v.pipe(v.string(), v.check(isDate)), null),
  timeZone: v.nullish(v.pipe(v.string(), v.check(isTimeZone)), null),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'auto'),
  moveLimit: v.nullish(v.union([wholeFrom(LEAST_MOVE_LIMIT), v.literal('none')]), null),
  firstLevel: v.optional(wholeFrom(1), 1),
  text: v.nullish(v.string(), null),
  options: v.optional(v.array(v.string()), []),
});

/** An `Expect` with its defaults filled in, and its `text` read. */
export interface Expectation extends Omit<v.InferOutput<typeof Expectation>, 'text'> {
  readonly pack?: readonly LevelText[];
  /** The dated level that is the day's maze. */
  readonly dated?: LevelText;
  readonly mostLevels?: number;
}

const REMEDIES = new Map<unknown, string>([
  ['mode', 'the name of a mode'],
  ['seed', `a number, or a text of 1 to ${MAX_SEED_LENGTH} characters`],
  ['anySeed', 'true or false'],
  ['date', 'a date, as YYYY-MM-DD'],
  ['timeZone', 'a name such as Europe/Paris'],
  ['difficulty', `one of ${DIFFICULTIES.join(', ')}`],
  ['moveLimit', `a whole number from ${LEAST_MOVE_LIMIT}, "none" or null`],
  ['firstLevel', 'a whole number from 1'],
  ['text', 'the text of a level file'],
  ['options', 'a list of names'],
]);

const DAY_NEEDS_DAILY = 'expect.date and expect.timeZone need seed: "daily"';

/** Throws a `TypeError` for unknown keys and bad values, since a misspelt key would silently check nothing. */
export function parseExpect(expect: unknown): v.InferOutput<typeof Expectation> {
  const keys = [...REMEDIES.keys()].join(', ');
  if (typeof expect !== 'object' || !expect || Array.isArray(expect))
    throw new TypeError(
      `expect must be an object with any of ${keys}; or "any", to check a code against its own claim alone`,
    );
  const result = v.safeParse(Expectation, expect);
  if (result.success) return checkOneGame(result.output);
  const key = String(result.issues[0].path?.[0].key);
  const remedy = REMEDIES.get(key);
  throw new TypeError(
    remedy ? `expect.${key} must be ${remedy}` : `expect has no "${key}"; use any of ${keys}`,
  );
}

/** A seed that came out as null or undefined must not pass for any seed, nor a date be ignored. */
function checkOneGame(expected: v.InferOutput<typeof Expectation>) {
  const { seed, text, anySeed, date, timeZone } = expected;
  const isNamed = seed !== null || text !== null;
  if ((date ?? timeZone) !== null && (seed ?? (text === null ? null : 'daily')) !== 'daily')
    throw new TypeError(DAY_NEEDS_DAILY);
  if (!isNamed && !anySeed) throw new TypeError('expect must name a seed, a text, or anySeed: true');
  if (isNamed && anySeed) throw new TypeError('expect.anySeed cannot go with a seed or a text');
  return expected;
}

/** Reads a file as the element does: the move limit replaces the levels' own, and a first level past the end is 1. */
export function withPack(expected: Expectation, rules: Rules, text: string): Expectation {
  const { firstLevel } = expected;
  const pack = rules.readPack(text, limitOf(expected));
  return { ...expected, pack, firstLevel: firstLevel > pack.length ? 1 : firstLevel };
}

/** Resolves the seed `daily` as the element does. In real-time modes that only sets the seed to the date. */
export function withDay(expected: Expectation, pace: 'turn' | 'tick'): Expectation {
  if (expected.seed !== 'daily') return expected;
  const seed = expected.date ?? dateAt(Date.now(), expected.timeZone);
  if (pace === 'tick') return { ...expected, seed };
  return {
    ...expected,
    seed,
    difficulty: dailyDifficulty(seed, expected.difficulty),
    firstLevel: 1,
    mostLevels: 1,
  };
}

/** A server checks entry after entry against one file, which may hold a year of levels. */
let lastRead:
  { rules: Rules; text: string; limit: number | null | undefined; levels: LevelText[] } | undefined;

/** Resolves a daily with a file of dated levels. A file without any needs the seed to say that it is a daily's. */
export function withDatedLevels(expected: Expectation, rules: Rules, text: string): Expectation {
  const limit = limitOf(expected);
  if (lastRead?.rules !== rules || lastRead.text !== text || lastRead.limit !== limit)
    lastRead = { rules, text, limit, levels: readDatedLevels(rules, text, limit) };
  const { levels } = lastRead;
  if (expected.seed === null && !levels.some(({ date }) => date)) throw new TypeError(DAY_NEEDS_DAILY);
  const day = withDay({ ...expected, seed: 'daily' }, 'turn');
  const dated = levelOn(levels, day.seed!);
  return dated ? { ...day, seed: null, dated } : day;
}

export const mismatch = (problem: string) =>
  new ReplayError('mismatch', `the run is not of the expected game: ${problem}`);

function demand(name: string, found: string | number | null, wanted: string | number | null): void {
  const show = (value: typeof found) =>
    typeof value === 'string' ? JSON.stringify(shorten(value, 40)) : (value ?? 'unset');
  if (found !== wanted) throw mismatch(`its ${name} is ${show(found)}, not ${show(wanted)}`);
}

/** Throws a `mismatch` unless the recording claims what is expected. */
export function matchSettings(recording: Recording, expected: Expectation): void {
  demand('mode', recording.mode, expected.mode);
  if (expected.dated && recording.seed !== null)
    throw mismatch(`its maze is generated, and the file has a level for ${expected.dated.date!}`);
  if (expected.seed !== null) demand('seed', recording.seed, expected.seed);
  if (recording.seed === null && !expected.pack && !expected.dated)
    throw mismatch('its levels are from a file, and no file was given to compare them with');
  demand('difficulty', recording.difficulty, expected.difficulty);
  demand('move limit', recording.moveLimit, expected.moveLimit);
  demand('first level', recording.firstLevel, expected.firstLevel);
  if (recording.levels.length > (expected.mostLevels ?? Infinity))
    throw mismatch("it goes on past the day's one maze");
}

/** Throws a `mismatch` unless a run's levels have the expected options, and are those of the expected file. */
export function matchLevels(
  levels: readonly { number: number; text: string; date?: string }[],
  options: readonly string[],
  expected: Expectation,
): void {
  const list = (names: readonly string[]) => [...new Set(names)].sort().join(', ') || null;
  demand('choice of options', list(options), list(expected.options));
  const { pack, dated } = expected;
  // A day's title or par may be corrected while its players have it open.
  if (dated && (levels[0]!.date !== dated.date || boardOf(levels[0]!.text) !== boardOf(dated.text)))
    throw mismatch(`its level is not the file's for ${dated.date!}`);
  const stranger = pack && levels.find(({ number, text }) => text !== pack[number - 1]?.text);
  if (stranger) throw mismatch(`its level ${stranger.number} is not the file's`);
}
