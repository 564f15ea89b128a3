import * as v from 'valibot';
import type { Store } from '../../shell/storage/store.ts';
import type { EditorMode } from '../mode.ts';
import { Draft, type Version } from './draft.ts';

const MOST_DISPLACED = 5;

/** Levels are kept as their text, so the stored format does not depend on a mode's own types. */
const STORED_VERSION = v.object({ levels: v.array(v.string()), index: v.number(), edited: v.boolean() });
const STORED_DRAFT = v.object({ current: STORED_VERSION, displaced: v.array(STORED_VERSION) });

export type Keeping = 'kept' | 'unreadable' | 'refused';

/** Keeps one mode's draft in the browser. */
export class DraftStore {
  readonly #store: Store;
  readonly #key: string;
  readonly #mode: EditorMode;
  /** What was last read or written here. Anything else under the key is from another tab. */
  #known: string | undefined;
  #unreadable = false;

  constructor(store: Store, modeName: string, mode: EditorMode) {
    this.#store = store;
    this.#key = `draft:${modeName}`;
    this.#mode = mode;
  }

  get changedElsewhere(): boolean {
    return this.#store.raw(this.#key) !== this.#known;
  }

  load(): Draft | undefined {
    this.#known = this.#store.raw(this.#key);
    const draft = this.#read();
    this.#unreadable = this.#known !== undefined && !draft;
    return draft;
  }

  /** Never writes over what cannot be read, which may be a newer version's. */
  save(draft: Draft): Keeping {
    if (this.changedElsewhere) this.load();
    if (this.#unreadable) return 'unreadable';
    const [current, ...displaced] = [draft.version, ...draft.displaced.slice(-MOST_DISPLACED)].map(
      (version) => ({ ...version, levels: version.levels.map((level) => this.#mode.write([level])) }),
    );
    // Where room is short, the oldest go first, but never the last that was displaced.
    do {
      const written = this.#store.write(this.#key, { current, displaced });
      if (written === undefined) continue;
      this.#known = written;
      return 'kept';
    } while (displaced.shift() && displaced.length > 0);
    return 'refused';
  }

  #read(): Draft | undefined {
    const stored = this.#store.read(this.#key, STORED_DRAFT);
    const revive = ({ levels, index, edited }: v.InferOutput<typeof STORED_VERSION>): Version => {
      if (levels[index] === undefined) throw new RangeError('The chosen level is missing.');
      return { levels: levels.flatMap((text) => this.#mode.read(text)), index, edited };
    };
    try {
      return stored && new Draft(revive(stored.current), stored.displaced.map(revive));
    } catch {
      return undefined;
    }
  }
}
