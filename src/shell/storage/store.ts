import * as v from 'valibot';
import { expendableSaves, NO_PROGRESS, StoredProgress, type Progress } from './progress.ts';

const PREFIX = 'maze-dig:';

/** The version of everything that is stored. A change needs a migration, and a new sample in the tests. */
const STORAGE_FORMAT = 1;

/** A wrapper for Web Storage that never throws, though storage may be off, missing, full or corrupt. */
export class Store {
  /** Whether the last attempt to store the player's progress failed. */
  failing = false;
  /** Data that lasts as long as the element, whether or not storage works. */
  readonly memory: Map<string, object>;
  readonly #open: (lifetime: 'lasting' | 'tab') => Storage | undefined;
  readonly #onFailure: (() => void) | undefined;

  /** `open` may throw, and gives undefined while storage is turned off. */
  constructor(
    open: (lifetime: 'lasting' | 'tab') => Storage | undefined,
    onFailure?: () => void,
    memory = new Map<string, object>(),
  ) {
    this.memory = memory;
    this.#open = open;
    this.#onFailure = onFailure;
  }

  keys(prefix: string): string[] {
    const keys = this.#try((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)));
    return (keys ?? []).flatMap((key) =>
      key?.startsWith(PREFIX + prefix) ? [key.slice(PREFIX.length)] : [],
    );
  }

  /** The text under a key, whether or not it can be understood. */
  raw(key: string): string | undefined {
    return this.#try((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Gives undefined for what is missing, damaged or of a newer format. */
  read<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    return this.#try(() => {
      const stored = JSON.parse(this.raw(key) ?? 'null') as { format?: unknown } | null;
      return stored?.format === STORAGE_FORMAT ? v.parse(schema, stored) : undefined;
    });
  }

  /** All that can be read under a prefix, by key. */
  readAll<Value>(prefix: string, schema: v.GenericSchema<unknown, Value>): [string, Value][] {
    return this.keys(prefix).flatMap((key): [string, Value][] => {
      const value = this.read(key, schema);
      return value === undefined ? [] : [[key, value]];
    });
  }

  /**
   * Returns the text that was stored, or undefined if it could not be. With `progress` the value is
   * something that the player has earned, and a failure is reported.
   */
  write(key: string, value: object, progress?: Progress): string | undefined {
    const text = JSON.stringify({ format: STORAGE_FORMAT, ...value });
    const stored = this.#put(key, text) ?? this.#makeRoomFor(key, text, progress ?? NO_PROGRESS);
    if (progress) this.failing = stored === undefined;
    if (progress && this.failing) this.#onFailure?.();
    return stored ? text : undefined;
  }

  /** Writes, unless the key holds something that cannot be read. Returns whether it did. */
  replace<Value extends object>(
    key: string,
    schema: v.GenericSchema<unknown, Value>,
    value: Value,
    progress?: Progress,
  ): boolean {
    const free = this.raw(key) === undefined || this.read(key, schema) !== undefined;
    return free && this.write(key, value, progress) !== undefined;
  }

  /** Like `replace`, but what cannot be stored is held in memory. */
  keep<Value extends object>(
    key: string,
    schema: v.GenericSchema<unknown, Value>,
    value: Value,
    progress?: Progress,
  ): void {
    if (this.replace(key, schema, value, progress)) this.memory.delete(key);
    else this.memory.set(key, value);
  }

  /** Reads what `keep` was given. */
  kept<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    return (this.memory.get(key) as Value | undefined) ?? this.read(key, schema);
  }

  remove(key: string): void {
    this.memory.delete(key);
    this.#try((storage) => storage.removeItem(PREFIX + key));
  }

  /** Reads what `note` wrote to session storage, which is per tab and survives a reload. */
  recall(key: string): string | undefined {
    return this.#try((storage) => storage.getItem(PREFIX + key), 'tab') ?? undefined;
  }

  note(key: string, text: string): void {
    this.#try((storage) => storage.setItem(PREFIX + key, text), 'tab');
  }

  /** True if it is stored, false if storage is turned off, and undefined if the browser refused. */
  #put(key: string, text: string): boolean | undefined {
    try {
      const storage = this.#open('lasting');
      storage?.setItem(PREFIX + key, text);
      return storage !== undefined;
    } catch {
      return undefined;
    }
  }

  /** Evicts saves one by one until the text fits. If it never does, they are put back. */
  #makeRoomFor(key: string, text: string, progress: Progress): true | undefined {
    const evicted = new Map<string, string>();
    for (const victim of expendableSaves(this.readAll('save:', StoredProgress), progress)) {
      if (victim === key) continue;
      evicted.set(victim, this.raw(victim) ?? '');
      this.remove(victim);
      if (this.#put(key, text)) return true;
    }
    for (const [victim, saved] of evicted) this.#put(victim, saved);
    return undefined;
  }

  #try<Result>(
    use: (storage: Storage) => Result,
    lifetime: 'lasting' | 'tab' = 'lasting',
  ): Result | undefined {
    try {
      const storage = this.#open(lifetime);
      return storage && use(storage);
    } catch {
      return undefined;
    }
  }
}
