/*
 * Every kind of record that a profile holds: its shape, and how two versions of one record merge.
 * Each merge gives the same result in any order and however often it is repeated, so it does not matter
 * which tab, device or file comes first.
 */
import * as v from 'valibot';
import { isDate } from '../../core/daily.ts';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import { DIFFICULTIES } from '../../core/search.ts';
import { monthOf } from './names.ts';
import { Progress } from './progress.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const whole = v.pipe(count, v.minValue(1));
/** A time in milliseconds: see `stampAfter`. What has none is older than all that has. */
const stamp = v.optional(count, 0);
const name = v.pipe(
  v.string(),
  v.transform((text) => Array.from(text).slice(0, MAX_NAME_LENGTH).join('')),
);

/** Now, or just after an `earlier` stamp if the clock is behind it. */
export const stampAfter = (earlier = 0): number => Math.max(Date.now(), earlier + 1);

/** JSON with its keys in order, since a site's database may have changed theirs. */
export const contentOf = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([first], [second]) => (first < second ? -1 : 1)))
      : part,
  );

/** The one of greater rank. A tie is broken by content, never by which came first. */
function greater<Value>(first: Value, second: Value, rank: (value: Value) => number[]): Value {
  const theirs = rank(second);
  const lead = rank(first)
    .map((number, at) => number - theirs[at]!)
    .find(Boolean);
  return (lead ? lead > 0 : first === second || contentOf(first) >= contentOf(second)) ? first : second;
}

const latest = <Value extends { chosenAt: number }>(first: Value, second: Value): Value =>
  greater(first, second, ({ chosenAt }) => [chosenAt]);

/** One item for each key, in the order of the keys. */
function unite<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
  merge: (first: Item, second: Item) => Item,
) {
  const united = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    united.set(key, merge(united.get(key) ?? item, item));
  }
  return [...united.keys()].sort().map((key) => united.get(key)!);
}

/** A day that was played. */
export const Day = v.object({
  /** The attempt's log, up to the first win: see `MARK`. */
  log: v.string(),
  /** Whether it was only ever played after its day, and so is no part of a streak. */
  late: v.boolean(),
  /** How long the board was in view, up to the first win. */
  seconds: v.optional(count),
  /** The first win. `best` is the fewest moves of any. */
  win: v.optional(v.object({ moves: count, par: count, best: count, wonAt: stamp })),
});
export type Day = v.InferOutput<typeof Day>;

export const PlayedDate = v.pipe(v.string(), v.check(isDate));

export function mergeDay(first: Day, second: Day): Day {
  if (!first.win !== !second.win) return first.win ? first : second;
  const late = first.late && second.late;
  if (!first.win || !second.win) {
    const log = greater(first.log, second.log, ({ length }) => [length]);
    return { log, late, seconds: greater(first, second, ({ seconds }) => [seconds ?? -1]).seconds };
  }
  const attemptOf = ({ log, seconds, win }: Day) => ({ log, seconds, win: { ...win!, best: 0 } });
  const { log, seconds, win } = greater(attemptOf(first), attemptOf(second), (day) => [
    -day.win.wonAt,
    -day.win.moves,
    day.log.length,
    day.seconds ?? -1,
  ]);
  return { log, late, seconds, win: { ...win, best: Math.min(first.win.best, second.win.best) } };
}

/** In a pack, stars follow their level by its `layout`: see `Pack`. `board` is what release 0.1.0 knew it by. */
const Star = v.object({
  level: whole,
  stars: v.pipe(whole, v.maxValue(3)),
  board: v.optional(v.string()),
  layout: v.optional(v.string()),
});
export type Star = v.InferOutput<typeof Star>;

const Save = v.object({
  run: v.looseObject({ id: v.optional(v.string()), over: v.optional(v.boolean()) }),
  progress: v.optional(Progress),
  savedAt: stamp,
  /** The levels won in this save over all its runs. Of two versions, the one with more is kept. */
  wins: v.optional(count),
  /** The runs that the player gave up for this one, by id, each with the levels that it had won by then. */
  replaces: v.optional(v.record(v.string(), count), {}),
  /** How many of the run's levels are in its `finished` record. */
  apart: v.optional(count),
});
export type Save = v.InferOutput<typeof Save>;

export const winsOf = ({ wins, progress }: Save): number => wins ?? progress?.won ?? 0;

const Score = v.object({
  run: v.string(),
  score: v.number(),
  level: v.number(),
  /** The level that the page starts its runs on. Where it is not known, any up to `level` is possible. */
  firstLevel: v.optional(v.number()),
  seed: v.nullable(v.string()),
  assisted: v.boolean(),
  scoredAt: v.number(),
  name,
  /** When the name was given. */
  chosenAt: stamp,
});
export type Score = v.InferOutput<typeof Score>;

interface Traits {
  /** It stays in this browser, and is never exported. */
  readonly local?: boolean;
  /** The player is warned if it cannot be stored. */
  readonly earned?: boolean;
}

function kind<Schema extends v.GenericSchema>(
  schema: Schema,
  merge: (first: v.InferOutput<Schema>, second: v.InferOutput<Schema>) => v.InferOutput<Schema>,
  traits: Traits = {},
) {
  return { schema, merge, ...traits };
}

/** The latest choice holds. */
function choice<Entries extends v.ObjectEntries>(entries: Entries, traits: Traits = {}) {
  return { schema: v.object({ ...entries, chosenAt: stamp }), merge: latest, ...traits };
}

export const KINDS = {
  /** One tab's run in a slot: see `SaveSlot`. */
  save: kind(
    Save,
    (first, second) => greater(first, second, (save) => [winsOf(save), save.savedAt, save.apart ?? 0]),
    {
      earned: true,
    },
  ),
  /** A long run's finished levels, so that a move does not write them all again. An export puts them back. */
  finished: choice({ id: v.string(), finished: v.array(v.unknown()) }, { local: true }),
  /** A month of one game's dailies, so that a move does not write all years again. */
  month: kind(
    v.object({ days: v.record(PlayedDate, Day) }),
    (first, second) => {
      const days = [first, second].flatMap((month) => Object.entries(month.days));
      const united = unite(
        days,
        ([date]) => date,
        ([date, one], [, other]): [string, Day] => [date, mergeDay(one, other)],
      );
      return { days: Object.fromEntries(united) };
    },
    { earned: true },
  ),
  /** A sheet of one game's stars: see `Stars`. */
  stars: kind(
    v.object({
      best: v.array(Star),
      name: v.optional(name, ''),
      closed: v.optional(v.boolean(), false),
      chosenAt: stamp,
    }),
    (first, second) => ({
      ...latest({ ...first, best: [] }, { ...second, best: [] }),
      best: unite(
        [...first.best, ...second.best],
        ({ level, board, layout }) => JSON.stringify([level, board, board === undefined && layout]),
        ({ level, board, ...one }, other) => ({
          level,
          stars: Math.max(one.stars, other.stars),
          board,
          layout: [one.layout, other.layout].sort()[0],
        }),
      ),
    }),
    { earned: true },
  ),
  /** An entry of a table of high scores. */
  score: kind(
    Score,
    (first, second) => {
      const resultOf = (score: Score) => ({ ...score, name: '', chosenAt: 0 });
      const namingOf = ({ name, chosenAt }: Score) => ({ name, chosenAt });
      return {
        ...greater(resultOf(first), resultOf(second), ({ score, scoredAt }) => [score, -scoredAt]),
        ...latest(namingOf(first), namingOf(second)),
      };
    },
    { earned: true },
  ),
  /** A level file that has saves: see `recognisePack`. Every field but `name` holds fingerprints. */
  pack: choice({
    name: v.string(),
    source: v.string(),
    path: v.string(),
    levels: v.array(v.string()),
    layouts: v.optional(v.array(v.string())),
  }),
  /** The slot of the run that was played last, and of the one to return to. They differ only during a visit. */
  place: choice({ slot: v.string(), home: v.string() }),
  name: choice({ name }),
  difficulty: choice({ difficulty: v.picklist(DIFFICULTIES) }),
  /** A real-time game's options. */
  options: choice({ on: v.array(v.string()) }),
  sound: choice({ muted: v.boolean(), music: v.optional(v.boolean()) }, { local: true }),
  /** The level files that the player opened: see `Shelf`. */
  shelf: kind(
    v.object({
      files: v.array(v.object({ name: v.string(), text: v.string() })),
      /** What the files' saves and scores are stored under, and since when. It stays as files are added. */
      name: v.optional(v.string()),
      namedAt: stamp,
      /** The chosen list and its first level. Ignored once the page's `level` differs from `asked`. */
      choice: v.optional(
        v.object({ list: v.picklist(['opened', 'given']), level: v.number(), asked: v.number() }),
      ),
      chosenAt: stamp,
    }),
    (first, second) => {
      const namingOf = ({ name, namedAt }: typeof first) => ({ name, namedAt });
      const choiceOf = ({ choice, chosenAt }: typeof first) => ({ choice, chosenAt });
      return {
        files: unite(
          [...first.files, ...second.files],
          (file) => JSON.stringify(file),
          (file) => file,
        ),
        ...greater(namingOf(first), namingOf(second), (naming) => [Number(!!naming.name), -naming.namedAt]),
        ...greater(choiceOf(first), choiceOf(second), (chosen) => [chosen.chosenAt, Number(!!chosen.choice)]),
      };
    },
    { local: true, earned: true },
  ),
};

export type Kind = keyof typeof KINDS;
export type RecordOf<Name extends Kind> = v.InferOutput<(typeof KINDS)[Name]['schema']>;
/** A record, less the fields that have a default. */
export type DraftOf<Name extends Kind> = v.InferInput<(typeof KINDS)[Name]['schema']>;

/** A record with its address. */
export type Entry = { [Name in Kind]: readonly [kind: Name, id: string, record: DraftOf<Name>] }[Kind];

/** The id of a kind that has only one record. */
export const ONLY = 'chosen';

export function kindOf<Name extends Kind>(name: Name) {
  return KINDS[name] as unknown as Traits & {
    readonly schema: v.GenericSchema<unknown, RecordOf<Name>>;
    merge(first: RecordOf<Name>, second: RecordOf<Name>): RecordOf<Name>;
  };
}

/** The one merge: all the versions of a record, as one. Undefined if there is none. */
export function mergeRecord<Name extends Kind>(
  name: Name,
  versions: readonly (RecordOf<Name> | undefined)[],
): RecordOf<Name> | undefined {
  let merged: RecordOf<Name> | undefined;
  // A lone version is merged with itself, which puts it in order.
  for (const version of versions) if (version) merged = kindOf(name).merge(merged ?? version, version);
  return merged;
}

/** One game's days, as the records of their months. */
export function monthsOf(game: string, days: readonly (readonly [date: string, day: Day])[]): Entry[] {
  const months = new Map<string, Record<string, Day>>();
  for (const [date, day] of days) {
    const id = monthOf(game, date);
    months.set(id, Object.assign(months.get(id) ?? {}, { [date]: day }));
  }
  return Array.from(months, ([id, month]) => ['month', id, { days: month }]);
}
