import * as v from 'valibot';
import { levels as levelsIcon } from '../../../sprites/sheets/mode-icons.json';
import type { Course } from '../../replay/recording.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { Host } from '../driver.ts';
import { fingerprint, randomName } from '../ids.ts';
import { actionsIn, type Panel } from '../panel.ts';
import { NO_PROGRESS, type Progress } from '../storage/progress.ts';
import type { Pack } from '../turn/pack-saves.ts';
import type { TurnRun } from '../turn/run.ts';
import { adoptStyles } from '../ui/styles.ts';
import { addFiles, listenToDrops, type LevelFile } from './files.ts';
import { shelfPage, type Entry, type List } from './page.ts';
import { PackRuns, type RunKey } from './runs.ts';
import css from './shelf.css?inline';

const Choice = v.object({
  list: v.picklist(['given', 'opened']),
  /** The level that the run begins on. */
  level: v.number(),
  /** Which run it is. Left out, it is the one that a page would begin on that level. */
  run: v.optional(v.union([v.number(), v.string()])),
  /** The choice holds while the page still asks for this level. */
  asked: v.number(),
});

const Kept = v.object({
  files: v.array(v.object({ name: v.string(), text: v.string() })),
  /** What the files' saves and scores are filed under. It stays as more are opened. */
  name: v.optional(v.string()),
  /** What the player picked last. */
  choice: v.optional(Choice),
});
type Kept = v.InferOutput<typeof Kept>;

const nameOf = ({ name, files }: Kept) => name ?? JSON.stringify(files.map((file) => file.name));

/** What a widget remembers from one pick to the next, even without storage. */
interface Visit {
  readonly key: string;
  readonly left: Map<string, object>;
  kept: Kept;
  notes: readonly string[];
}

const visits = new WeakMap<HTMLElement, Visit>();

/** The levels at hand: those that the page or the game gives, and the files that the player has opened. */
export class Shelf {
  /** What to play. */
  readonly chosen: { readonly pack: Pack; readonly slot: string; readonly firstLevel: number };
  readonly #game: TurnGame;
  readonly #host: Host;
  readonly #signal: AbortSignal;
  readonly #moveLimit: number | null | undefined;
  readonly #visit: Visit;
  readonly #lists: Record<List, readonly Entry[]>;
  readonly #runs: Record<List, PackRuns>;
  readonly #list: List;
  readonly #key: RunKey;
  readonly #asked: number;
  /** Says why each file that was kept can no longer be read. */
  readonly #unreadable: string[] = [];
  /** The run on show. */
  #run: TurnRun | undefined;
  /** What the page of levels holds while it is open. */
  #page: { waiting: Record<List, ReturnType<PackRuns['waiting']>>; confirming: boolean } | undefined;

  constructor(
    game: TurnGame,
    host: Host,
    given: Pack,
    course: Course,
    moveLimit: number | null | undefined,
    signal: AbortSignal,
  ) {
    const key = `shelf:${fingerprint(game.mode, given.name)}`;
    const visit = visits.get(host.frame);
    this.#game = game;
    this.#host = host;
    this.#signal = signal;
    this.#moveLimit = moveLimit;
    this.#asked = course.firstLevel;
    this.#visit =
      visit?.key === key
        ? visit
        : { key, kept: host.store.read(key, Kept) ?? { files: [] }, notes: [], left: new Map() };
    visits.set(host.frame, this.#visit);

    const { kept, left } = this.#visit;
    const refuse = (file: string, detail: string) =>
      this.#unreadable.push(host.text('shelf.refused', { file, detail }));
    this.#lists = { given: given.levels, opened: this.#entriesOf(kept.files, refuse) };
    const opened = this.#lists.opened.map(({ text, title, author, file }) => ({
      text,
      title: title ?? file,
      author,
    }));
    const runsOf = (pack: Pack) => new PackRuns(game, host, pack, course.moveLimit, left);
    this.#runs = { given: runsOf(given), opened: runsOf({ levels: opened, name: nameOf(kept) }) };

    const { choice } = kept;
    const holds = choice?.asked === this.#asked && this.#lists[choice.list][choice.level - 1];
    const {
      list,
      level,
      run,
    }: Omit<v.InferOutput<typeof Choice>, 'asked'> = holds ? choice : { list: 'given', level: this.#asked };
    this.#list = list;
    this.#key = run ?? level;
    this.chosen = {
      pack: this.#runs[list].pack,
      slot: this.#runs[list].slotOf(this.#key),
      firstLevel: level,
    };
    adoptStyles(host.frame, css);
    listenToDrops(host.frame, () => host.text('shelf.drop'), this.#open, signal);
  }

  get hasFiles(): boolean {
    return this.#visit.kept.files.length > 0;
  }

  /** The run to go on with, given the one that is stored. */
  resumable(stored: TurnRun | undefined): TurnRun | undefined {
    return this.#runs[this.#list].take(this.#key, stored);
  }

  readonly addLevelsPage = (panel: Panel, run: TurnRun): Panel => {
    const levels = actionsIn(this.#host.text)('levels', { path: levelsIcon }, 'shelf.levels');
    this.#run = run;
    if (this.#host.watchable) this.#page = undefined;
    return {
      ...panel,
      tools: [...panel.tools, levels],
      menu: [levels, ...panel.menu],
      levels: () => this.#render(run),
    };
  };

  #render(run: TurnRun) {
    const host = this.#host;
    const { given, opened } = this.#runs;
    const page = (this.#page ??= {
      waiting: { given: given.waiting(), opened: opened.waiting() },
      confirming: false,
    });
    const current = { list: this.#list, level: run.level.number };
    const waitingOn = (list: List, level: number) => {
      const waiting = page.waiting[list].get(level);
      return waiting?.run.id === run.id ? undefined : waiting;
    };
    const pick = (list: List, level: number) => {
      const waiting = waitingOn(list, level);
      const goesOn =
        list === current.list && level === current.level && !run.ended && run.state.status !== 'won';
      this.#visit.notes = [];
      host.showLevels(false);
      if (!goesOn) this.#play(list, waiting?.run.firstLevel ?? level, waiting?.key);
    };
    const confirm = (asking: boolean) => {
      page.confirming = asking;
      host.changed();
    };
    const view = {
      lists: this.#lists,
      current,
      notes: [...this.#unreadable, ...this.#visit.notes],
      confirming: page.confirming,
    };
    const waiting = (list: List, level: number) => waitingOn(list, level)?.run.score;
    return shelfPage(
      { ...view, hasFiles: this.hasFiles, waiting, pick, confirm, open: this.#open, forget: this.#forget },
      host.text,
    );
  }

  /** A file that was kept, but can no longer be read, has none. */
  #entriesOf(files: readonly LevelFile[], refuse?: (name: string, problem: string) => void): Entry[] {
    return files.flatMap(({ name, text }) => {
      try {
        return this.#game.rules.readPack(text, this.#moveLimit).map((level) => ({ ...level, file: name }));
      } catch (error) {
        refuse?.(name, (error as Error).message);
        return [];
      }
    });
  }

  readonly #open = (offered: readonly File[]): void => {
    const host = this.#host;
    const visit = this.#visit;
    // After a drop the keys should be on the game. Under a page the board is inert, and this does nothing.
    host.frame.querySelector<HTMLElement>('.board')!.focus({ preventScroll: true });
    // Another tab may have opened files since.
    const { files: known } = visit.kept;
    const stored = this.#stored;
    const theirs = stored?.files.filter(({ name }) => !known.some((file) => file.name === name)) ?? [];
    void addFiles([...known, ...theirs], offered, this.#game.rules, host.text).then(
      ({ files, added, notes }) => {
        if (this.#signal.aborted || offered.length === 0) return;
        const [first] = added;
        const name = nameOf([stored, visit.kept].find((kept) => kept?.files.length) ?? { files });
        const lost = first && !this.#keep({ files, name }, NO_PROGRESS) && host.settings.storage;
        visit.notes = lost ? [...notes, host.text('shelf.unkept')] : notes;
        if (first) this.#play('opened', this.#entriesOf(files.slice(0, files.indexOf(first))).length + 1);
        host.showLevels(visit.notes.length > 0 || this.#entriesOf(added).length > 1);
      },
    );
  };

  readonly #forget = (): void => {
    this.#visit.notes = [];
    this.#keep({ files: [], name: undefined, ...(this.#list === 'opened' && { choice: undefined }) });
    if (this.#list === 'given') this.#leave();
    this.#host.reopen();
    this.#runs.opened.forget();
    this.#host.showLevels(true);
  };

  /** Goes on with a run that began on `level`, or without one, begins another. */
  #play(list: List, level: number, run: RunKey = randomName(8)): void {
    this.#leave();
    this.#keep({ choice: { list, level, run, asked: this.#asked } });
    this.#host.reopen();
  }

  #leave(): void {
    if (this.#run) this.#runs[this.#list].leave(this.#key, this.#run);
  }

  get #stored(): Kept | undefined {
    return this.#host.store.read(this.#visit.key, Kept);
  }

  /** Stores the change alone, so that another tab's files stay. Returns whether the browser took it. */
  #keep(change: Partial<Kept>, progress?: Progress): boolean {
    const visit = this.#visit;
    visit.kept = { ...visit.kept, ...change };
    return this.#host.store.replace(visit.key, Kept, { ...visit.kept, ...this.#stored, ...change }, progress);
  }
}
