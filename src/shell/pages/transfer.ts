// Export and import of a player's daily records and stars.
import * as v from 'valibot';
import { StoredDays, type Day } from '../storage/days.ts';
import { EARNED } from '../storage/progress.ts';
import { Best } from '../storage/stars.ts';
import type { Store } from '../storage/store.ts';

const NAME = 'maze-dig-records';
const FORMAT = 1;

const gameName = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Envelope = v.object({ [NAME]: v.number() });
const Records = v.object({ days: v.record(gameName, StoredDays), stars: v.record(gameName, Best) });

export type Refusal = 'damaged' | 'newer' | 'foreign';

function gather<Value>(store: Store, kind: string, schema: v.GenericSchema<unknown, Value>) {
  const keys = [...store.keys(`${kind}:`), ...store.memory.keys()].filter((key) =>
    key.startsWith(`${kind}:`),
  );
  return Object.fromEntries(keys.map((key) => [key.slice(kind.length + 1), store.kept(key, schema)]));
}

/** Exports the records and stars of every game on this site. */
export function exportRecords(store: Store): object {
  return { [NAME]: FORMAT, days: gather(store, 'days', StoredDays), stars: gather(store, 'stars', Best) };
}

/** The local first win is kept, with the better `best`. The day is late only if both wins were. */
function mergeDay(own: Day | undefined, other: Day): Day {
  if (!own?.win) return other.win || !own ? other : own;
  if (!other.win) return own;
  return {
    ...own,
    late: own.late && other.late,
    win: { ...own.win, best: Math.min(own.win.best, other.win.best) },
  };
}

/** Merges imported records into the stored ones. If any is invalid, changes nothing and returns the reason. */
export function mergeRecords(store: Store, given: unknown): Refusal | undefined {
  if (!v.is(Envelope, given)) return 'foreign';
  if (given[NAME] > FORMAT) return 'newer';
  const { success, output } = v.safeParse(Records, given);
  if (!success) return 'damaged';
  for (const [game, other] of Object.entries(output.days)) {
    const days = { ...store.kept(`days:${game}`, StoredDays)?.days };
    for (const [date, day] of Object.entries(other.days)) days[date] = mergeDay(days[date], day);
    store.keep(`days:${game}`, StoredDays, { days }, EARNED);
  }
  for (const [game, other] of Object.entries(output.stars)) {
    const all = [...(store.kept(`stars:${game}`, Best)?.best ?? []), ...other.best];
    // A `Map` keeps the last entry for a key, so sort the best last.
    const best = new Map(
      all
        .sort((first, second) => first.stars - second.stars)
        .map((entry) => [`${entry.level} ${entry.board ?? ''}`, entry]),
    );
    store.keep(`stars:${game}`, Best, { best: [...best.values()] }, EARNED);
  }
  return undefined;
}
