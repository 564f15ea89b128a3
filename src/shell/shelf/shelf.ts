import type { LevelText } from '../../core/rules.ts';
import { limitOf } from '../../replay/recording.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { Opening } from '../driver.ts';
import { fingerprint } from '../ids.ts';
import type { Arrival } from '../navigation.ts';
import type { LevelList, LevelsView } from '../panel.ts';
import { packSource, type GivenPack, type Pack } from '../sources/pack.ts';
import type { SourceHost } from '../sources/source.ts';
import { layoutMark } from '../storage/known-packs.ts';
import { namesOfPack } from '../storage/names.ts';
import type { RecordOf } from '../storage/records.ts';
import { adoptStyles } from '../ui/styles.ts';
import { addFiles, byName, listenToDrops, type LevelFile } from './files.ts';
import { filePicker, forgetButton, forgetQuestion } from './page.ts';
import css from './shelf.css?inline';

export interface ShelfHost extends SourceHost {
  readonly frame: HTMLElement;
  readonly navigation: { readonly arrival: Arrival; goHome(arrival?: Arrival): void };
  showPage(name: 'levels' | undefined): void;
  changed(): void;
}

type List = 'opened' | 'given';
type Entry = LevelText & { readonly file: string };

/** The shelf holds two lists of levels: `given` by the page or the game, and `opened` from the player's own files. */
export class Shelf {
  /** The list that the player chose. */
  readonly source;
  readonly #game: TurnGame;
  readonly #opening: Opening<ShelfHost>;
  readonly #given: GivenPack;
  readonly #id: string;
  readonly #files: readonly LevelFile[];
  readonly #packs: Record<List, Pack>;
  readonly #opened: readonly Entry[];
  readonly #list: List;
  /** An error message for each stored file that no longer parses. */
  readonly #unreadable: string[] = [];
  /** The errors and warnings from the files that were opened last. */
  #notes: readonly string[];
  /** The state of the levels page while it is open. */
  #page: { inPlay: LevelList; other: LevelList; confirming: boolean } | undefined;

  constructor(game: TurnGame, opening: Opening<ShelfHost>, given: GivenPack) {
    const { host, signal } = opening;
    const { firstLevel } = given.course;
    this.#game = game;
    this.#opening = opening;
    this.#given = given;
    this.#id = fingerprint(game.mode, given.pack.name);
    this.#notes = host.navigation.arrival.notes ?? [];

    const { files, name = '', choice } = this.#kept;
    this.#files = files;
    this.#opened = this.#entriesOf(files, (file, detail) =>
      this.#unreadable.push(host.text('shelf.refused', { file, detail })),
    );
    const levels = this.#opened.map(({ text, title, author, file }) => ({
      text,
      title: title ?? file,
      author,
    }));
    const layouts = levels.map(({ text }) => layoutMark(game.rules, text));
    const title = [...new Set([files[0]?.name, files.at(-1)?.name])].join(' – ');
    this.#packs = { given: given.pack, opened: { levels, layouts, name, title } };

    const holds = choice?.asked === firstLevel && this.#packs[choice.list].levels[choice.level - 1];
    const { list, level } = holds ? choice : { list: 'given' as const, level: firstLevel };
    this.#list = list;
    this.source = {
      ...this.#sourceOf(list, level),
      // A file that the player opened is not on the page that a link leads to.
      ...(list === 'opened' && { routeTo: undefined, toBeat: undefined }),
      addFiles: (inPlay: LevelList) => this.#view(inPlay),
    };
    adoptStyles(host.frame, css);
    listenToDrops(host.frame, () => host.text('shelf.drop'), this.#open, signal);
  }

  get hasFiles(): boolean {
    return this.#files.length > 0;
  }

  /** Whether the profile has gained files since. */
  get isOutdated(): boolean {
    return this.#kept.files.length > this.#files.length;
  }

  get #kept(): Partial<RecordOf<'shelf'>> & { files: LevelFile[] } {
    const kept = this.#opening.host.profile.get('shelf', this.#id);
    return { ...kept, files: kept?.files.toSorted(byName) ?? [] };
  }

  #firstLevelOf(list: List): number {
    return list === 'given' ? this.#given.course.firstLevel : 1;
  }

  #sourceOf(list: List, firstLevel: number) {
    const course = { ...this.#given.course, firstLevel };
    return packSource(this.#game, this.#opening, this.#packs[list], course, () => this.#numberedSlots(list));
  }

  #namesOf(list: List, firstLevel?: number) {
    return namesOfPack(this.#game.mode, this.#packs[list].name, this.#given.course.moveLimit, firstLevel);
  }

  /** The slots of the runs that began on any level of a list. */
  #numberedSlots(list: List): string[] {
    return this.#packs[list].levels.map((_, index) => this.#namesOf(list, index + 1).own);
  }

  #otherList(): LevelList {
    const list = this.#list === 'given' ? 'opened' : 'given';
    const { runs, stars } = this.#sourceOf(list, this.#firstLevelOf(list));
    const { levels, title } = this.#packs[list];
    const pick = (level: number) => this.#play(list, level);
    return { levels, title, stars, waiting: runs.waiting(undefined, levels.length), pick };
  }

  #view(inPlay: LevelList): LevelsView {
    const { host } = this.#opening;
    const { text } = host;
    const page = (this.#page = {
      inPlay,
      // Read only once, since reading a list's runs takes their slots.
      other: this.#page?.other ?? this.#otherList(),
      confirming: this.#page?.inPlay === inPlay && this.#page.confirming,
    });
    const confirm = (asking: boolean) => () => {
      this.#page = { ...page, confirming: asking };
      host.changed();
    };
    const pick = (level: number) => {
      this.#notes = [];
      inPlay.pick(level);
    };
    const listOf = (list: List) => ({
      ...(list === this.#list ? { ...inPlay, pick } : page.other),
      heading: text(`shelf.${list}`),
    });
    const opened = { ...listOf('opened'), levels: this.#opened, footer: forgetButton(confirm(true), text) };
    return {
      header: filePicker(this.#open, [...this.#unreadable, ...this.#notes], text),
      lists: [...(this.hasFiles ? [opened] : []), listOf('given')],
      question: page.confirming ? forgetQuestion(confirm(false), this.#forget, text) : undefined,
    };
  }

  /** The levels in these files. A file that no longer parses is skipped, and reported to `refuse`. */
  #entriesOf(files: readonly LevelFile[], refuse?: (name: string, problem: string) => void): Entry[] {
    return files.flatMap(({ name, text }) => {
      try {
        return this.#game.rules
          .readPack(text, limitOf(this.#given.course))
          .map((level) => ({ ...level, file: name }));
      } catch (error) {
        refuse?.(name, (error as Error).message);
        return [];
      }
    });
  }

  readonly #open = (offered: readonly File[]): void => {
    const { host, signal } = this.#opening;
    const { profile, text } = host;
    // Focus the board after a drop. While a dialog covers it, the board is inert and this does nothing.
    host.frame.querySelector<HTMLElement>('.board')!.focus({ preventScroll: true });
    void addFiles(this.#kept.files, offered, this.#game.rules, text).then(({ files, added, notes }) => {
      if (signal.aborted || offered.length === 0) return;
      const [first] = added;
      if (first) {
        const naming = { name: JSON.stringify(files.map(({ name }) => name)), namedAt: Date.now() };
        profile.add('shelf', this.#id, { files: added, ...(!this.#kept.name && naming) });
        if (host.settings.storage && !profile.isStored('shelf', this.#id)) notes.push(text('shelf.unkept'));
        this.#play('opened', this.#entriesOf(files.slice(0, files.indexOf(first))).length + 1, notes);
      } else this.#notes = notes;
      host.showPage(notes.length > 0 || this.#entriesOf(added).length > 1 ? 'levels' : undefined);
    });
  };

  /** Deletes the files, with their runs, stars and scores. */
  readonly #forget = (): void => {
    const { host } = this.#opening;
    const { profile } = host;
    const names = [this.#namesOf('opened').group, ...this.#numberedSlots('opened')];
    profile.remove('shelf', this.#id);
    // This ends the session, whose last save must go too.
    host.navigation.goHome();
    for (const kind of ['save', 'finished', 'place', 'stars', 'score'] as const)
      for (const id of profile.ids(kind))
        if (names.some((name) => id.startsWith(name))) profile.remove(kind, id);
    host.showPage('levels');
  };

  #play(list: List, level: number, notes?: readonly string[]): void {
    const { profile, navigation } = this.#opening.host;
    const choice = { list, level: this.#firstLevelOf(list), asked: this.#given.course.firstLevel };
    const isChosen = list === this.#list && list === (this.#kept.choice?.list ?? 'given');
    if (!isChosen) profile.choose('shelf', this.#id, { files: [], choice });
    navigation.goHome({ level, asLeft: true, notes });
  }
}
