import * as v from 'valibot';

const PREFIX = 'maze-dig:';

/** The version of everything that is stored. A change needs a migration, and a new sample in the tests. */
const STORAGE_FORMAT = 1;

/** The browser's storage, made harmless: it may be turned off, missing, full, or hold anything. */
export class Store {
  /** `open` may throw, and gives undefined while storage is turned off. */
  constructor(readonly open: (lifetime: 'lasting' | 'tab') => Storage | undefined) {}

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

  /** Returns the text that was stored, or undefined if it could not be. */
  write(key: string, value: object): string | undefined {
    return this.#try((storage) => {
      const text = JSON.stringify({ format: STORAGE_FORMAT, ...value });
      storage.setItem(PREFIX + key, text);
      return text;
    });
  }

  /** Writes, unless the key holds something that cannot be read. Returns whether it did. */
  replace<Value extends object>(key: string, schema: v.GenericSchema<unknown, Value>, value: Value): boolean {
    const free = this.raw(key) === undefined || this.read(key, schema) !== undefined;
    return free && this.write(key, value) !== undefined;
  }

  remove(key: string): void {
    this.#try((storage) => storage.removeItem(PREFIX + key));
  }

  /** Reads a note that this tab left for itself, which survives a reload. */
  recall(key: string): string | undefined {
    return this.#try((storage) => storage.getItem(PREFIX + key), 'tab') ?? undefined;
  }

  note(key: string, text: string): void {
    this.#try((storage) => storage.setItem(PREFIX + key, text), 'tab');
  }

  #try<Result>(
    use: (storage: Storage) => Result,
    lifetime: 'lasting' | 'tab' = 'lasting',
  ): Result | undefined {
    try {
      const storage = this.open(lifetime);
      return storage && use(storage);
    } catch {
      return undefined;
    }
  }
}
