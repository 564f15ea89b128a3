import * as v from 'valibot';

/** The version of everything that is stored. A change needs a migration, and a new sample in the tests. */
const STORAGE_FORMAT = 1;

type Lifetime = 'lasting' | 'tab';

/** The one reader and writer of Web Storage. It never throws, though storage may be off, missing, full or corrupt. */
export class Store {
  /** What all of its keys begin with. */
  readonly prefix: string;
  readonly #open: (lifetime: Lifetime) => Storage | undefined;

  /** `open` may throw, and gives undefined while storage is turned off. */
  constructor(open: (lifetime: Lifetime) => Storage | undefined, scope = '') {
    this.#open = open;
    this.prefix = `maze-dig:${scope}`;
  }

  /** Whether the page allows storage. The browser may still refuse it. */
  get allowed(): boolean {
    try {
      return this.#open('lasting') !== undefined;
    } catch {
      return true;
    }
  }

  keys(prefix: string): string[] {
    const keys = this.#try((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)));
    return (keys ?? []).flatMap((key) =>
      key?.startsWith(this.prefix + prefix) ? [key.slice(this.prefix.length)] : [],
    );
  }

  /** The text under a key, whether or not it can be understood. */
  raw(key: string): string | undefined {
    return this.#try((storage) => storage.getItem(this.prefix + key)) ?? undefined;
  }

  /** Gives undefined for what is missing, damaged or of a newer format. */
  read<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    return this.#try(() => {
      const stored = JSON.parse(this.raw(key) ?? 'null') as { format?: unknown } | null;
      return stored?.format === STORAGE_FORMAT ? v.parse(schema, stored) : undefined;
    });
  }

  /** Whether a key is empty or holds what can be read. Anything else must not be overwritten. */
  isWritable(key: string, schema: v.GenericSchema): boolean {
    return this.raw(key) === undefined || this.read(key, schema) !== undefined;
  }

  /**
   * Returns the text that was stored, or undefined if it could not be. If storage is full, the `expendable` keys
   * are removed one by one until it fits. If it never does, they are put back.
   */
  write(key: string, value: object, expendable: () => string[] = () => []): string | undefined {
    const text = JSON.stringify({ format: STORAGE_FORMAT, ...value });
    if (this.#put(key, text)) return text;
    const evicted = new Map<string, string>();
    for (const victim of expendable()) {
      const held = this.raw(victim);
      if (victim === key || held === undefined) continue;
      evicted.set(victim, held);
      this.remove(victim);
      if (this.#put(key, text)) return text;
    }
    for (const [victim, held] of evicted) this.#put(victim, held);
    return undefined;
  }

  remove(key: string): void {
    this.#try((storage) => storage.removeItem(this.prefix + key));
  }

  /** Reads what `note` wrote to session storage, which is per tab and survives a reload. */
  recall(key: string): string | undefined {
    return this.#try((storage) => storage.getItem(this.prefix + key), 'tab') ?? undefined;
  }

  /** Without a text, forgets the note. */
  note(key: string, text: string | undefined): void {
    const name = this.prefix + key;
    this.#try(
      (storage) => (text === undefined ? storage.removeItem(name) : storage.setItem(name, text)),
      'tab',
    );
  }

  #put(key: string, text: string): true | undefined {
    return this.#try((storage) => {
      storage.setItem(this.prefix + key, text);
      return true;
    });
  }

  #try<Result>(use: (storage: Storage) => Result, lifetime: Lifetime = 'lasting'): Result | undefined {
    try {
      const storage = this.#open(lifetime);
      return storage && use(storage);
    } catch {
      return undefined;
    }
  }
}
