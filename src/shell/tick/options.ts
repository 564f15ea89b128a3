import { INPUT } from '../../core/inputs.ts';
import type { GameOption, TickGame } from '../../stage/tick-game.ts';
import type { Profile } from '../storage/profile.ts';

/** Which of a game's options the player has turned on. */
export class Options {
  readonly #all: readonly GameOption[];
  readonly #profile: Profile;
  readonly #mode: string;
  #on = new Set<string>();
  #chosenAt: number | undefined;

  constructor({ mode, options }: TickGame, profile: Profile) {
    this.#all = options;
    this.#profile = profile;
    this.#mode = mode;
    this.load();
  }

  /** Takes up a choice that was made elsewhere. Returns whether that changes the levels. */
  load(): boolean {
    const { on, chosenAt } = this.#profile.get('options', this.#mode) ?? {};
    if (!on || chosenAt === this.#chosenAt) return false;
    const before = String(this.forLevels);
    this.#on = new Set(on);
    this.#chosenAt = chosenAt;
    return String(this.forLevels) !== before;
  }

  /** The enabled options that are passed to the generator. */
  get forLevels(): string[] {
    return this.#all.flatMap(({ name, input }) => (!input && this.has(name) ? [name] : []));
  }

  /** The input bits that enabled options hold down. */
  get input(): number {
    return this.#all.reduce(
      (bits, { name, input }) => (input && this.has(name) ? bits | INPUT[input] : bits),
      0,
    );
  }

  has(name: string): boolean {
    return this.#on.has(name);
  }

  changesLevels(name: string): boolean {
    return this.#all.some((option) => option.name === name && !option.input);
  }

  toggle(name: string): void {
    if (!this.#on.delete(name)) this.#on.add(name);
    this.#profile.choose('options', this.#mode, { on: [...this.#on] });
    this.load();
  }

  /** Sets the generator's options to those of a saved or replayed level, without storing them. */
  follow(forLevels: readonly string[]): void {
    for (const name of this.forLevels) this.#on.delete(name);
    for (const name of forLevels) this.#on.add(name);
  }
}
