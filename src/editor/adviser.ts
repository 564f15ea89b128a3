import type { EditableLevel, EditorMode } from '../stage/editor-mode.ts';
import { assess } from './assess.ts';
import { boardOf } from './model/pars.ts';
import type { Verdict } from './model/verdict.ts';

/** Debounce: the solver starts this long after the last edit. */
const REST_MS = 200;

/** Keeps the solver's verdict up to date with the level. */
export class Adviser {
  /** Undefined while the solver is running, and if the level is unfinished or the mode has no solver. */
  verdict: Verdict | undefined;
  /** The last win found, or the generator's. It often still works after an edit, even if the solver gives up. */
  knownWin: string | undefined;

  readonly #mode: EditorMode;
  readonly #concluded: (level: EditableLevel, verdict: Verdict) => void;
  #asked: string | undefined;
  #search = new AbortController();
  #timer = 0;

  constructor(mode: EditorMode, concluded: (level: EditableLevel, verdict: Verdict) => void) {
    this.#mode = mode;
    this.#concluded = concluded;
  }

  consider(named: EditableLevel): void {
    const level = boardOf(named);
    const text = this.#mode.write([level]);
    if (text === this.#asked) return;
    this.#asked = text;
    this.verdict = undefined;
    clearTimeout(this.#timer);
    this.#search.abort();
    if (!this.#mode.search || this.#mode.lacks(level).length > 0) return;

    const { signal } = (this.#search = new AbortController());
    const conclude = (verdict: Verdict) => {
      if (signal.aborted) return;
      this.verdict = verdict;
      this.knownWin = verdict.win?.actions ?? this.knownWin;
      this.#concluded(level, verdict);
    };
    this.#timer = window.setTimeout(() => {
      assess(this.#mode, level, signal, this.knownWin, conclude).then(conclude, () => undefined);
    }, REST_MS);
  }
}
