import * as v from 'valibot';
import { INPUT } from '../../core/inputs.ts';
import type { GameOption, TickGame } from '../../stage/tick-game.ts';
import type { Store } from '../storage/store.ts';

const Stored = v.object({ on: v.array(v.string()) });

/** Which of a game's options the player has turned on. */
export class Options {
  readonly #all: readonly GameOption[];
  readonly #store: Store;
  readonly #key: string;
  readonly #on: Set<string>;

  constructor({ mode, options }: TickGame, store: Store) {
    this.#all = options;
    this.#store = store;
    this.#key = `options:${mode}`;
    this.#on = new Set(store.read(this.#key, Stored)?.on);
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
    this.#store.replace(this.#key, Stored, { on: [...this.#on] });
  }

  /** Sets the generator's options to those of a saved or replayed level, without storing them. */
  follow(forLevels: readonly string[]): void {
    for (const name of this.forLevels) this.#on.delete(name);
    for (const name of forLevels) this.#on.add(name);
  }
}
