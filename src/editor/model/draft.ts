import type { EditableLevel } from '../../stage/editor-mode.ts';
import type { TypedText } from './typed-text.ts';

const MOST_UNDOS = 500;

/** The file at one moment. */
export interface Version {
  readonly levels: readonly EditableLevel[];
  /** The level that is being worked on. */
  readonly index: number;
  /** Whether it has been edited by hand, and so could not be recovered from a file or the generator. */
  readonly edited: boolean;
  readonly typed?: TypedText;
}

interface Step {
  readonly version: Version;
  /** Whether the next version threw work away: a level, a part of the board, or typed text. */
  readonly displaced: boolean;
}

interface ChangeOptions {
  /** Changes that follow one another with the same gesture are one undo step. */
  readonly gesture?: unknown;
  readonly displaced?: boolean;
}

const displacedStep = (version: Version): Step => ({ version, displaced: true });

/** The file being edited, with undo and redo. */
export class Draft {
  #version: Version;
  #past: Step[];
  #future: Step[] = [];
  /** The gesture that made the last step, and the history as it was before. */
  #open: { gesture: unknown; version: Version; past: Step[]; future: Step[] } | undefined;

  constructor(version: Version, displaced: readonly Version[] = []) {
    this.#version = version;
    this.#past = displaced.map(displacedStep);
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

  /** Hand-edited versions that were replaced or undone, oldest first. Only this much of Undo survives a reload. */
  get displaced(): Version[] {
    const replaced = this.#past.filter((step) => step.displaced && step.version.edited);
    return [...replaced.map((step) => step.version), ...this.#undoneWork()];
  }

  change(version: Version, { gesture, displaced = false }: ChangeOptions): void {
    if (gesture === undefined || gesture !== this.#open?.gesture) {
      this.#open = { gesture, version: this.#version, past: this.#past, future: this.#future };
      // A new change clears Redo, so move any work that only Redo could reach to the oldest end of Undo.
      this.#past = [...this.#undoneWork().map(displacedStep), ...this.#past];
      this.#future = [];
    } else this.#past.pop();
    const before = this.#open.version;
    const dropsText = before.typed?.holdsMore === true && before.typed.first !== version.typed?.first;
    this.#past.push({ version: before, displaced: displaced || dropsText });
    if (this.#past.length > MOST_UNDOS) {
      const oldestPlain = this.#past.slice(0, -1).findIndex((step) => !step.displaced);
      this.#past.splice(Math.max(0, oldestPlain), 1);
    }
    this.#version = version;
  }

  edit(level: EditableLevel, options: ChangeOptions = {}): void {
    const { levels, index } = this.#version;
    if (level !== this.level)
      this.change({ levels: levels.with(index, level), index, edited: true }, options);
  }

  /** Takes a gesture back as if it had never been made. */
  cancel(gesture: unknown): void {
    if (!this.#open || this.#open.gesture !== gesture) return;
    this.#version = this.#open.version;
    this.#past = this.#open.past;
    this.#future = this.#open.future;
    this.#open = undefined;
  }

  /** Adds versions from another tab to the undo history. */
  adopt(versions: readonly Version[]): void {
    if (versions.length === 0) return;
    this.#past.push(...versions.map(displacedStep));
    this.#open = undefined;
  }

  /** Goes back to the last levels that could be read. */
  discardText(): void {
    this.change({ ...this.#version, typed: undefined }, {});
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

  /** Work that only Redo can reach: the latest edited version of each undone draft, and of undone typed text. */
  #undoneWork(): Version[] {
    const future = this.#future;
    const nearestBreak = future.findLastIndex((step) => step.displaced);
    return future
      .filter(({ version }, at) => {
        const isLastState = at === 0 || future[at - 1]!.displaced;
        return isLastState && version.edited && (at <= nearestBreak || version.typed?.holdsMore);
      })
      .map((step) => step.version)
      .reverse();
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ version: this.#version, displaced: step.displaced });
    this.#version = step.version;
    this.#open = undefined;
  }
}
