import * as v from 'valibot';
import { randomName } from '../ids.ts';
import type { Store } from './store.ts';

/** A site keeps this many games, in all its widgets together. The one left longest makes way. */
const MOST_SAVES = 60;

const Save = v.object({ savedAt: v.number(), run: v.unknown() });

/** The slots that widgets of this page hold now, so that two with the same settings get one each. */
const taken = new Set<string>();

/**
 * Where one widget keeps its game. A slot can hold several saves: when another tab has written to the
 * one in use, this tab goes on in a new one, and each tab remembers which is its own.
 */
export class SaveSlot {
  readonly #store: Store;
  readonly #name: string;
  /** The save in use, and what it held when this widget last saw it. */
  #own: { key: string; text: string | undefined } | undefined;

  constructor(store: Store, game: string) {
    let index = 1;
    while (taken.has(`save:${game}:${index}:`)) index++;
    this.#store = store;
    this.#name = `save:${game}:${index}:`;
    taken.add(this.#name);
  }

  /** Opens this tab's save, or else the latest that `revive` does not throw on. */
  load<Run>(revive: (run: unknown) => Run): Run | undefined {
    const remembered = this.#store.recall(this.#name);
    const saves = this.#savesUnder(this.#name);
    for (const { key, run } of [...saves.filter((save) => save.key === remembered), ...saves]) {
      try {
        const revived = revive(run);
        this.#adopt(key, this.#store.raw(key));
        return revived;
      } catch {
        // A damaged save stays as it is.
      }
    }
    return undefined;
  }

  save(run: object): void {
    const own = this.#own;
    const untouched = own !== undefined && this.#store.raw(own.key) === own.text;
    const key = untouched ? own.key : this.#name + randomName(8);
    const text = this.#store.write(key, { savedAt: Date.now(), run });
    if (text === undefined) return;
    this.#adopt(key, text);
    if (untouched) return;
    for (const old of this.#savesUnder('save:').slice(MOST_SAVES)) this.#store.remove(old.key);
  }

  release(): void {
    taken.delete(this.#name);
  }

  #adopt(key: string, text: string | undefined): void {
    if (key !== this.#own?.key) this.#store.note(this.#name, key);
    this.#own = { key, text };
  }

  /** The readable saves, latest first. */
  #savesUnder(prefix: string) {
    return this.#store
      .keys(prefix)
      .flatMap((key) => {
        const save = this.#store.read(key, Save);
        return save ? [{ key, ...save }] : [];
      })
      .sort((first, second) => second.savedAt - first.savedAt);
  }
}
