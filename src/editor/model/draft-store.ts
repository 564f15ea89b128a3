import * as v from 'valibot';
import type { Store } from '../../shell/storage/store.ts';
import type { EditorMode } from '../../stage/editor-mode.ts';
import { Draft, type Version } from './draft.ts';
import { readPassage, withParsOf } from './typed-text.ts';

/** The newest this many of `Draft.displaced` are stored whatever their size. Older ones must fit the budget. */
const LEAST_DISPLACED = 5;
const DISPLACED_BUDGET_CHARACTERS = 200_000;

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Levels are kept as their text, so the stored format does not depend on a mode's own types. */
const STORED_VERSION = v.object({
  levels: v.array(v.string()),
  index: v.number(),
  edited: v.boolean(),
  typed: v.optional(v.object({ text: v.string(), first: COUNT, count: COUNT })),
});
const STORED_DRAFT = v.object({ current: STORED_VERSION, displaced: v.array(STORED_VERSION) });

type StoredVersion = v.InferOutput<typeof STORED_VERSION>;

/** The result of a save. `partly` means that the draft fitted, but not all of its displaced versions. */
export type Keeping = 'kept' | 'partly' | 'unreadable' | 'refused';

/** Keeps one mode's draft in the browser. */
export class DraftStore {
  readonly #store: Store;
  readonly #key: string;
  readonly #mode: EditorMode;
  /** What was last read or written here. Anything else under the key is from another tab. */
  #known: string | undefined;
  #unreadable = false;
  readonly #storedForms = new WeakMap<Version, StoredVersion>();

  constructor(store: Store, modeName: string, mode: EditorMode) {
    this.#store = store;
    this.#key = `draft:${modeName}`;
    this.#mode = mode;
  }

  get changedElsewhere(): boolean {
    return this.#store.raw(this.#key) !== this.#known;
  }

  get unreadable(): boolean {
    return this.#unreadable;
  }

  load(): Draft | undefined {
    this.#known = this.#store.raw(this.#key);
    const draft = this.#read();
    this.#unreadable = this.#known !== undefined && !draft;
    return draft;
  }

  /** Never overwrites a draft that it cannot read, which a newer editor may have written. */
  save(draft: Draft): Keeping {
    if (this.changedElsewhere) this.load();
    if (this.#unreadable) return 'unreadable';
    const current = this.#storedForm(draft.version);
    const wanted = this.#withinBudget(draft.displaced).map((version) => this.#storedForm(version));
    // If storage is full, retry with the newer half of the displaced versions, but always keep the newest.
    for (let count = wanted.length; ; count = Math.ceil(count / 2)) {
      const written = this.#store.write(this.#key, { current, displaced: wanted.slice(-count) });
      if (written !== undefined) {
        this.#known = written;
        return count < wanted.length ? 'partly' : 'kept';
      }
      if (count <= 1) return 'refused';
    }
  }

  /** The hand-edited `versions` that are neither the draft's current version nor one of its displaced ones. */
  missingFrom(draft: Draft, versions: readonly Version[]): Version[] {
    const held = new Set([draft.version, ...draft.displaced].map((version) => this.#contentOf(version)));
    return versions.filter((version) => version.edited && !held.has(this.#contentOf(version)));
  }

  #withinBudget(versions: readonly Version[]): Version[] {
    const newestFirst = new Map<string, Version>();
    let characters = 0;
    for (const version of versions.toReversed()) {
      const content = this.#contentOf(version);
      if (newestFirst.has(content)) continue;
      characters += content.length;
      if (newestFirst.size >= LEAST_DISPLACED && characters > DISPLACED_BUDGET_CHARACTERS) break;
      newestFirst.set(content, version);
    }
    return [...newestFirst.values()].reverse();
  }

  #contentOf(version: Version): string {
    const { levels, typed } = this.#storedForm(version);
    return JSON.stringify([levels, typed?.text]);
  }

  #storedForm(version: Version): StoredVersion {
    const { levels, index, edited, typed } = version;
    const form = this.#storedForms.get(version) ?? {
      levels: levels.map((level) => this.#mode.write([level])),
      index,
      edited,
      typed: typed?.holdsMore
        ? { text: withParsOf(levels, typed), first: typed.first, count: typed.count }
        : undefined,
    };
    this.#storedForms.set(version, form);
    return form;
  }

  #read(): Draft | undefined {
    const stored = this.#store.read(this.#key, STORED_DRAFT);
    const revive = ({ levels: texts, index, edited, typed }: StoredVersion): Version => {
      const levels = texts.flatMap((text) => this.#mode.read(text));
      const version = { levels, index, edited, ...(typed && readPassage(this.#mode, levels, typed)) };
      if (!version.levels[index]) throw new RangeError('The chosen level is missing.');
      return version;
    };
    try {
      return stored && new Draft(revive(stored.current), stored.displaced.map(revive));
    } catch {
      return undefined;
    }
  }
}
