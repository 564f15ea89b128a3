/*
 * Records as they travel without a server. A file holds what `exportRecords` gives.
 * A link holds days and stars, as a short code. Its format 1 was the file, packed.
 * Format 2 lists each field of the days in a column of its own, which packs into about three characters a day.
 */
import * as v from 'valibot';
import { addDays } from '../../core/daily.ts';
import { MAX_FILE_BYTES } from '../../core/limits.ts';
import { readFile } from '../../core/read-file.ts';
import { pack, unpack } from '../../replay/code.ts';
import type { Profile } from '../storage/profile.ts';
import type { Day, Entry } from '../storage/records.ts';
import { daysOf, formatOf, MARKER, parseRecords, RecordsError } from '../storage/transfer.ts';

/** More than a browser's storage can export. */
const MOST_FILE_BYTES = 32 * MAX_FILE_BYTES;
const LINK_FORMAT = 2;
const DAY_MS = 86_400_000;
/** How many of the latest days keep their log, their seconds and the moment of their win. The first that fits is used. */
const DETAILED_DAYS = [Infinity, 30, 7, 0];

/** Small numbers are written as one character each, which packs a third smaller than digits and commas. */
const ZERO = 40;
const LARGEST = 9999;

function formatColumn(column: number[]): string | number[] {
  const areSmall = column.every((number) => number >= -ZERO && number <= LARGEST);
  return areSmall ? column.map((number) => String.fromCharCode(ZERO + number)).join('') : column;
}

const numbers = v.union([
  v.array(v.number()),
  v.pipe(
    v.string(),
    v.transform((text) => Array.from(text, (character) => character.charCodeAt(0) - ZERO)),
  ),
]);
const Columns = v.object({
  first: v.string(),
  /** The days since the one before. */
  gaps: numbers,
  /** 0 for a day that was not won and 1 for one that was, plus 2 if it was late. */
  marks: numbers,
  pars: numbers,
  overPar: numbers,
  overBest: numbers,
  /** The log, `wonAt` and any `seconds` of the latest days. */
  details: v.array(v.tupleWithRest([v.string(), v.number()], v.number())),
});
type Columns = v.InferOutput<typeof Columns>;

const Link = v.object({ sentAt: v.number(), columns: v.record(v.string(), Columns), stars: v.unknown() });

function columnsOf(played: Record<string, Day>, detailed: number): v.InferInput<typeof Columns> {
  const dates = Object.keys(played).sort();
  const days = dates.map((date) => played[date]!);
  const column = (of: (win: NonNullable<Day['win']>) => number) =>
    formatColumn(days.map(({ win }) => (win ? of(win) : 0)));
  return {
    first: dates[0] ?? '',
    gaps: formatColumn(
      dates.map((date, at) => (Date.parse(date) - Date.parse(dates[at - 1] ?? date)) / DAY_MS),
    ),
    marks: formatColumn(days.map(({ win, late }) => Number(!!win) + 2 * Number(late))),
    pars: column(({ par }) => par),
    overPar: column(({ moves, par }) => moves - par),
    overBest: column(({ moves, best }) => moves - best),
    details: days
      .slice(Math.max(0, days.length - detailed))
      .map(({ log, win, seconds }) => [log, win?.wonAt ?? 0, ...(seconds === undefined ? [] : [seconds])]),
  };
}

/** A win without its details was made by `sentAt`, so a fuller record of it comes first in a merge. */
function daysIn({ first, gaps, marks, pars, overPar, overBest, details }: Columns, sentAt: number) {
  let date = first;
  const days = gaps.map((gap, at) => {
    const [log, wonAt, seconds] = details[at - gaps.length + details.length] ?? ['', sentAt];
    const par = pars[at]!;
    const moves = par + overPar[at]!;
    const win = marks[at]! % 2 ? { moves, par, best: moves - overBest[at]!, wonAt } : undefined;
    return [(date = addDays(date, gap)), { log, late: marks[at]! >= 2, seconds, win }] as const;
  });
  return { days: Object.fromEntries(days) };
}

/** The codes of a profile, the most detailed first. */
export function* linkCodesOf(profile: Profile): Generator<string> {
  const games = Object.entries(daysOf(profile));
  const stars = Object.fromEntries(profile.all('stars'));
  for (const detailed of DETAILED_DAYS) {
    const columns = Object.fromEntries(games.map(([game, { days }]) => [game, columnsOf(days, detailed)]));
    yield pack({ [MARKER]: LINK_FORMAT, sentAt: Date.now(), columns, stars });
  }
}

/** Rejects with a `RecordsError`. */
export async function parseLinkCode(code: string): Promise<Entry[]> {
  try {
    // A code ends at the first character that cannot be in one, such as a sentence's full stop.
    const given = await unpack(/^[\w-]*/.exec(code)![0]);
    if (formatOf(given, LINK_FORMAT) < LINK_FORMAT) return parseRecords(given);
    const { sentAt, columns, stars } = v.parse(Link, given);
    const days = Object.entries(columns).map(([game, each]) => [game, daysIn(each, sentAt)] as const);
    return parseRecords({ [MARKER]: 1, days: Object.fromEntries(days), stars });
  } catch (error) {
    throw error instanceof RecordsError ? error : new RecordsError('damaged');
  }
}

export async function parseRecordsFile(file: Blob): Promise<Entry[]> {
  if (file.size > MOST_FILE_BYTES) throw new RecordsError('foreign');
  // `readFile` knows the encodings of editors, but stops at the size of a level file.
  const text = await (file.size > MAX_FILE_BYTES ? file.text() : readFile(file));
  // Without our marker it is some other file, and should not be reported as damaged.
  return parseRecords(text.includes(MARKER) ? JSON.parse(text) : undefined);
}
