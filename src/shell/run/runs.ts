import * as v from 'valibot';
import { randomName } from '../ids.ts';
import { compareProgress } from '../storage/progress.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import type { Store } from '../storage/store.ts';
import type { Run } from './run.ts';

/** The save slots of the current run and of the run to return to (`home`). They differ only during a visit. */
const Place = v.object({ slot: v.string(), home: v.string() });
type Place = v.InferOutput<typeof Place>;

const at = (slot: string): Place => ({ slot, home: slot });

export interface SlotNames {
  /** The slot of the run that starts on the page's own first level. */
  readonly own: string;
  /** The prefix of the slots of runs that the player starts on other levels. */
  readonly group: string;
  /** Further slots that may hold a run. */
  readonly others?: () => string[];
}

/** All the runs of one game. Each has its own save slot, so that opening another level never overwrites a run. */
export class Runs<GameRun extends Run> {
  readonly #store: Store;
  readonly #names: SlotNames;
  readonly #revive: (stored: unknown) => GameRun;
  readonly #signal: AbortSignal;
  readonly #slots = new Map<string, SaveSlot<GameRun>>();
  #place: Place;
  /** Where the player last played, which is where a reload comes back to. */
  #played: Place;

  /** `revive` throws on a damaged save. */
  constructor(store: Store, names: SlotNames, revive: (stored: unknown) => GameRun, signal: AbortSignal) {
    this.#store = store;
    this.#names = names;
    this.#revive = revive;
    this.#signal = signal;
    this.#place = this.#played = store.kept(`place:${names.own}`, Place) ?? at(names.own);
  }

  /** Where the run in play is saved. */
  get slot(): SaveSlot<GameRun> {
    return this.#slotOf(this.#place.slot);
  }

  /** Whether this is a visit: a won level played again for its stars, while the main run waits in its own slot. */
  get visiting(): boolean {
    return this.#place.slot !== this.#place.home;
  }

  /** The run to resume on load. One that was `carried` by a moved element keeps its slot. */
  resume(carried?: GameRun): GameRun | undefined {
    const place = carried && (this.#store.memory.get('place') as Place | undefined);
    const run = this.#enter(place ?? this.#played);
    if (carried) return carried;
    return run ?? (this.#place.slot === this.#names.own ? undefined : this.goHome());
  }

  /** Keeps a run in memory as the player leaves it, so that it can be resumed even without storage. */
  leave(run: GameRun): void {
    const { slot } = this.#place;
    const worthKeeping = run.progress.moves > 0 || slot === this.#names.own;
    if (worthKeeping && run.resumable && !this.visiting) this.#store.memory.set(`run:${slot}`, run.toSaved());
  }

  /** The resumable runs, by the level that they would resume on. Of several, the one with most progress wins. */
  waiting(current: GameRun | undefined, lastLevel: number): Map<number, { slot: string; run: GameRun }> {
    const { own, group, others } = this.#names;
    const stored = this.#store.keys(`save:${group}~`).map((key) => key.split(':')[1]!);
    const left = [...this.#store.memory.keys()].filter((key) => key.startsWith(`run:${group}~`));
    const slots = [
      own,
      this.#place.home,
      ...stored,
      ...left.map((key) => key.slice(4)),
      ...(others?.() ?? []),
    ];
    const runs = [...new Set(slots)].flatMap((slot) => {
      const run = (slot === this.#place.slot && current) || this.#furthest(slot, this.#slotOf(slot).peek());
      return run && !run.ended ? [{ slot, run }] : [];
    });
    runs.sort((first, second) => compareProgress(first.run.progress, second.run.progress));
    const levelOf = ({ level, state }: GameRun) => level.number + Number(state.status === 'won');
    return new Map(runs.map((entry) => [Math.min(levelOf(entry.run), lastLevel), entry]));
  }

  /** Makes this slot the current one, and returns its run. */
  switchTo(slot: string): GameRun | undefined {
    const run = this.#enter(at(slot));
    if (run?.progress.moves) this.remember();
    return run;
  }

  /** Goes back to the run that was played last. */
  goHome(): GameRun | undefined {
    return this.switchTo(this.#played.home) ?? this.switchTo(this.#names.own);
  }

  /** Switches to a new, empty slot. */
  startAnother(): undefined {
    this.#enter(at(`${this.#names.group}~${randomName(8)}`));
  }

  /** Switches to the one slot that all visits share. */
  startVisit(): undefined {
    this.#enter({ slot: `${this.#names.own}-visit`, home: this.#played.home });
    this.slot.startOver();
  }

  /** Makes a reload resume the current run. Until this is called, it resumes the one played before. */
  remember(): void {
    const place = this.#place;
    if (place.slot === this.#played.slot && place.home === this.#played.home) return;
    this.#played = place;
    this.#store.keep(`place:${this.#names.own}`, Place, place);
  }

  #enter(place: Place): GameRun | undefined {
    const { memory } = this.#store;
    memory.set('place', (this.#place = place));
    const run = this.#furthest(place.slot, this.slot.load()?.run);
    memory.delete(`run:${place.slot}`);
    return run;
  }

  #slotOf(name: string): SaveSlot<GameRun> {
    const slot = this.#slots.get(name) ?? new SaveSlot(this.#store, name, this.#revive, this.#signal);
    this.#slots.set(name, slot);
    return slot;
  }

  /** Whichever has more progress: the stored run, or the one that `leave` kept in memory for this slot. */
  #furthest(slot: string, stored: GameRun | undefined): GameRun | undefined {
    const left = this.#store.memory.get(`run:${slot}`);
    try {
      const run = left && this.#revive(left);
      return run && (!stored || compareProgress(run.progress, stored.progress) > 0) ? run : stored;
    } catch {
      return stored;
    }
  }
}
