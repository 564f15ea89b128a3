import type { Course } from '../../replay/recording.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { Host } from '../driver.ts';
import { compareProgress } from '../storage/progress.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { reviveInPack, slotOfPack, tableOfPack, type Pack } from '../turn/pack-saves.ts';
import type { TurnRun } from '../turn/run.ts';

/** Tells one run of a pack from another: the level that a page began it on, or a random name if the player did. */
export type RunKey = number | string;

/** The runs of one pack. Each has a save slot of its own, so that a look at another level ends none. */
export class PackRuns {
  readonly pack: Pack;
  readonly #game: TurnGame;
  readonly #host: Host;
  readonly #moveLimit: Course['moveLimit'];
  readonly #table: string;
  /** The runs that this widget has left, as they would be stored, by slot. They last even without storage. */
  readonly #left: Map<string, object>;

  constructor(
    game: TurnGame,
    host: Host,
    pack: Pack,
    moveLimit: Course['moveLimit'],
    left: Map<string, object>,
  ) {
    this.pack = pack;
    this.#game = game;
    this.#host = host;
    this.#moveLimit = moveLimit;
    this.#table = tableOfPack(game.mode, pack.name, moveLimit);
    this.#left = left;
  }

  slotOf(key: RunKey): string {
    if (typeof key === 'string') return `${this.#table}~${key}`;
    return slotOfPack(this.#game.mode, this.pack.name, { moveLimit: this.#moveLimit, firstLevel: key });
  }

  leave(key: RunKey, run: TurnRun): void {
    if (run.progress.moves > 0) this.#left.set(this.slotOf(key), run.toSaved());
  }

  /** Gives the run to go on with, which is then no longer one that was left. */
  take(key: RunKey, stored: TurnRun | undefined): TurnRun | undefined {
    const run = this.#furthest(key, stored);
    this.#left.delete(this.slotOf(key));
    return run;
  }

  /** The further of a stored run and the one that this widget left in its slot. */
  #furthest(key: RunKey, stored: TurnRun | undefined): TurnRun | undefined {
    const left = this.#left.get(this.slotOf(key));
    try {
      const run = left && this.#revive(left);
      return run && (!stored || compareProgress(run.progress, stored.progress) > 0) ? run : stored;
    } catch {
      return stored;
    }
  }

  /** For each level, the furthest run that can go on from it. */
  waiting(): Map<number, { key: RunKey; run: TurnRun }> {
    const runs = this.#keys().flatMap((key) => {
      const run = this.#furthest(key, SaveSlot.peek(this.#host.store, this.slotOf(key), this.#revive));
      if (!run || run.ended || run.progress.moves === 0) return [];
      const level = run.level.number + Number(run.state.status === 'won');
      return [[level, { key, run }] as const];
    });
    return new Map(
      runs.sort(([, first], [, second]) => compareProgress(first.run.progress, second.run.progress)),
    );
  }

  /** Deletes every run and score. */
  forget(): void {
    const { store, scores } = this.#host;
    for (const slot of this.#keys().map((key) => this.slotOf(key))) {
      this.#left.delete(slot);
      for (const key of store.keys(`save:${slot}:`)) store.remove(key);
    }
    scores.clear(this.#table);
  }

  readonly #revive = (stored: unknown): TurnRun => reviveInPack(this.#game.rules, this.pack.levels, stored);

  #keys(): RunKey[] {
    const stored = this.#host.store.keys('save:').map((key) => key.split(':')[1]!);
    const slots = new Set([...stored, ...this.#left.keys()]);
    const prefix = this.slotOf('');
    const named = [...slots]
      .filter((slot) => slot.startsWith(prefix))
      .map((slot) => slot.slice(prefix.length));
    const numbered = this.pack.levels
      .map((_, index) => index + 1)
      .filter((key) => slots.has(this.slotOf(key)));
    return [...numbered, ...named];
  }
}
