import type { EditableLevel } from '../mode.ts';

const MOST_UNDOS = 500;

/** The file at one moment. */
export interface Version {
  readonly levels: readonly EditableLevel[];
  /** The level that is being worked on. */
  readonly index: number;
  /** Whether it holds work by hand, which exists nowhere else. */
  readonly edited: boolean;
}

interface Step {
  readonly version: Version;
  /** Whether the next version threw a whole level away. */
  readonly displaced: boolean;
}

/** The file being edited, with undo and redo. */
export class Draft {
  #version: Version;
  #past: Step[];
  #future: Step[] = [];
  /** The gesture that made the last step, and the redos that it cost. */
  #open: { gesture: unknown; future: Step[] } | undefined;

  constructor(version: Version, displaced: readonly Version[] = []) {
    this.#version = version;
    this.#past = displaced.map((earlier) => ({ version: earlier, displaced: true }));
  }

  get version(): Version {
    return this.#version;
  }

  get level(): EditableLevel {
    return this.#version.levels[this.#version.index]!;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Work by hand that something else has replaced, oldest first: the undos worth keeping over a reload. */
  get displaced(): Version[] {
    return this.#past.filter((step) => step.displaced && step.version.edited).map((step) => step.version);
  }

  /** Changes that follow one another with the same `gesture` are one undo step. */
  change(version: Version, { gesture, displaced = false }: { gesture?: unknown; displaced?: boolean }): void {
    if (gesture === undefined || gesture !== this.#open?.gesture) {
      this.#past.push({ version: this.#version, displaced });
      if (this.#past.length > MOST_UNDOS) {
        const oldestPlain = this.#past.findIndex((step) => !step.displaced);
        this.#past.splice(Math.max(0, oldestPlain), 1);
      }
      this.#open = { gesture, future: this.#future };
      this.#future = [];
    }
    this.#version = version;
  }

  edit(level: EditableLevel, gesture?: unknown): void {
    const { levels, index } = this.#version;
    if (level !== this.level)
      this.change({ levels: levels.with(index, level), index, edited: true }, { gesture });
  }

  /** Takes a gesture back as if it had never been made. */
  cancel(gesture: unknown): void {
    if (!this.#open || this.#open.gesture !== gesture) return;
    this.#version = this.#past.pop()!.version;
    this.#future = this.#open.future;
    this.#open = undefined;
  }

  replaceFile(levels: readonly EditableLevel[]): void {
    this.change({ levels, index: 0, edited: false }, { displaced: true });
  }

  replaceLevel(level: EditableLevel): void {
    const { levels, index } = this.#version;
    this.change({ levels: levels.with(index, level), index, edited: levels.length > 1 }, { displaced: true });
  }

  addLevel(level: EditableLevel): void {
    const { levels, index } = this.#version;
    this.change({ levels: levels.toSpliced(index + 1, 0, level), index: index + 1, edited: true }, {});
  }

  removeLevel(): void {
    const { index } = this.#version;
    const levels = this.#version.levels.toSpliced(index, 1);
    if (levels.length === 0) return;
    this.change({ levels, index: Math.min(index, levels.length - 1), edited: true }, { displaced: true });
  }

  /** Swaps the level with the one before or after it. */
  moveLevel(by: -1 | 1): void {
    const { levels, index } = this.#version;
    const other = levels[index + by];
    if (!other) return;
    const swapped = levels.with(index, other).with(index + by, this.level);
    this.change({ levels: swapped, index: index + by, edited: true }, {});
  }

  choose(index: number): void {
    if (this.#version.levels[index]) this.#version = { ...this.#version, index };
    this.#open = undefined;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ version: this.#version, displaced: step.displaced });
    this.#version = step.version;
    this.#open = undefined;
  }
}
