import * as v from 'valibot';
import { WebStorage } from './web-storage.ts';

/** The version of everything that is stored. A change needs a migration, and a new sample in the tests. */
const STORAGE_FORMAT = 1;

/** Keeps values in Web Storage, with their format's version. It never throws, though they may be corrupt. */
export class Store extends WebStorage {
  /** Gives undefined for what is missing, damaged or of a newer format. */
  read<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    try {
      const stored = JSON.parse(this.raw(key) ?? 'null') as { format?: unknown } | null;
      return stored?.format === STORAGE_FORMAT ? v.parse(schema, stored) : undefined;
    } catch {
      return undefined;
    }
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
    if (this.put(key, text)) return text;
    const evicted = new Map<string, string>();
    for (const victim of expendable()) {
      const held = this.raw(victim);
      if (victim === key || held === undefined) continue;
      evicted.set(victim, held);
      this.remove(victim);
      if (this.put(key, text)) return text;
    }
    for (const [victim, held] of evicted) this.put(victim, held);
    return undefined;
  }

  remove(key: string): void {
    this.put(key, undefined);
  }

  /** Reads what `note` wrote to session storage, which is per tab and survives a reload. */
  recall(key: string): string | undefined {
    return this.raw(key, 'tab');
  }

  /** Without a text, forgets the note. */
  note(key: string, text: string | undefined): void {
    this.put(key, text, 'tab');
  }
}
