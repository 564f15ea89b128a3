import * as v from 'valibot';
import { migrate } from './migrate.ts';
import { EARNED, expendableSaves, NO_PROGRESS, type Progress } from './progress.ts';
import {
  kindOf,
  mergeRecord,
  ONLY,
  stampAfter,
  type DraftOf,
  type Entry,
  type Kind,
  type RecordOf,
  type Save,
} from './records.ts';
import type { Store } from './store.ts';

/** A record is stored under `KIND:ID` or, while that holds something damaged or newer, beside it. */
const placesOf = (key: string) => [key, `${key}+`, `${key}++`];

type Stamped = { [Name in Kind]: RecordOf<Name> extends { chosenAt: number } ? Name : never }[Kind];

export interface ProfileListener {
  /** There is something new to export. */
  grew(): void;
  /** The browser would not store something that the player has earned. */
  refused(): void;
}

/**
 * All that one player has, as records: see `KINDS`. Reading a record merges what is stored now, what could not be
 * stored yet and what an earlier release stored. Writing merges with all of that, so it can lose none of it.
 */
export class Profile {
  readonly store: Store;
  readonly #listener: ProfileListener | undefined;
  /** Records that wait for storage to be allowed, or to have room. */
  readonly #unstored = new Map<string, object>();
  #migrated = new Map<string, object>();

  constructor(store: Store, listener?: ProfileListener) {
    this.store = store;
    this.#listener = listener;
    this.sync();
  }

  get name(): string {
    return this.get('name', ONLY)?.name ?? '';
  }

  /** Whether the page allows storage, and yet something earned is not in it. */
  get failing(): boolean {
    return this.store.allowed && [...this.#unstored.keys()].some((key) => kindOf(addressOf(key)[0]).earned);
  }

  get<Name extends Kind>(kind: Name, id: string): RecordOf<Name> | undefined {
    const key = `${kind}:${id}`;
    const held = [this.#migrated.get(key), this.#unstored.get(key)] as (RecordOf<Name> | undefined)[];
    const stored = placesOf(key).map((place) => this.store.read(place, kindOf(kind).schema));
    return mergeRecord(kind, [...held, ...stored]);
  }

  /** The ids of a kind that begin with `prefix`, in order. The records of some may prove unreadable. */
  ids(kind: Kind, prefix = ''): string[] {
    const start = `${kind}:${prefix}`;
    const held = [...this.#migrated.keys(), ...this.#unstored.keys()].filter((key) => key.startsWith(start));
    const keys = [...held, ...this.store.keys(start).map((key) => key.replace(/\++$/, ''))];
    return [...new Set(keys)].sort().map((key) => addressOf(key)[1]);
  }

  all<Name extends Kind>(kind: Name, prefix = ''): [id: string, record: RecordOf<Name>][] {
    return this.ids(kind, prefix).flatMap((id): [string, RecordOf<Name>][] => {
      const record = this.get(kind, id);
      return record ? [[id, record]] : [];
    });
  }

  /**
   * Merges a record in, and returns whether that changed anything. A `quiet` change, such as one more move, is
   * not announced as something new to export.
   */
  add<Name extends Kind>(kind: Name, id: string, draft: DraftOf<Name>, quiet = false): boolean {
    const { schema, local } = kindOf(kind);
    const before = this.get(kind, id);
    const merged = mergeRecord(kind, [before, v.parse(schema, draft)])!;
    if (JSON.stringify(merged) === JSON.stringify(before)) return false;
    this.#unstored.set(`${kind}:${id}`, merged);
    if (this.#write(kind, id, merged)) this.#flush();
    if (!quiet && !local) this.#listener?.grew();
    return true;
  }

  /** Merges records in, and returns whether that changed anything. */
  merge(entries: readonly Entry[]): boolean {
    return entries.map(([kind, id, draft]) => this.add(kind, id, draft)).includes(true);
  }

  /** Adds a record that outranks every earlier choice. */
  choose<Name extends Stamped>(kind: Name, id: string, draft: DraftOf<Name>, quiet = false): void {
    this.add(kind, id, { ...draft, chosenAt: stampAfter(this.get<Stamped>(kind, id)?.chosenAt) }, quiet);
  }

  /** Whether a record would outlast the page. */
  isStored(kind: Kind, id: string): boolean {
    return !this.#unstored.has(`${kind}:${id}`);
  }

  /** Leaves alone what it cannot read. */
  remove(kind: Kind, id: string): void {
    const key = `${kind}:${id}`;
    this.#unstored.delete(key);
    this.#migrated.delete(key);
    for (const place of placesOf(key))
      if (this.store.read(place, kindOf(kind).schema)) this.store.remove(place);
  }

  /** Call when storage may have been allowed, freed, or written to by an earlier release. */
  sync(): void {
    const migrated = new Map<string, object>();
    for (const [kind, id, draft] of migrate(this.store)) {
      const key = `${kind}:${id}`;
      const versions = [migrated.get(key), v.parse(kindOf(kind).schema, draft)] as RecordOf<Kind>[];
      migrated.set(key, mergeRecord(kind, versions)!);
    }
    this.#migrated = migrated;
    this.#flush();
  }

  #flush(): void {
    for (const key of [...this.#unstored.keys()]) {
      const [kind, id] = addressOf(key);
      this.#write(kind, id, this.get(kind, id)!);
    }
  }

  #write(kind: Kind, id: string, record: object): boolean {
    const { store } = this;
    if (!store.allowed) return false;
    const { schema, earned } = kindOf(kind);
    const place = placesOf(`${kind}:${id}`).find((key) => store.isWritable(key, schema));
    const worth = kind === 'month' || kind === 'stars' ? EARNED : (record as Partial<Save>).progress;
    const stored = !!place && !!store.write(place, record, () => this.#expendable(worth ?? NO_PROGRESS));
    if (stored) this.#unstored.delete(`${kind}:${id}`);
    else if (earned) this.#listener?.refused();
    return stored;
  }

  #expendable(worth: Progress): string[] {
    const saves = this.all('save').flatMap(([id, { progress }]): [string, Progress][] =>
      progress && this.store.read(`save:${id}`, kindOf('save').schema) ? [[`save:${id}`, progress]] : [],
    );
    return expendableSaves(saves, worth);
  }
}

function addressOf(key: string): [kind: Kind, id: string] {
  const end = key.indexOf(':');
  return [key.slice(0, end) as Kind, key.slice(end + 1)];
}
