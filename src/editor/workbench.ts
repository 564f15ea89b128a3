import { LevelError, WrongMode } from '../core/level-error.ts';
import { MAX_FILE_BYTES } from '../core/limits.ts';
import { readFile } from '../core/read-file.ts';
import type { Difficulty } from '../core/search.ts';
import { runGenerator } from '../shell/searcher.ts';
import { nextTask } from '../shell/slices.ts';
import { Store } from '../shell/storage/store.ts';
import { Adviser } from './adviser.ts';
import { assess } from './assess.ts';
import type { Brush, EditableLevel, EditorMode } from '../stage/editor-mode.ts';
import { DraftStore, type Keeping } from './model/draft-store.ts';
import { Draft, type Version } from './model/draft.ts';
import { boardOf, Pars } from './model/pars.ts';
import type { Shape } from './model/stroke.ts';
import { readPassage, type TypedText } from './model/typed-text.ts';
import type { Verdict } from './model/verdict.ts';

const KEEP_AFTER_MS = 300;
const NOTICE_MS = 6000;
const UNDO_NOTE = 'Undo brings back what was here.';
const REWRITE_NOTE = 'The text is written anew, without comments or spare parts. Undo brings yours back.';

export type Tool = Shape | 'hand';
export type TextField = 'title' | 'author' | 'tip' | 'hint';

/** What is being typed in a number field. */
interface Entry {
  readonly field: string;
  text: string;
  /** The level when the typing began. */
  readonly base: EditableLevel;
}

/** The editor's state and operations, with no rendering. */
export class Workbench {
  readonly mode: EditorMode;
  readonly draft: Draft;
  readonly pars: Pars;
  readonly adviser: Adviser;
  brush: Brush;
  tool: Tool = 'pen';
  showsTrail = false;
  notice: { text: string; bad?: boolean } | undefined;
  keeping: Keeping = 'kept';

  readonly #store: DraftStore;
  #entry: Entry | undefined;
  #kept: Version;
  #keepTimer = 0;
  #generation = new AbortController();
  #parSearch = new AbortController();

  constructor(
    readonly modeName: string,
    plainMode: EditorMode,
    readonly redraw: () => void,
  ) {
    const store = new Store(() => localStorage);
    this.pars = new Pars(store, modeName, plainMode);
    const mode = (this.mode = this.pars.droppingStale());
    this.#store = new DraftStore(store, modeName, mode);
    this.draft = this.#store.load() ?? new Draft({ levels: [mode.blank()], index: 0, edited: false });
    this.#kept = this.draft.version;
    if (this.#store.unreadable) this.keeping = 'unreadable';
    this.brush = mode.brushes[0]!;
    this.adviser = new Adviser(mode, (level, verdict) => this.#note(level, verdict));
    this.adviser.consider(this.draft.level);
  }

  get text(): string {
    return this.#typedOnShow?.text ?? this.mode.write([this.draft.level]);
  }

  /** The error in the typed text. While there is one, the draft's levels are stale and must not be used or changed. */
  get textError(): LevelError | undefined {
    return this.draft.version.typed?.error;
  }

  get verdict(): Verdict | undefined {
    return this.textError ? undefined : this.adviser.verdict;
  }

  /** Whether leaving the page would lose work by hand. */
  get hasUnkeptWork(): boolean {
    return this.keeping !== 'kept' && (this.draft.version.edited || this.draft.displaced.length > 0);
  }

  /** The levels as they are saved, shared and played: with the solver's pars. */
  get levels(): EditableLevel[] {
    return this.draft.version.levels.map(this.pars.fill);
  }

  get file(): string {
    return this.mode.write(this.levels);
  }

  get lacks(): string[] {
    return this.mode.lacks(this.draft.level);
  }

  /** The first level whose par is still to be worked out. One with its own is checked only while it is on show. */
  get unsettled(): EditableLevel | undefined {
    const { mode, draft, pars } = this;
    if (!mode.search || this.textError) return undefined;
    return draft.version.levels.find(
      (level) =>
        (!level.par || level === draft.level) && !pars.isSettled(level) && mode.lacks(level).length === 0,
    );
  }

  /** Works out every par that is missing. It ends early if it is stopped. */
  async settlePars(note = ''): Promise<void> {
    const { signal } = this.#parSearch;
    for (let level = this.unsettled; level; level = this.unsettled) {
      if (note)
        this.tell(`Working out the par of level ${this.draft.version.levels.indexOf(level) + 1}. ${note}`);
      const verdict = await assess(this.mode, boardOf(level), signal, this.adviser.knownWin).catch(
        () => undefined,
      );
      if (!verdict) return;
      this.#note(level, verdict);
      await nextTask();
    }
  }

  stopSettling(): void {
    this.#parSearch.abort();
    this.#parSearch = new AbortController();
  }

  /** Makes a change, and brings everything else up to date. */
  apply(change: (draft: Draft) => void): void {
    const before = this.draft.version;
    const { notice } = this;
    change(this.draft);
    if (this.draft.version !== before) {
      this.#entry = undefined;
      if (this.notice === notice) this.notice = undefined;
      this.#generation.abort();
      this.adviser.consider(this.draft.level);
      clearTimeout(this.#keepTimer);
      this.#keepTimer = window.setTimeout(() => this.sync(), KEEP_AFTER_MS);
    }
    this.redraw();
  }

  /** Like `apply`, but refused while the text has an error, since the levels are then stale. */
  edit(change: (draft: Draft) => void): void {
    if (this.textError) {
      this.tell('The text has a mistake. Mend it or discard it first.', true);
      return;
    }
    const { typed } = this.draft.version;
    const { notice } = this;
    this.apply(change);
    if (typed?.holdsMore && !this.draft.version.typed) this.tell(REWRITE_NOTE);
    // Keep the notice up, or the rest of the stroke or word would clear it before it is read.
    else if (notice?.text === REWRITE_NOTE) this.notice = notice;
  }

  /** Shows a notice. A `bad` one stays until the next edit, and others time out. */
  tell(text: string, bad = false): void {
    const notice = (this.notice = { text, bad });
    if (!bad)
      setTimeout(() => this.notice === notice && this.apply(() => (this.notice = undefined)), NOTICE_MS);
    this.redraw();
  }

  pick(brush: Brush): void {
    this.brush = brush;
    if (this.tool === 'hand') this.tool = 'pen';
    this.redraw();
  }

  /** The last good board stays while the text has an error. */
  type(text: string): void {
    const { levels, index } = this.draft.version;
    const passage = { text, first: index, count: this.#typedOnShow?.count ?? 1 };
    const read = readPassage(this.mode, levels, passage);
    const retyped = read.levels.map((level, at) =>
      at >= index && at < index + passage.count ? this.pars.retyped(levels[at], level) : level,
    );
    const version = { ...read, levels: retyped, index, edited: true };
    this.apply((draft) => draft.change(version, { gesture: 'text' }));
  }

  discardText(): void {
    this.apply((draft) => draft.discardText());
    this.tell(`The text is discarded. ${UNDO_NOTE}`);
  }

  /** Refuses a name that would make the file unreadable, as `dimension = 4` does to a classic screen. */
  rename(field: TextField, name: string): void {
    const level = { ...this.draft.level, [field]: name };
    const { error } = readPassage(this.mode, [], {
      text: this.mode.write([level]),
      first: 0,
      count: 0,
    }).typed;
    if (error) this.tell(`With that ${field}, the file could not be read again.`, true);
    else this.edit((draft) => draft.edit(level, { gesture: field }));
  }

  /** What a number field shows while it is being typed in. */
  entryIn(field: string): string | undefined {
    return this.#entry?.field === field ? this.#entry.text : undefined;
  }

  /** Applies each keystroke to the level as it was before typing, so typing 20 does not first crop the board to 2. */
  enter(field: string, text: string, change: (base: EditableLevel) => EditableLevel): void {
    const entry = this.#entry?.field === field ? this.#entry : { field, text, base: this.draft.level };
    const level = change(entry.base);
    const [before, after] = [this.mode.sizeOf(entry.base), this.mode.sizeOf(level)];
    const displaced = after.width < before.width || after.height < before.height;
    this.edit((draft) => draft.edit(level, { gesture: entry, displaced }));
    if (!this.textError) this.#entry = Object.assign(entry, { text });
  }

  /** Ends typing. The field then shows the level's actual value, which differs if the typed one was out of range. */
  endEntry(): void {
    this.#entry = undefined;
    this.redraw();
  }

  /** Opens a file's text. If it has an error, it goes to the text area, where it can be fixed. */
  open(text: string, name: string): void {
    const { levels: old } = this.draft.version;
    const { levels, typed } = readPassage(this.mode, old, { text, first: 0, count: old.length });
    const { error } = typed;
    if (error) {
      const owner = error instanceof WrongMode && error.owner;
      if (!owner && error.code !== 'not-a-level' && text.length <= MAX_FILE_BYTES) {
        this.apply((draft) => draft.change({ levels, index: 0, edited: false, typed }, { displaced: true }));
      }
      const cause = owner ? `it is for ${owner}; choose that under Game, and open it there` : error.message;
      this.tell(`Cannot open ${name}: ${cause}.`, true);
    } else if (!this.textError && this.mode.write(levels.map(this.pars.fill)) === this.file)
      this.tell(`Opened ${name}.`);
    else {
      this.apply((draft) => draft.replaceFile(levels));
      const [warning] = levels.flatMap(({ warnings = [] }) => warnings);
      this.tell(`Opened ${name}${warning ? `, but note ${warning}` : ''}. ${UNDO_NOTE}`);
    }
  }

  async openFile(file: File): Promise<void> {
    try {
      this.open(await readFile(file), file.name);
    } catch (error) {
      const cause = error instanceof LevelError ? error.message : 'the browser could not read it';
      this.tell(`Cannot open ${file.name}: ${cause}.`, true);
    }
  }

  /** Replaces the level with a generated one. Any edit made meanwhile cancels it. */
  async generate(difficulty: Difficulty): Promise<void> {
    const { search, generate } = this.mode;
    if (!search) return;
    this.#generation.abort();
    const { signal } = (this.#generation = new AbortController());
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
    this.tell('Making a level...');
    try {
      const { text, solution } = await runGenerator({ search, generate }, { seed, difficulty }, signal);
      this.adviser.knownWin = solution;
      // It is there to be changed, which would leave the generator's par and hint untrue.
      const level = {
        ...this.mode.read(text)[0]!,
        par: undefined,
        hint: undefined,
        date: this.draft.level.date,
      };
      this.apply((draft) => draft.replaceLevel(level));
      this.tell(`Here is a new level. ${UNDO_NOTE}`);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** Saves the draft or, if it is unchanged, loads another tab's changes. Either way, Undo reaches both tabs' work. */
  sync(): void {
    const { draft } = this;
    const theirs = this.#store.changedElsewhere ? this.#store.load() : undefined;
    if (theirs) this.pars.load();
    if (this.#kept !== draft.version) {
      if (theirs) draft.adopt(this.#store.missingFrom(draft, [...theirs.displaced, theirs.version]));
      this.#keep();
    } else if (theirs) {
      this.apply(() => draft.change(theirs.version, { gesture: this.#store, displaced: true }));
      draft.adopt(this.#store.missingFrom(draft, theirs.displaced));
      this.#kept = theirs.version;
      this.tell(`The draft was changed in another tab. ${UNDO_NOTE}`);
    }
  }

  #note(level: EditableLevel, verdict: Verdict): void {
    this.pars.note(level, verdict);
    this.pars.save(this.draft.version.levels);
    this.redraw();
  }

  #keep(): void {
    this.keeping = this.#store.save(this.draft);
    // After a failed save, leave `#kept` alone so that the next sync retries.
    if (this.keeping === 'kept' || this.keeping === 'partly') this.#kept = this.draft.version;
    this.redraw();
  }

  get #typedOnShow(): TypedText | undefined {
    const { typed, index } = this.draft.version;
    return typed?.first === index ? typed : undefined;
  }
}
