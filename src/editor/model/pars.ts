import * as v from 'valibot';
import { MAX_PACK_LEVELS } from '../../core/limits.ts';
import { fingerprint } from '../../shell/ids.ts';
import type { Store } from '../../shell/storage/store.ts';
import type { EditableLevel, EditorMode } from '../../stage/editor-mode.ts';
import type { Verdict } from './verdict.ts';

/** Enough for the largest pack, plus earlier versions of its boards. */
const MOST_BOARDS = 4 * MAX_PACK_LEVELS;
const NO_WIN = 0;
/** `best` is the best that can be found, and `shortest` is proven. A par with neither may yet be bettered. */
const STANDING = v.nullish(v.picklist(['best', 'shortest']));
const STORED_PARS = v.object({
  pars: v.array(v.tuple([v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0)), STANDING])),
});

interface Par {
  readonly moves: number;
  readonly standing: v.InferOutput<typeof STANDING>;
}

/** A level without the headers that make no difference to the solver. */
export function boardOf(level: EditableLevel): EditableLevel {
  const none = undefined;
  return { ...level, date: none, title: none, author: none, tip: none, hint: none, par: none };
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
  #pars = new Map<string, Par>();
  readonly #names = new WeakMap<EditableLevel, string>();

  constructor(store: Store, modeName: string, mode: EditorMode) {
    this.#store = store;
    this.#key = `pars:${modeName}`;
    this.#mode = mode;
    this.load();
  }

  /** Merges in the pars stored by earlier visits and other tabs. */
  load(): void {
    const stored = this.#store.read(this.#key, STORED_PARS)?.pars ?? [];
    this.#pars = new Map([
      ...stored.map(([name, moves, standing]) => [name, { moves, standing }] as const),
      ...this.#pars,
    ]);
  }

  /** Stores the pars, evicting the least recently used. Those of `levels` count as just used. */
  save(levels: readonly EditableLevel[]): void {
    if (this.#pars.size === 0) return;
    for (const level of levels) this.#use(level, this.#of(level));
    const pars = Array.from(this.#pars, ([name, { moves, standing }]) => [name, moves, standing]);
    if (this.#store.isWritable(this.#key, STORED_PARS))
      this.#store.write(this.#key, { pars: pars.slice(-MOST_BOARDS) });
  }

  /** Notes the length of the solver's win within the move limit, or that it found none. */
  note(level: EditableLevel, { kind, win, review, provisional }: Verdict): void {
    if (provisional && this.#of(level)?.standing) return;
    const moves = kind === 'winnable' ? win!.moves : NO_WIN;
    this.#use(level, { moves, standing: provisional ? undefined : review ? 'shortest' : 'best' });
  }

  /** Whether the solver has tried this board, and found no win. */
  foundNoWin(level: EditableLevel): boolean {
    return this.#of(level)?.moves === NO_WIN;
  }

  /** Whether the search for this board's par has run to its end. */
  isSettled(level: EditableLevel): boolean {
    return !!this.#of(level)?.standing;
  }

  /** The level with the solver's par, unless it has its own and that is not proven to be out of reach. */
  readonly fill = (level: EditableLevel): EditableLevel => {
    const { moves = NO_WIN, standing } = this.#of(level) ?? {};
    const par = Math.max(level.par ?? moves, standing === 'shortest' ? moves : 0);
    return par ? { ...level, par } : level;
  };

  /** Wraps the mode so that a level's own par is dropped when its board is edited. */
  droppingStale(): EditorMode {
    const mode = this.#mode;
    const { resizing } = mode;
    const drop = (before: EditableLevel, after: EditableLevel) =>
      after === before || !after.par ? after : { ...after, par: undefined };
    return {
      ...mode,
      paint: (level, squares, brush) => drop(level, mode.paint(level, squares, brush)),
      resizing: resizing && {
        ...resizing,
        resize: (level, size) => drop(level, resizing.resize(level, size)),
      },
    };
  }

  /** The same for an edit of the text, where the line of a par stays behind as the board under it changes. */
  retyped(before: EditableLevel | undefined, after: EditableLevel): EditableLevel {
    if (!before || !after.par) return after;
    const layoutOf = (level: EditableLevel) => this.#nameOf({ ...level, moveLimit: null });
    const isStale =
      after.par === before.stalePar || (after.par === before.par && layoutOf(after) !== layoutOf(before));
    return isStale ? { ...after, par: undefined, stalePar: after.par } : after;
  }

  #use(level: EditableLevel, par: Par | undefined): void {
    const name = this.#nameOf(level);
    this.#pars.delete(name);
    if (par) this.#pars.set(name, par);
  }

  #of(level: EditableLevel): Par | undefined {
    return this.#pars.size > 0 ? this.#pars.get(this.#nameOf(level)) : undefined;
  }

  #nameOf(level: EditableLevel): string {
    const name = this.#names.get(level) ?? fingerprint(this.#mode.write([boardOf(level)]));
    this.#names.set(level, name);
    return name;
  }
}
