import { randomName } from '../ids.ts';
import type { GameNames } from '../storage/names.ts';
import type { Profile } from '../storage/profile.ts';
import { compareProgress } from '../storage/progress.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import type { Run } from './run.ts';

/** The save slots of the current run and of the run to return to (`home`). They differ only during a visit. */
export interface Place {
  readonly slot: string;
  readonly home: string;
}

const at = (slot: string): Place => ({ slot, home: slot });
const isSame = (first: Place, second: Place) => first.slot === second.slot && first.home === second.home;

interface SlotNames extends GameNames {
  /** Further slots that may hold a run. */
  readonly others?: () => string[];
}

/** All the runs of one game. Each has its own save slot, so that opening another level never overwrites a run. */
export class Runs<GameRun extends Run> {
  place: Place;
  readonly #profile: Profile;
  readonly #names: SlotNames;
  readonly #revive: (stored: unknown) => GameRun;
  readonly #signal: AbortSignal;
  readonly #slots = new Map<string, SaveSlot<GameRun>>();
  /** Where the player last played, which is where a reload comes back to. */
  #played: Place;
  /** The page's own run, if it was left before it had anything to save. */
  #unplayed: GameRun | undefined;

  /** `revive` throws on a damaged save. */
  constructor(profile: Profile, names: SlotNames, revive: (stored: unknown) => GameRun, signal: AbortSignal) {
    this.#profile = profile;
    this.#names = names;
    this.#revive = revive;
    this.#signal = signal;
    this.place = this.#played = profile.get('place', names.own) ?? at(names.own);
  }

  /** Where the run in play is saved. */
  get slot(): SaveSlot<GameRun> {
    return this.#slotOf(this.place.slot);
  }

  /** Whether this is a visit: a won level played again for its stars, while the main run waits in its own slot. */
  get visiting(): boolean {
    return this.place.slot !== this.place.home;
  }

  /** Whether the run in play is the one that the next load resumes. */
  get isResumed(): boolean {
    const stored = this.#profile.get('place', this.#names.own) ?? at(this.#names.own);
    return isSame(this.place, stored) && !this.slot.isBehind;
  }

  /** The run to resume on load. */
  resume(): GameRun | undefined {
    return this.enter(this.#played) ?? (this.place.slot === this.#names.own ? undefined : this.goHome());
  }

  /** Makes this place the current one, and returns its run. */
  enter(place: Place): GameRun | undefined {
    this.place = place;
    return this.slot.load() ?? this.#unplayedIn(place.slot);
  }

  /** What to open instead, if another tab or device has played on. Only an `untouched` run is left for another slot. */
  catchUp(untouched: boolean): { readonly run: GameRun | undefined } | undefined {
    const stored = this.#profile.get('place', this.#names.own);
    if (untouched && stored && !isSame(stored, this.#played)) {
      this.#played = stored;
      return { run: this.resume() };
    }
    return this.slot.isBehind ? { run: this.slot.load() } : undefined;
  }

  /** Call as the player leaves a run, so that the page's own stays on the map. */
  leave(run: GameRun): void {
    if (this.place.slot === this.#names.own)
      this.#unplayed = run.resumable && run.progress.moves === 0 ? run : undefined;
  }

  /** The resumable runs, by the level that they would resume on. Of several, the one with most progress wins. */
  waiting(current: GameRun | undefined, lastLevel: number): Map<number, { slot: string; run: GameRun }> {
    const { own, group, others } = this.#names;
    const started = this.#profile.ids('save', `${group}~`).map((id) => id.split(':')[0]!);
    const runs = [...new Set([own, this.place.home, ...started, ...(others?.() ?? [])])].flatMap((slot) => {
      const run =
        (slot === this.place.slot && current) || (this.#slotOf(slot).peek() ?? this.#unplayedIn(slot));
      return run && !run.ended ? [{ slot, run }] : [];
    });
    runs.sort((first, second) => compareProgress(first.run.progress, second.run.progress));
    const levelOf = ({ level, state }: GameRun) => level.number + Number(state.status === 'won');
    return new Map(runs.map((entry) => [Math.min(levelOf(entry.run), lastLevel), entry]));
  }

  /** Makes this slot the current one, and returns its run. */
  switchTo(slot: string): GameRun | undefined {
    const run = this.enter(at(slot));
    if (run?.progress.moves) this.remember();
    return run;
  }

  /** Goes back to the run that was played last. */
  goHome(): GameRun | undefined {
    return this.switchTo(this.#played.home) ?? this.switchTo(this.#names.own);
  }

  /** Switches to a new, empty slot. */
  startAnother(): undefined {
    this.enter(at(`${this.#names.group}~${randomName(8)}`));
  }

  /** Switches to the one slot that all visits share. */
  startVisit(): undefined {
    this.enter({ slot: `${this.#names.own}-visit`, home: this.#played.home });
    this.slot.startOver();
  }

  /** Makes a reload resume the current run. Until this is called, it resumes the one played before. */
  remember(): void {
    if (isSame(this.place, this.#played)) return;
    this.#played = this.place;
    this.#profile.choose('place', this.#names.own, this.place, true);
  }

  #unplayedIn(slot: string): GameRun | undefined {
    return slot === this.#names.own ? this.#unplayed : undefined;
  }

  #slotOf(name: string): SaveSlot<GameRun> {
    const slot = this.#slots.get(name) ?? new SaveSlot(this.#profile, name, this.#revive, this.#signal);
    this.#slots.set(name, slot);
    return slot;
  }
}
