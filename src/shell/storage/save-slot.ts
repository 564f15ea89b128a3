import { randomName } from '../ids.ts';
import type { Profile } from './profile.ts';
import { compareProgress, NO_PROGRESS, type Progress } from './progress.ts';
import { stampAfter, winsOf, type Save } from './records.ts';

/** From this many, a run's finished levels are a record of their own. */
const LEAST_LEVELS_APART = 9;

export interface Saveable {
  readonly progress: Progress;
  toSaved(): object & { id?: string; finished?: unknown[] };
}

/** What is stored in place of a run that is over. */
const NO_RUN: Saveable = { progress: NO_PROGRESS, toSaved: () => ({ over: true }) };

/** The slots in use on this page, so that two widgets with the same settings get one each. */
const taken = new Set<string>();

/** A save with its finished levels in it. Undefined if they are missing. */
export function wholeSave(profile: Profile, id: string, { apart, ...save }: Save): Save | undefined {
  if (!apart) return save;
  const { id: run, finished = [] } = profile.get('finished', id) ?? {};
  // The finished levels are written first, so there may be one more than the run knows of.
  if (run !== save.run.id || finished.length < apart) return undefined;
  return { ...save, run: { ...save.run, finished: finished.slice(0, apart) } };
}

/**
 * Where one widget keeps its game. A slot can hold several saves: when another tab has written to the
 * one in use, this tab goes on in a new one, so that neither erases the other's.
 */
export class SaveSlot<Run extends Saveable> {
  readonly #profile: Profile;
  readonly #name: string;
  readonly #revive: (stored: unknown) => Run;
  /** The save in use, as this widget last saw it. */
  #own: { id: string; save: Save } | undefined;
  #replaces: Save['replaces'] = {};
  /** Identifies the finished levels that were last stored apart, to skip writing them again. */
  #apart = '';

  /** `revive` throws on a damaged save, which then stays as it is. The slot is held until `signal` aborts. */
  constructor(profile: Profile, game: string, revive: (stored: unknown) => Run, signal: AbortSignal) {
    signal.throwIfAborted();
    const claimOf = (index: number) => `${profile.store.prefix}${game}:${index}`;
    let index = 1;
    while (taken.has(claimOf(index))) index++;
    this.#profile = profile;
    this.#name = `${game}:${index}:`;
    this.#revive = revive;
    taken.add(claimOf(index));
    signal.addEventListener('abort', () => taken.delete(claimOf(index)));
  }

  /** Whether `load` would open something other than what this widget last loaded or saved. */
  get isBehind(): boolean {
    const furthest = this.#furthest();
    return !!furthest && !this.#isOwn(furthest.id, furthest.save);
  }

  /** The run that `load` would open. */
  peek(): Run | undefined {
    return this.#furthest()?.run;
  }

  /** Opens the save with most progress. Undefined if there is none, or its run is over. */
  load(): Run | undefined {
    const furthest = this.#furthest();
    if (!furthest) return undefined;
    this.#adopt(furthest.id, furthest.save);
    this.#replaces = furthest.save.replaces;
    this.#apart = '';
    return furthest.run;
  }

  save(run: Saveable): void {
    const profile = this.#profile;
    const { progress } = run;
    const own = this.#own;
    const id = own && this.#isOwn(own.id, profile.get('save', own.id)) ? own.id : this.#name + randomName(8);
    const saved = run.toSaved();
    const apart = this.#storeApart(id, saved);
    const wonSince = progress.won - (own?.save.progress?.won ?? 0);
    const save = {
      run: apart ? { ...saved, finished: [] } : { ...saved },
      progress,
      savedAt: stampAfter(own?.save.savedAt),
      wins: (own ? winsOf(own.save) : 0) + Math.max(0, wonSince),
      replaces: this.#replaces,
      apart,
    };
    profile.add('save', id, save, wonSince === 0);
    this.#adopt(id, profile.get('save', id)!);
    if (!apart && own?.id === id && own.save.apart && profile.isStored('save', id))
      profile.remove('finished', id);
  }

  /** Makes what is saved from now on replace the runs that are in the slot, unless they win another level. */
  startOver(): void {
    const replaces: Save['replaces'] = {};
    for (const [, { run, progress }] of this.#profile.all('save', this.#name))
      if (run.id) replaces[run.id] = Math.max(replaces[run.id] ?? 0, progress?.won ?? 0);
    this.#replaces = replaces;
  }

  /** Stores that the run is over. */
  clear(): void {
    this.startOver();
    this.save(NO_RUN);
  }

  /** Returns how many finished levels are stored apart, if any. */
  #storeApart(id: string, { id: run, finished = [] }: ReturnType<Saveable['toSaved']>): number | undefined {
    if (!run || finished.length < LEAST_LEVELS_APART) return undefined;
    const name = `${id} ${run} ${finished.length}`;
    if (name !== this.#apart) this.#profile.choose('finished', id, { id: run, finished });
    this.#apart = name;
    return this.#profile.isStored('finished', id) ? finished.length : undefined;
  }

  #isOwn(id: string, save: Save | undefined): boolean {
    return id === this.#own?.id && JSON.stringify(save) === JSON.stringify(this.#own.save);
  }

  #adopt(id: string, save: Save): void {
    this.#profile.store.note(`save:${this.#name}`, id);
    this.#own = { id, save };
  }

  /** The save with most progress that no other has replaced. A tab whose own was replaced stays with it. */
  #furthest() {
    const profile = this.#profile;
    const saves = profile.all('save', this.#name).flatMap(([id, save]) => {
      try {
        const run = save.run.over ? undefined : this.#revive(wholeSave(profile, id, save)?.run);
        return [{ id, save, run, progress: run?.progress ?? NO_PROGRESS }];
      } catch {
        return [];
      }
    });
    const isReplaced = ({ run, progress }: Save) =>
      saves.some(({ save }) => (save.replaces[run.id ?? ''] ?? -1) >= (progress?.won ?? 0));
    const ownId = this.#own?.id ?? profile.store.recall(`save:${this.#name}`);
    const own = saves.find(({ id }) => id === ownId);
    if (own && isReplaced(own.save)) return own;
    return saves
      .filter(({ save }) => !isReplaced(save))
      .sort((a, b) => compareProgress(b.progress, a.progress) || Number(b === own) - Number(a === own))
      .at(0);
  }
}
