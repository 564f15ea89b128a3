/** A seeded generator of random integers. It uses only 32-bit arithmetic, so every JavaScript engine agrees. */
export class Rng {
  // Two words of state, so that different seeds practically never share a sequence.
  #counter = 0x1988;
  #key = 0x2b1d;

  constructor(seed: string) {
    for (let index = 0; index < seed.length; index++) {
      this.#counter = scramble(this.#counter + seed.charCodeAt(index));
      this.#key = scramble(this.#key + this.#counter);
    }
  }

  /** From 0 up to, but not including, `bound`. */
  below(bound: number): number {
    this.#counter = (this.#counter + 0x9e3779b9) | 0;
    return (scramble(scramble(this.#counter) ^ this.#key) >>> 0) % bound;
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** A random item. `items` must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result: Item[] = [];
    for (const item of items) result.splice(this.below(result.length + 1), 0, item);
    return result;
  }
}

/** Maps 32-bit numbers one to one, so that each bit of the result depends on all of the input. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
