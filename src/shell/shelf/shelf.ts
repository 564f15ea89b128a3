import * as v from 'valibot';
import { levels as levelsIcon } from '../../../sprites/sheets/mode-icons.json';
import type { LevelText } from '../../core/rules.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { Host } from '../driver.ts';
import { fingerprint } from '../ids.ts';
import type { Panel } from '../panel.ts';
import type { Run } from '../turn/run.ts';
import { actionsIn } from '../ui/actions.ts';
import { adoptStyles } from '../ui/styles.ts';
import { addFiles, listenToDrops, type LevelFile } from './files.ts';
import { shelfPage, type Entry, type List } from './page.ts';
import css from './shelf.css?inline';

interface Pack {
  readonly pack: readonly LevelText[];
  /** What its saves and scores are known by. */
  readonly name: string;
  readonly firstLevel: number;
}

const Kept = v.object({
  files: v.array(v.object({ name: v.string(), text: v.string() })),
  /** The level that the player picked last. It holds while the page still `asked` for the same level. */
  choice: v.optional(
    v.object({ list: v.picklist(['given', 'opened']), level: v.number(), asked: v.number() }),
  ),
  /** A saved run that began on that level, but which picking it again has ended. */
  ended: v.optional(v.string()),
});
type Kept = v.InferOutput<typeof Kept>;

/** What a widget remembers from one pick to the next, even without storage. */
interface Visit {
  readonly key: string;
  kept: Kept;
  notes: readonly string[];
  justPicked: boolean;
}

const visits = new WeakMap<HTMLElement, Visit>();

/** The levels at hand: those that the page or the game gives, and the files that the player has opened. */
export class Shelf {
  /** What to play. */
  readonly chosen: Pack;
  readonly #game: TurnGame;
  readonly #host: Host;
  readonly #signal: AbortSignal;
  readonly #moveLimit: number | null | undefined;
  readonly #visit: Visit;
  readonly #lists: Record<List, readonly Entry[]>;
  readonly #list: List;
  readonly #asked: number;

  constructor(
    game: TurnGame,
    host: Host,
    given: Pack,
    moveLimit: number | null | undefined,
    signal: AbortSignal,
  ) {
    signal.throwIfAborted();
    const key = `shelf:${fingerprint(game.mode, given.name)}`;
    const visit = visits.get(host.frame);
    this.#game = game;
    this.#host = host;
    this.#signal = signal;
    this.#moveLimit = moveLimit;
    this.#visit =
      visit?.key === key
        ? visit
        : { key, kept: host.store.read(key, Kept) ?? { files: [] }, notes: [], justPicked: false };
    visits.set(host.frame, this.#visit);

    const { kept } = this.#visit;
    kept.files = kept.files.filter((file) => this.#entriesOf([file]).length > 0);
    this.#lists = { given: given.pack, opened: this.#entriesOf(kept.files) };
    const choice =
      kept.choice?.asked === given.firstLevel &&
      this.#lists[kept.choice.list][kept.choice.level - 1] &&
      kept.choice;
    this.#list = choice ? choice.list : 'given';
    this.#asked = given.firstLevel;
    this.chosen = {
      pack: this.#lists[this.#list].map(({ text, title, author, file }) => ({
        text,
        title: title ?? file,
        author,
      })),
      name: this.#list === 'given' ? given.name : JSON.stringify(kept.files.map(({ name }) => name)),
      firstLevel: choice ? choice.level : given.firstLevel,
    };
    adoptStyles(host.frame, css);
    listenToDrops(host.frame, () => host.text('shelf.drop'), this.#open, signal);
  }

  /** Picking a level carries on a saved run only if that is still being played on that level. */
  resumable(run: Run | undefined): Run | undefined {
    const visit = this.#visit;
    const gone = run && (run.level.number !== this.chosen.firstLevel || run.state.status !== 'playing');
    if (visit.justPicked && gone) this.#keep({ ended: run.id });
    visit.justPicked = false;
    return run?.id === visit.kept.ended ? undefined : run;
  }

  readonly furnish = (panel: Panel, run: Run): Panel => {
    const { text } = this.#host;
    const levels = actionsIn(text)('levels', { path: levelsIcon }, 'shelf.levels');
    const current = { list: this.#list, level: run.level.number };
    const pick = (list: List, level: number) => {
      this.#visit.notes = [];
      this.#host.showLevels(false);
      if (list !== current.list || level !== current.level || run.state.status !== 'playing')
        this.#play(list, level);
    };
    const { notes } = this.#visit;
    return {
      ...panel,
      tools: [...panel.tools, levels],
      menu: [levels, ...panel.menu],
      levels: () =>
        shelfPage({ lists: this.#lists, current, notes, pick, open: this.#open, forget: this.#forget }, text),
    };
  };

  /** A file that was kept, but can no longer be read, has none. */
  #entriesOf(files: readonly LevelFile[]): Entry[] {
    return files.flatMap(({ name, text }) => {
      try {
        return this.#game.rules.readPack(text, this.#moveLimit).map((level) => ({ ...level, file: name }));
      } catch {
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
    const theirs = this.#stored?.files.filter(({ name }) => !known.some((file) => file.name === name)) ?? [];
    void addFiles([...known, ...theirs], offered, this.#game.rules, host.text).then(
      ({ files, added, notes }) => {
        if (this.#signal.aborted || offered.length === 0) return;
        const [first] = added;
        const lost = first && !this.#keep({ files }) && host.settings.storage;
        visit.notes = lost ? [...notes, host.text('shelf.unkept')] : notes;
        if (first) this.#play('opened', this.#entriesOf(files.slice(0, files.indexOf(first))).length + 1);
        host.showLevels(visit.notes.length > 0 || this.#entriesOf(added).length > 1);
      },
    );
  };

  readonly #forget = (): void => {
    this.#visit.notes = [];
    this.#keep(this.#list === 'given' ? { files: [] } : { files: [], choice: undefined, ended: undefined });
    this.#host.reopen('own');
    this.#host.showLevels(true);
  };

  #play(list: List, level: number): void {
    this.#keep({ choice: { list, level, asked: this.#asked } });
    this.#visit.justPicked = true;
    this.#host.reopen('own');
  }

  get #stored(): Kept | undefined {
    return this.#host.store.read(this.#visit.key, Kept);
  }

  /** Stores the change alone, so that another tab's files stay. Returns whether the browser took it. */
  #keep(change: Partial<Kept>): boolean {
    const visit = this.#visit;
    visit.kept = { ...visit.kept, ...change };
    return this.#host.store.replace(visit.key, Kept, { ...visit.kept, ...this.#stored, ...change });
  }
}
