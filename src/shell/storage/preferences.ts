import * as v from 'valibot';
import type { Store } from './store.ts';

const KEY = 'preferences';

const Choices = v.object({ muted: v.boolean(), name: v.string() });
type Choices = v.InferOutput<typeof Choices>;

/** What the player chose, for every widget of a site. */
export class Preferences {
  readonly #store: Store;
  #choices: Choices;

  constructor(store: Store) {
    this.#store = store;
    this.#choices = store.read(KEY, Choices) ?? { muted: false, name: '' };
  }

  get choices(): Readonly<Choices> {
    return this.#choices;
  }

  choose(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
    // Another tab may have changed the other choice since.
    this.#store.replace(KEY, Choices, { ...this.#choices, ...this.#store.read(KEY, Choices), ...change });
  }
}
