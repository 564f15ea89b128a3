// A profile as plain JSON data: for `exportRecords()`, `importRecords()` and the records file.
import * as v from 'valibot';
import { fingerprint } from '../ids.ts';
import { dayOfSave } from './names.ts';
import type { Profile } from './profile.ts';
import { contentOf, Day, kindOf, KINDS, monthsOf, PlayedDate, type Entry, type Kind } from './records.ts';
import { wholeSave } from './save-slot.ts';

export const MARKER = 'maze-dig-records';
const FORMAT = 1;

/** The kinds that are listed by their ids. Months are listed as each game's `days`. */
const LISTED = (Object.keys(KINDS) as Kind[]).filter((kind) => kind !== 'month' && !kindOf(kind).local);

const Id = v.pipe(v.string(), v.regex(/^[\w:~-]{1,128}$/));
const Game = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Envelope = v.object({ [MARKER]: v.number() });
const DaysByGame = v.record(Game, v.object({ days: v.record(PlayedDate, Day) }));

/** Only a run's own mode can read it, so a checksum keeps a damaged one from replacing a sound one. */
const checkOf = (run: unknown) => fingerprint(contentOf(run));
const CheckedSaves = v.record(
  Id,
  v.pipe(
    v.object({ run: v.unknown(), check: v.string() }),
    v.check(({ run, check }) => checkOf(run) === check),
  ),
);

const PROBLEMS = {
  foreign: 'this is not what exportRecords() gives',
  newer: 'these records are from a newer version of the game',
  damaged: 'these records are damaged',
};

/** Records that were refused. None of them has been merged. */
export class RecordsError extends Error {
  override readonly name = 'RecordsError';

  constructor(readonly code: keyof typeof PROBLEMS) {
    super(`${PROBLEMS[code]}, so nothing was imported`);
  }
}

/** The days of every game. */
export function daysOf(profile: Profile): v.InferOutput<typeof DaysByGame> {
  const games: ReturnType<typeof daysOf> = {};
  for (const [id, { days }] of profile.all('month'))
    Object.assign((games[id.split(':')[0]!] ??= { days: {} }).days, days);
  return games;
}

export function exportRecords(profile: Profile): Record<string, unknown> {
  const days = daysOf(profile);
  /** The result is all that is worth keeping of a daily that was won before the last two days played. */
  const isSpent = (id: string) => {
    const { game = '', date = '' } = dayOfSave(id) ?? {};
    const played = days[game]?.days ?? {};
    return played[date]?.win && Object.keys(played).filter((later) => later > date).length >= 2;
  };
  const saves = profile.all('save').flatMap(([id, stored]) => {
    const save = !isSpent(id) && wholeSave(profile, id, stored);
    return save ? [[id, { ...save, check: checkOf(save.run) }] as const] : [];
  });
  const records = {
    [MARKER]: FORMAT,
    days,
    ...Object.fromEntries(LISTED.map((kind) => [kind, Object.fromEntries(profile.all(kind))])),
    save: Object.fromEntries(saves),
  };
  // Plain data, with no undefined fields and nothing that the profile also holds.
  return JSON.parse(JSON.stringify(records)) as Record<string, unknown>;
}

/** Throws a `RecordsError` unless this is records of the `newest` format or an earlier one. */
export function formatOf(given: unknown, newest = FORMAT): number {
  if (!v.is(Envelope, given)) throw new RecordsError('foreign');
  if (given[MARKER] > newest) throw new RecordsError('newer');
  return given[MARKER];
}

/** Checks all that is given, so that an import is whole or nothing. Throws a `RecordsError`. */
export function parseRecords(given: unknown): Entry[] {
  formatOf(given);
  try {
    // A copy, since the caller may change its own.
    const copy = JSON.parse(JSON.stringify(given)) as Partial<Record<Kind | 'days', unknown>>;
    v.parse(CheckedSaves, copy.save ?? {});
    const months = Object.entries(v.parse(DaysByGame, copy.days)).flatMap(([game, { days }]) =>
      monthsOf(game, Object.entries(days)),
    );
    const others = LISTED.flatMap((kind) =>
      Object.entries(v.parse(v.optional(v.record(Id, kindOf(kind).schema), {}), copy[kind])).map(
        ([id, record]) => [kind, id, record] as Entry,
      ),
    );
    return [...months, ...others];
  } catch {
    throw new RecordsError('damaged');
  }
}
