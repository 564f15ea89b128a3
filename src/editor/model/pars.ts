import * as v from 'valibot';
import { MAX_PACK_LEVELS } from '../../core/limits.ts';
import { fingerprint } from '../../shell/ids.ts';
import type { Store } from '../../shell/storage/store.ts';
import type { EditableLevel, EditorMode } from '../../stage/editor-mode.ts';

/** Enough for the largest pack, plus earlier versions of its boards. */
const MOST_BOARDS = 4 * MAX_PACK_LEVELS;
const NO_WIN = 0;
const STORED_PARS = v.object({
  pars: v.array(v.tuple([v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0))])),
});

/** A level without the headers that make no difference to the solver. */
export function boardOf(level: EditableLevel): EditableLevel {
  return { ...level, title: undefined, author: undefined, tip: undefined, hint: undefined, par: undefined };
}

/**
 * Caches the solver's par for each board that it has seen. A draft holds only pars set by the author. These
 * are filled in on saving, sharing or playing, so they are never stale and stay out of the undo history.
 */
export class Pars {
  readonly #store: Store;
  readonly #key: string;
  readonly #mode: EditorMode;
  /** Keyed by the board's fingerprint, the most recently used last. */
  #pars = new Map<string, number>();
  readonly #names = new WeakMap<EditableLevel, string>();

  constructor(store: Store, modeName: string, mode: EditorMode) {
    this.#store = store;
    this.#key = `pars:${modeName}`;
    this.#mode = mode;
    this.load();
  }

  /** Merges in the pars stored by earlier visits and other tabs. */
  load(): void {
    this.#pars = new Map([...(this.#store.read(this.#key, STORED_PARS)?.pars ?? []), ...this.#pars]);
  }

  /** Stores the pars, evicting the least recently used. Those of `levels` count as just used. */
  save(levels: readonly EditableLevel[]): void {
    if (this.#pars.size === 0) return;
    for (const level of levels) if (this.#of(level) !== undefined) this.note(level, this.#of(level));
    if (this.#store.isWritable(this.#key, STORED_PARS))
      this.#store.write(this.#key, { pars: [...this.#pars].slice(-MOST_BOARDS) });
  }

  /** Notes the length of the solver's win within the move limit, or that it found none. */
  note(level: EditableLevel, moves = NO_WIN): void {
    const name = this.#nameOf(level);
    this.#pars.delete(name);
    this.#pars.set(name, moves);
  }

  /** Whether the solver has tried this board, and found no win. */
  foundNoWin(level: EditableLevel): boolean {
    return this.#of(level) === NO_WIN;
  }

  /** The level with the solver's par, unless it has its own. */
  readonly fill = (level: EditableLevel): EditableLevel => {
    const par = level.par ?? this.#of(level);
    return par ? { ...level, par } : level;
  };

  /**
   * Wraps the mode so that a par read from a file is dropped when its board is edited, since it may be an old
   * solver result. It is kept if the solver's result for the original board differs: then the author chose it.
   */
  droppingStale(): EditorMode {
    const mode = this.#mode;
    const { resizing } = mode;
    const drop = (before: EditableLevel, after: EditableLevel) => {
      const { par, parReadWith } = after;
      const stale = after !== before && parReadWith && (this.#of(parReadWith) ?? par) === par;
      return stale ? { ...after, par: undefined, parReadWith: undefined } : after;
    };
    const mark = (level: EditableLevel) =>
      level.par && mode.lacks(level).length === 0 ? { ...level, parReadWith: level } : level;
    return {
      ...mode,
      read: (file) => mode.read(file).map(mark),
      paint: (level, squares, brush) => drop(level, mode.paint(level, squares, brush)),
      resizing: resizing && {
        ...resizing,
        resize: (level, size) => drop(level, resizing.resize(level, size)),
      },
    };
  }

  #of(level: EditableLevel): number | undefined {
    return this.#pars.size > 0 ? this.#pars.get(this.#nameOf(level)) : undefined;
  }

  #nameOf(level: EditableLevel): string {
    const name = this.#names.get(level) ?? fingerprint(this.#mode.write([boardOf(level)]));
    this.#names.set(level, name);
    return name;
  }
}
