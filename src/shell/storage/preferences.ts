import * as v from 'valibot';
import type { Store } from './store.ts';

const KEY = 'preferences';

const Choices = v.object({ muted: v.boolean(), name: v.string(), music: v.optional(v.boolean()) });
type Choices = v.InferOutput<typeof Choices>;

/** The instances of all widgets on this page, which are kept in sync even without storage. */
const everyone = new Set<Preferences>();

/** What the player chose, for every widget of a site. */
export class Preferences {
  readonly #store: Store;
  readonly #changed: () => void;
  #choices: Choices;
  /** What storage held when it was last read. */
  #stored: string | undefined;

  constructor(store: Store, changed: () => void, signal: AbortSignal) {
    const [sibling] = everyone;
    this.#store = store;
    this.#changed = changed;
    this.#choices = store.read(KEY, Choices) ?? sibling?.choices ?? { muted: false, name: '' };
    this.#stored = store.raw(KEY);
    everyone.add(this);
    signal.addEventListener('abort', () => everyone.delete(this));
  }

  get choices(): Readonly<Choices> {
    return this.#choices;
  }

  choose(change: Partial<Choices>): void {
    // Merge with storage, since another tab may have changed a different preference.
    this.#store.replace(KEY, Choices, { ...this.#choices, ...this.#store.read(KEY, Choices), ...change });
    for (const preferences of everyone) preferences.#take(change);
  }

  /** Picks up changes made in another tab. */
  catchUp(): void {
    if (this.#store.raw(KEY) !== this.#stored) this.#take(this.#store.read(KEY, Choices));
  }

  #take(change: Partial<Choices> | undefined): void {
    this.#choices = { ...this.#choices, ...change };
    this.#stored = this.#store.raw(KEY);
    this.#changed();
  }
}
