import * as v from 'valibot';
import type { LevelText } from '../../core/rules.ts';
import type { Course } from '../../replay/recording.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { Opening } from '../driver.ts';
import { fingerprint } from '../ids.ts';
import type { LevelList, LevelsView } from '../panel.ts';
import { NO_PROGRESS, type Progress } from '../storage/progress.ts';
import { progressInPack, slotOfPack, tableOfPack, type Pack } from '../turn/pack-saves.ts';
import { adoptStyles } from '../ui/styles.ts';
import { addFiles, listenToDrops, type LevelFile } from './files.ts';
import { filePicker, forgetButton, forgetQuestion } from './page.ts';
import css from './shelf.css?inline';

const LISTS = ['opened', 'given'] as const;
type List = (typeof LISTS)[number];

const Kept = v.object({
  files: v.array(v.object({ name: v.string(), text: v.string() })),
  /** The name that the files' saves and scores are stored under. It stays the same as files are added. */
  name: v.optional(v.string()),
  /** The chosen list and its first level. Ignored once the page's `level` differs from `asked`. */
  choice: v.optional(v.object({ list: v.picklist(LISTS), level: v.number(), asked: v.number() })),
});
type Kept = v.InferOutput<typeof Kept>;

const nameOf = ({ name, files }: Kept) => name ?? JSON.stringify(files.map((file) => file.name));

/** Kept in memory across sessions of this element, even without storage. */
interface Memory {
  kept: Kept;
  notes: readonly string[];
}

type Entry = LevelText & { readonly file: string };

/** The shelf holds two lists of levels: `given` by the page or the game, and `opened` from the player's own files. */
export class Shelf {
  /** The pack to play, and the fields that the shelf adds to the session's plan. */
  readonly pack: Pack;
  readonly plan;
  readonly #game: TurnGame;
  readonly #opening: Opening;
  readonly #course: Course;
  readonly #moveLimit: number | null | undefined;
  readonly #key: string;
  readonly #memory: Memory;
  readonly #packs: Record<List, Pack>;
  readonly #opened: readonly Entry[];
  readonly #list: List;
  /** An error message for each stored file that no longer parses. */
  readonly #unreadable: string[] = [];
  /** The state of the levels page while it is open. */
  #page: { inPlay: LevelList; other: LevelList; confirming: boolean } | undefined;

  constructor(
    game: TurnGame,
    opening: Opening,
    given: Pack,
    course: Course,
    moveLimit: number | null | undefined,
  ) {
    const { host, signal } = opening;
    const { store } = host;
    const key = (this.#key = `shelf:${fingerprint(game.mode, given.name)}`);
    this.#game = game;
    this.#opening = opening;
    this.#course = course;
    this.#moveLimit = moveLimit;
    this.#memory = (store.memory.get(key) as Memory | undefined) ?? {
      kept: store.read(key, Kept) ?? { files: [] },
      notes: [],
    };
    store.memory.set(key, this.#memory);

    const { kept } = this.#memory;
    this.#opened = this.#entriesOf(kept.files, (file, detail) =>
      this.#unreadable.push(host.text('shelf.refused', { file, detail })),
    );
    const levels = this.#opened.map(({ text, title, author, file }) => ({
      text,
      title: title ?? file,
      author,
    }));
    this.#packs = { given, opened: { levels, name: nameOf(kept) } };

    const { choice } = kept;
    const holds = choice?.asked === course.firstLevel && this.#packs[choice.list].levels[choice.level - 1];
    const { list, level } = holds ? choice : { list: 'given' as const, level: course.firstLevel };
    this.#list = list;
    this.pack = this.#packs[list];
    this.plan = {
      ...this.#progressIn(list, level),
      course: { ...course, firstLevel: level },
      addFiles: (inPlay: LevelList) => this.#view(inPlay),
    };
    adoptStyles(host.frame, css);
    listenToDrops(host.frame, () => host.text('shelf.drop'), this.#open, signal);
  }

  get hasFiles(): boolean {
    return this.#memory.kept.files.length > 0;
  }

  #firstLevelOf(list: List): number {
    return list === 'given' ? this.#course.firstLevel : 1;
  }

  #progressIn(list: List, firstLevel: number) {
    const course = { ...this.#course, firstLevel };
    return progressInPack(this.#game, this.#opening, this.#packs[list], course, () =>
      this.#numberedSlots(list),
    );
  }

  /** The slots of the runs that began on any level of a list. */
  #numberedSlots(list: List): string[] {
    const { levels, name } = this.#packs[list];
    return levels.map((_, index) =>
      slotOfPack(this.#game.mode, name, { ...this.#course, firstLevel: index + 1 }),
    );
  }

  #otherList(): LevelList {
    const list = this.#list === 'given' ? 'opened' : 'given';
    const { runs, stars } = this.#progressIn(list, this.#firstLevelOf(list));
    const { levels } = this.#packs[list];
    const pick = (level: number) => {
      this.#memory.notes = [];
      this.#play(list, level);
    };
    return { levels, stars: stars.best, waiting: runs.waiting(undefined, levels.length), pick };
  }

  #view(inPlay: LevelList): LevelsView {
    const { host } = this.#opening;
    const { text } = host;
    if (this.#page?.inPlay !== inPlay) this.#page = { inPlay, other: this.#otherList(), confirming: false };
    const page = this.#page;
    const confirm = (asking: boolean) => () => {
      page.confirming = asking;
      host.changed();
    };
    const pick = (level: number) => {
      this.#memory.notes = [];
      inPlay.pick(level);
    };
    const listOf = (list: List) => ({
      ...(list === this.#list ? { ...inPlay, pick } : page.other),
      heading: text(`shelf.${list}`),
    });
    const opened = { ...listOf('opened'), levels: this.#opened, footer: forgetButton(confirm(true), text) };
    return {
      header: filePicker(this.#open, [...this.#unreadable, ...this.#memory.notes], text),
      lists: [...(this.hasFiles ? [opened] : []), listOf('given')],
      question: page.confirming ? forgetQuestion(confirm(false), this.#forget, text) : undefined,
    };
  }

  /** The levels in these files. A file that no longer parses is skipped, and reported to `refuse`. */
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
    const { host, signal } = this.#opening;
    const memory = this.#memory;
    // Focus the board after a drop. While a dialog covers it, the board is inert and this does nothing.
    host.frame.querySelector<HTMLElement>('.board')!.focus({ preventScroll: true });
    // Another tab may have opened files since.
    const { files: known } = memory.kept;
    const stored = this.#stored;
    const theirs = stored?.files.filter(({ name }) => !known.some((file) => file.name === name)) ?? [];
    void addFiles([...known, ...theirs], offered, this.#game.rules, host.text).then(
      ({ files, added, notes }) => {
        if (signal.aborted || offered.length === 0) return;
        const [first] = added;
        const name = nameOf([stored, memory.kept].find((kept) => kept?.files.length) ?? { files });
        const lost = first && !this.#keep({ files, name }, NO_PROGRESS) && host.settings.storage;
        memory.notes = lost ? [...notes, host.text('shelf.unkept')] : notes;
        if (first) this.#play('opened', this.#entriesOf(files.slice(0, files.indexOf(first))).length + 1);
        host.showPage(memory.notes.length > 0 || this.#entriesOf(added).length > 1 ? 'levels' : undefined);
      },
    );
  };

  /** Deletes the files, with their runs, stars and scores. */
  readonly #forget = (): void => {
    const { host } = this.#opening;
    const { store } = host;
    const group = tableOfPack(this.#game.mode, this.#packs.opened.name, this.#course.moveLimit);
    const names = [group, ...this.#numberedSlots('opened')];
    this.#memory.notes = [];
    this.#keep({ files: [], name: undefined, ...(this.#list === 'opened' && { choice: undefined }) });
    host.navigation.reopen();
    for (const key of [...store.keys(''), ...store.memory.keys()])
      if (names.some((name) => key.includes(`:${name}`))) store.remove(key);
    host.scores.clear(group);
    host.showPage('levels');
  };

  #play(list: List, level: number): void {
    if (list !== this.#list)
      this.#keep({ choice: { list, level: this.#firstLevelOf(list), asked: this.#course.firstLevel } });
    this.#opening.host.navigation.reopen(undefined, level);
  }

  get #stored(): Kept | undefined {
    return this.#opening.host.store.read(this.#key, Kept);
  }

  /** Merges the change into what is stored, so that another tab's files stay. Returns whether the write worked. */
  #keep(change: Partial<Kept>, progress?: Progress): boolean {
    const memory = this.#memory;
    memory.kept = { ...memory.kept, ...change };
    const value = { ...memory.kept, ...this.#stored, ...change };
    return this.#opening.host.store.replace(this.#key, Kept, value, progress);
  }
}
