import { WrongMode } from '../core/file-kind.ts';
import { LevelError } from '../core/level-error.ts';
import { MAX_FILE_BYTES, MAX_PACK_LEVELS } from '../core/limits.ts';
import { readFile } from '../core/read-file.ts';
import type { Difficulty } from '../core/search.ts';
import { runSearch } from '../shell/searcher.ts';
import { Store } from '../shell/storage/store.ts';
import { Adviser } from './adviser.ts';
import type { Brush, EditorMode } from './mode.ts';
import { DraftStore, type Keeping } from './model/draft-store.ts';
import { Draft, type Version } from './model/draft.ts';
import type { Shape } from './model/stroke.ts';

const KEEP_AFTER_MS = 300;
const NOTICE_MS = 6000;
const UNDO_NOTE = 'Undo brings back what was here.';

export type Tool = Shape | 'hand';

/** Text as it was typed, which shows in place of the level's own until the level changes some other way. */
interface Typing {
  text: string;
  error?: LevelError;
  /** The text stands for this version's chosen level. Without one, it is a whole file. */
  readonly base?: Version;
  /** The version that it was last seen with. */
  version: Version;
}

/** All that the editor holds, and what can be done to it. It draws nothing. */
export class Workbench {
  readonly draft: Draft;
  readonly adviser: Adviser;
  brush: Brush;
  tool: Tool = 'pen';
  showsTrail = false;
  notice: { text: string; bad?: boolean } | undefined;
  keeping: Keeping = 'kept';

  readonly #store: DraftStore;
  #typing: Typing | undefined;
  #kept: Version;
  #keepTimer = 0;
  #generation = new AbortController();

  constructor(
    readonly modeName: string,
    readonly mode: EditorMode,
    readonly redraw: () => void,
  ) {
    this.#store = new DraftStore(new Store(() => localStorage), modeName, mode);
    this.draft = this.#store.load() ?? new Draft({ levels: [mode.blank()], index: 0, edited: false });
    this.#kept = this.draft.version;
    this.brush = mode.brushes[0]!;
    this.adviser = new Adviser(mode, redraw);
    this.adviser.consider(this.draft.level);
  }

  get text(): string {
    return this.#typing?.text ?? this.mode.write([this.draft.level]);
  }

  get textError(): LevelError | undefined {
    return this.#typing?.error;
  }

  get file(): string {
    return this.mode.write(this.draft.version.levels);
  }

  get lacks(): string[] {
    return this.mode.lacks(this.draft.level);
  }

  /** Makes a change, and brings everything else up to date. */
  apply(change: (draft: Draft) => void): void {
    const before = this.draft.version;
    const { notice } = this;
    change(this.draft);
    if (this.draft.version !== before) {
      if (this.#typing?.version !== this.draft.version) this.#typing = undefined;
      if (this.notice === notice) this.notice = undefined;
      this.#generation.abort();
      this.adviser.consider(this.draft.level);
      clearTimeout(this.#keepTimer);
      this.#keepTimer = window.setTimeout(() => this.keep(), KEEP_AFTER_MS);
    }
    this.redraw();
  }

  /** Bad news stays until the next edit. */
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
    this.apply((draft) => {
      const typing = (this.#typing ??= { text, base: draft.version, version: draft.version });
      const { levels: others = [], index = 0 } = typing.base ?? {};
      typing.text = text;
      typing.error = catchLevelError(() => {
        const levels = others.toSpliced(index, 1, ...this.mode.read(text));
        if (levels.length > MAX_PACK_LEVELS) {
          throw new LevelError('too-many-levels', 1, 1, `a file holds at most ${MAX_PACK_LEVELS} levels`);
        }
        draft.change({ levels, index, edited: true }, { gesture: typing, displaced: !typing.base });
        typing.version = draft.version;
      });
    });
  }

  /** A file with a mistake goes to the text, where it can be mended. */
  open(text: string, name: string): void {
    this.apply((draft) => {
      const error = catchLevelError(() => {
        const levels = this.mode.read(text);
        if (this.mode.write(levels) === this.file) {
          this.tell(`Opened ${name}.`);
          return;
        }
        draft.replaceFile(levels);
        this.tell(`Opened ${name}. ${UNDO_NOTE}`);
      });
      if (!error) return;
      const owner = error instanceof WrongMode && error.owner;
      const mendable = !owner && error.code !== 'not-a-level' && text.length <= MAX_FILE_BYTES;
      if (mendable) this.#typing = { text, error, version: draft.version };
      const cause = owner ? `it is for ${owner}; choose that under Game, and open it there` : error.message;
      this.tell(`Cannot open ${name}: ${cause}.`, true);
    });
  }

  async openFile(file: File): Promise<void> {
    try {
      this.open(await readFile(file), file.name);
    } catch (error) {
      const cause = error instanceof LevelError ? error.message : 'the browser could not read it';
      this.tell(`Cannot open ${file.name}: ${cause}.`, true);
    }
  }

  /** Any edit made meanwhile calls it off. */
  async generate(difficulty: Difficulty): Promise<void> {
    const { search } = this.mode;
    if (!search) return;
    this.#generation.abort();
    const { signal } = (this.#generation = new AbortController());
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
    this.tell('Making a level...');
    try {
      const { text, solution } = await runSearch(search, 'generate', [{ seed, difficulty }], signal);
      this.adviser.knownWin = solution;
      this.apply((draft) => draft.replaceLevel(this.mode.read(text)[0]!));
      this.tell(`Here is a new level. ${UNDO_NOTE}`);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  keep(): void {
    if (this.#kept === this.draft.version) return;
    this.#kept = this.draft.version;
    this.keeping = this.#store.save(this.draft);
    this.redraw();
  }

  /** Follows the draft that another tab has stored, so that the two do not write over each other. */
  catchUp(): void {
    const stored = this.#store.changedElsewhere && this.#store.load();
    if (!stored) return;
    this.apply((draft) => draft.change(stored.version, { gesture: this.#store, displaced: true }));
    this.#kept = stored.version;
    this.tell(`The draft was changed in another tab. ${UNDO_NOTE}`);
  }
}

function catchLevelError(attempt: () => void): LevelError | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof LevelError) return error;
    throw error;
  }
}
