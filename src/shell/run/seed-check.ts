import type { LevelText } from '../../core/rules.ts';
import { evidentOrigin } from '../../replay/origin.ts';
import type { Recording } from '../../replay/recording.ts';
import { nextTask } from '../slices.ts';

/** How many levels past the one on show are checked. The rest of a long run may never be watched. */
const LOOK_AHEAD = 10;
/** How long a replay waits for further levels to be checked before it is shown. */
const PATIENCE_MS = 700;

/** This version's generator, bound to a run's seed and settings. */
interface LevelGenerator {
  readonly version: number;
  generate(level: number): LevelText | Promise<LevelText>;
}

/** Regenerates a replay's levels while it is watched, to check that they really come from its seed. */
export class SeedCheck {
  readonly #changed: () => void;
  readonly #levels: readonly LevelText[];
  readonly #firstLevel: number;
  /** Undefined if there is no seed to check, or once a level has proved not to be the seed's. */
  #generator: LevelGenerator | undefined;
  /** How many levels, from the first, have been verified, and how many should be. */
  #proven = 0;
  #wanted = 0;
  #checking = false;

  /** Resolves once the first level is checked, and as many more as fit in `PATIENCE_MS`: usually all. */
  static async begin(
    changed: () => void,
    recording: Recording,
    levels: readonly LevelText[],
    generator: LevelGenerator | undefined,
  ): Promise<SeedCheck> {
    const check = new SeedCheck(changed, levels, recording.firstLevel);
    if (!evidentOrigin(recording, generator?.version)) check.#generator = generator;
    const end = performance.now() + PATIENCE_MS;
    do await check.#checkNext();
    while (check.#generator && check.#proven < levels.length && performance.now() < end);
    return check;
  }

  private constructor(changed: () => void, levels: readonly LevelText[], firstLevel: number) {
    this.#changed = changed;
    this.#levels = levels;
    this.#firstLevel = firstLevel;
  }

  /** Whether this level and all before it are verified. The earlier ones matter because the score includes them. */
  holdsUpTo(level: number): boolean {
    return this.#generator !== undefined && level - this.#firstLevel < this.#proven;
  }

  /** Whether this one level matches what the seed generates. */
  async matches(level: number): Promise<boolean> {
    if (this.holdsUpTo(level)) return true;
    return (await this.#generator?.generate(level))?.text === this.#levels[level - this.#firstLevel]!.text;
  }

  /** Checks on to this level and a little beyond. Rejects when the generator's signal aborts. */
  async follow(level: number): Promise<void> {
    this.#wanted = Math.min(level - this.#firstLevel + 1 + LOOK_AHEAD, this.#levels.length);
    if (this.#checking) return;
    this.#checking = true;
    while (this.#generator && this.#proven < this.#wanted) {
      await this.#checkNext();
      this.#changed();
    }
    this.#checking = false;
  }

  async #checkNext(): Promise<void> {
    // A quick search never yields to the event loop, so hundreds in a row would freeze the page.
    await nextTask();
    if (await this.matches(this.#firstLevel + this.#proven)) this.#proven++;
    else this.#generator = undefined;
  }
}
