/*
 * Reads what earlier releases stored as today's records. Their keys are never rewritten, so this runs on every
 * load, and a page of the site that still has an earlier script loses nothing either.
 */
import * as v from 'valibot';
import { isDate } from '../../core/daily.ts';
import { boardOf } from '../../core/pack.ts';
import type { Rules } from '../../core/rules.ts';
import { DIFFICULTIES } from '../../core/search.ts';
import { fingerprint } from '../ids.ts';
import { namesOfDaily, namesOfGenerated } from './names.ts';
import { Day, KINDS, monthsOf, ONLY, type Entry, type Save } from './records.ts';
import type { Store } from './store.ts';

export function migrate(store: Store): Entry[] {
  return [...preferences(store), ...days(store), ...saves(store), ...shelves(store)];
}

function readAll<Value>(store: Store, kind: string, schema: v.GenericSchema<unknown, Value>) {
  return store.keys(`${kind}:`).flatMap((key) => {
    const value = store.read(key, schema);
    return value ? [{ id: key.slice(kind.length + 1).replace(/\++$/, ''), value }] : [];
  });
}

/** The name and the sound were one record. */
function preferences(store: Store): Entry[] {
  const schema = v.object({ muted: v.boolean(), name: v.string(), music: v.optional(v.boolean()) });
  const old = store.read('preferences', schema);
  if (!old) return [];
  const sound: Entry = ['sound', ONLY, old];
  return old.name ? [sound, ['name', ONLY, old]] : [sound];
}

/** All of a game's days were one record. One damaged day does not take the others with it. */
function days(store: Store): Entry[] {
  return readAll(store, 'days', v.object({ days: v.record(v.string(), v.unknown()) })).flatMap(
    ({ id, value }) =>
      monthsOf(
        id,
        Object.entries(value.days).flatMap(([date, stored]) => {
          const day = v.safeParse(Day, stored);
          return isDate(date) && day.success ? [[date, day.output] as const] : [];
        }),
      ),
  );
}

/** Opened files that had no name were filed under the list of their own. */
function shelves(store: Store): Entry[] {
  return readAll(store, 'shelf', KINDS.shelf.schema).flatMap(({ id, value }): Entry[] =>
    value.name || value.files.length === 0
      ? []
      : [['shelf', id, { ...value, name: JSON.stringify(value.files.map(({ name }) => name)) }]],
  );
}

const OldSave = v.object({ ...KINDS.save.schema.entries, generation: v.optional(v.number(), 0) });

/** A save had no `progress` at first. Later, New game raised a `generation`, which outranked all lower ones. */
function saves(store: Store): Entry[] {
  // A save with `wins` was written by this release.
  const all = readAll(store, 'save', OldSave)
    .filter(({ value }) => value.wins === undefined)
    .map(({ id, value }) => ({
      id,
      slot: id.slice(0, id.lastIndexOf(':')),
      value,
      progress: value.progress ?? v.parse(ProgressOfRun, value.run),
    }));
  return all.flatMap(({ id, slot, value, progress }): Entry[] => {
    const wasEndless = !value.progress || store.raw(`endless:${id.split(':')[0]!}`) !== undefined;
    if (!progress || (!wasEndless && value.generation === 0)) return [];
    const replaces = { ...value.replaces };
    for (const other of all) {
      const { run, generation } = other.value;
      if (other.slot === slot && generation < value.generation && run.id)
        replaces[run.id] = other.progress?.won ?? 0;
    }
    // One millisecond later, to outrank the record that it is made from.
    const save = { ...value, progress, replaces, savedAt: value.savedAt + 1 };
    const dailyId = wasEndless && idAsDaily(id, save);
    return (dailyId ? [id, dailyId] : [id]).flatMap((to): Entry[] => {
      const finished = store.read(`finished:${id}`, KINDS.finished.schema);
      return finished
        ? [
            ['save', to, save],
            ['finished', to, finished],
          ]
        : [['save', to, save]];
    });
  });
}

const ProgressOfRun = v.fallback(
  v.optional(
    v.union([
      v.pipe(
        v.object({ finished: v.array(v.unknown()), actions: v.string() }),
        v.transform(({ finished, actions }) => ({ won: finished.length, score: 0, moves: actions.length })),
      ),
      v.pipe(
        v.object({ levels: v.pipe(v.array(v.object({ moves: v.string() })), v.minLength(1)) }),
        v.transform(({ levels }) => ({
          won: levels.length - 1,
          score: 0,
          moves: levels.at(-1)!.moves.split(' ').length,
        })),
      ),
    ]),
  ),
  undefined,
);

const DatedRun = v.object({
  seed: v.pipe(v.string(), v.check(isDate)),
  finished: v.array(v.unknown()),
  level: v.object({ number: v.number(), text: v.string() }),
});

/**
 * The first release's daily was an endless run with the date as its seed. It becomes that day's save too, and the
 * maze that it had reached is the day's. Its settings are found again from the name of its slot.
 */
function idAsDaily(id: string, { run, apart = 0 }: Save): string | undefined {
  if (!v.is(DatedRun, run)) return undefined;
  const { seed, finished, level } = run;
  const firstLevel = level.number - finished.length - apart;
  const limit = Number(/^moves(?::| =) (\d+)/m.exec(level.text)?.[1]);
  for (const mode of ['dig', 'slide'])
    for (const difficulty of DIFFICULTIES)
      for (const moveLimit of [null, 'none', limit] as const) {
        const course = { difficulty, moveLimit, firstLevel };
        const { own } = namesOfGenerated({ mode, pace: 'turn' }, seed, course);
        if (id.startsWith(`${own}:`)) return id.replace(own, namesOfDaily(mode, course, seed).own);
      }
  return undefined;
}

const MOST_GUESSED_LIMIT = 999;
/** Stands for the move limit in a level's text. No level holds this number otherwise. */
const SOME_LIMIT = 987_654_321;

/** Release 0.1.0 knew a level by a fingerprint that took in its move limit. Whether `board` is this level's, at any. */
export function isBoardAtAnyLimit(board: string, rules: Rules, text: string): boolean {
  const boardWith = (limit: number | null) => boardOf(rules.readPack(text, limit)[0]!.text);
  const pattern = boardWith(SOME_LIMIT);
  for (let limit = 1; limit <= MOST_GUESSED_LIMIT; limit++)
    if (fingerprint(pattern.replace(String(SOME_LIMIT), String(limit))) === board) return true;
  return fingerprint(boardWith(null)) === board;
}
