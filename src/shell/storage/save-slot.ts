import * as v from 'valibot';
import { randomName } from '../ids.ts';
import { compareProgress, NO_PROGRESS, type Progress } from './progress.ts';
import type { Store } from './store.ts';

const Save = v.object({
  run: v.unknown(),
  /** Goes up each time that the player starts over, so that a new game outranks the run it replaced. */
  generation: v.optional(v.number(), 0),
  /** How many of the run's finished levels are stored under a separate key: see `Finished`. */
  apart: v.optional(v.number()),
});

/** A long run's finished levels have a key of their own, so that a move does not write them all again. */
const Finished = v.object({ id: v.string(), finished: v.array(v.unknown()) });
const LEAST_LEVELS_APART = 9;
const finishedKey = (saveKey: string) => saveKey.replace('save', 'finished');

export interface Saveable {
  readonly progress: Progress;
  toSaved(): object & Partial<v.InferOutput<typeof Finished>>;
}

/** What is stored in place of a run that is over. */
const NO_RUN: Saveable = { progress: NO_PROGRESS, toSaved: () => ({ over: true }) };

/** The slots in use on this page, so that two widgets with the same settings get one each. */
const taken = new Set<string>();

/**
 * Where one widget keeps its game. A slot can hold several saves: when another tab has written to the
 * one in use, this tab goes on in a new one, so that neither erases the other's.
 */
export class SaveSlot<Run extends Saveable> {
  readonly #store: Store;
  readonly #name: string;
  readonly #revive: (stored: unknown) => Run;
  /** The save in use, and what it held when this widget last saw it. */
  #own: { key: string; text: string | undefined } | undefined;
  /** Identifies the finished levels that were last written to their separate key, to skip writing them again. */
  #apart = '';
  #generation = 0;
  #won = 0;
  /** How far the run has come, if the browser would not store it. */
  #unstored: Progress | undefined;

  /** `revive` throws on a damaged save, which then stays as it is. The slot is held until `signal` aborts. */
  constructor(store: Store, game: string, revive: (stored: unknown) => Run, signal: AbortSignal) {
    signal.throwIfAborted();
    let index = 1;
    while (taken.has(`save:${game}:${index}:`)) index++;
    this.#store = store;
    this.#name = `save:${game}:${index}:`;
    this.#revive = revive;
    taken.add(this.#name);
    signal.addEventListener('abort', () => taken.delete(this.#name));
  }

  /** The run that `load` would open. */
  peek(): Run | undefined {
    return furthestSave(this.#store, this.#name, this.#revive, this.#own?.key)?.run;
  }

  /** Opens the save with most progress, whose run may be over. Undefined if there is none, or it is already loaded. */
  load(): { readonly run: Run | undefined } | undefined {
    const ownKey = this.#own?.key ?? this.#store.recall(this.#name);
    const save = furthestSave(this.#store, this.#name, this.#revive, ownKey);
    if (!save) return undefined;
    const text = this.#store.raw(save.key);
    if (text === this.#own?.text) return undefined;
    if (this.#unstored && compareProgress(this.#unstored, save.progress) > 0) return undefined;
    this.#adopt(save.key, text);
    this.#apart = '';
    this.#generation = save.generation;
    this.#won = save.progress.won;
    return save;
  }

  save(run: Saveable): void {
    const { progress } = run;
    // Winning a level shows that the player wants this run, whatever was started elsewhere since.
    if (progress.won > this.#won) this.#generation = this.#latestGeneration();
    this.#won = progress.won;
    const own = this.#own;
    const untouched = own !== undefined && this.#store.raw(own.key) === own.text;
    const key = untouched ? own.key : this.#name + randomName(8);
    const saved = run.toSaved();
    const { id, finished = [] } = saved;
    const name = `${key} ${id ?? ''} ${finished.length}`;
    const known = name === this.#apart;
    const apart =
      finished.length >= LEAST_LEVELS_APART &&
      (known || this.#store.write(finishedKey(key), { id, finished }) !== undefined);
    const parts = apart ? { run: { ...saved, finished: [] }, apart: finished.length } : { run: saved };
    const save = { savedAt: Date.now(), generation: this.#generation, progress, ...parts };
    const text = this.#store.write(key, save, progress);
    this.#apart = apart ? name : '';
    if (text === undefined) this.#unstored = progress;
    else {
      this.#adopt(key, text);
      if (!apart) this.#store.remove(finishedKey(key));
    }
  }

  /** Makes what is saved from now on outrank every run that is in the slot. */
  startOver(): void {
    this.#generation = this.#latestGeneration() + 1;
  }

  /** Stores that the run is over. */
  clear(): void {
    this.startOver();
    this.save(NO_RUN);
  }

  #adopt(key: string, text: string | undefined): void {
    if (key !== this.#own?.key) this.#store.note(this.#name, key);
    this.#own = { key, text };
    this.#unstored = undefined;
  }

  #latestGeneration(): number {
    const saves = this.#store.readAll(this.#name, Save);
    return Math.max(this.#generation, ...saves.map(([, save]) => save.generation));
  }
}

/** The save with most progress in one generation: that of this tab's own save, or else the latest. */
function furthestSave<Run extends Saveable>(
  store: Store,
  prefix: string,
  revive: (stored: unknown) => Run,
  ownKey?: string,
) {
  const saves = store.readAll(prefix, Save).flatMap(([key, { run: stored, generation, apart }]) => {
    try {
      if (apart)
        stored = withFinished(stored as { id: string }, apart, store.read(finishedKey(key), Finished));
      const run = (stored as { over?: boolean }).over ? undefined : revive(stored);
      return [{ key, generation, run, progress: run?.progress ?? NO_PROGRESS }];
    } catch {
      return [];
    }
  });
  const own = saves.find(({ key }) => key === ownKey);
  const wanted = own?.generation ?? Math.max(...saves.map(({ generation }) => generation));
  return saves
    .filter(({ generation }) => generation === wanted)
    .sort((a, b) => compareProgress(b.progress, a.progress) || Number(b === own) - Number(a === own))
    .at(0);
}

/** The finished levels are written first, so there may be one more than the run knows of. */
function withFinished(run: { id: string }, count: number, apart: v.InferOutput<typeof Finished> | undefined) {
  if (apart?.id !== run.id || apart.finished.length < count) throw new RangeError('Levels are missing.');
  return { ...run, finished: apart.finished.slice(0, count) };
}
