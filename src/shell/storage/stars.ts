import type { LevelText, Rules } from '../../core/rules.ts';
import { LAST_LEVEL } from '../../stage/worlds.ts';
import { boardMark, layoutMark } from './known-packs.ts';
import { isBoardAtAnyLimit } from './migrate.ts';
import type { Profile } from './profile.ts';
import type { RecordOf, Star } from './records.ts';

/** Caps the length of `list`, since a page can start on any level number. */
const LONGEST_LIST = 10_000;

export interface WonLevel {
  readonly level: number;
  readonly text: string;
  readonly stars: number;
}

/** A pack's levels. Stars follow a level's layout, so they outlast a new order, title or move limit. */
interface StarredPack {
  readonly rules: Rules;
  readonly levels: readonly LevelText[];
  readonly layouts: readonly string[];
}

type Sheet = RecordOf<'stars'>;

/**
 * The best result of each level of one game. It outlasts every run, and is never evicted.
 * Several people may take turns as one player, so wins are written on sheets, each with a name. A sheet is closed
 * when its report is signed, and a report holds only the sheets of its own name.
 */
export class Stars {
  /** Over all sheets, by the level's number. */
  best = new Map<number, number>();
  readonly #profile: Profile;
  readonly #games: readonly string[];
  readonly #pack: StarredPack | undefined;
  #sheets: [id: string, sheet: Sheet][] = [];
  #list: number[] = [];
  readonly #layoutsOfBoards = new Map<string, string | undefined>();

  /** Stars are read from all the `games`, and written to the first. */
  constructor(profile: Profile, games: readonly string[], pack?: StarredPack) {
    this.#profile = profile;
    this.#games = games;
    this.#pack = pack;
    this.load();
  }

  /** Level 1 first, with 0 for a level that has not been won. */
  get list(): number[] {
    return this.#list.slice();
  }

  /** Whether every level of the pack is won. */
  get complete(): boolean {
    return this.best.size === this.#pack?.levels.length;
  }

  /** Rereads the profile, which another tab or an import may have changed. */
  load(): void {
    this.#sheets = this.#games
      .flatMap((game) => this.#profile.all('stars', game).filter(([id]) => id.split('_')[0] === game))
      .map(([id, sheet]) => [id, this.#withLayouts(id, sheet)]);
    const best = (this.best = this.#bestOf(() => true));
    const length = this.#pack?.levels.length ?? Math.min(Math.max(LAST_LEVEL, ...best.keys()), LONGEST_LIST);
    this.#list = Array.from({ length }, (_, index) => best.get(index + 1) ?? 0);
  }

  award(wins: readonly WonLevel[]): void {
    if (wins.length === 0) return;
    this.load();
    const game = this.#games[0]!;
    const name = this.#profile.name;
    const pack = this.#pack;
    const best = wins.map(({ level, stars, text }) => ({
      level,
      stars,
      layout: pack && layoutMark(pack.rules, text),
    }));
    let id = this.openSheets().find((open) => open.startsWith(game));
    const isTaken = (wanted: string) => this.#sheets.some(([other]) => other === wanted);
    for (let count = 0; id === undefined; count++) {
      const next = count === 0 ? game : `${game}_${count}`;
      if (!isTaken(next)) id = next;
    }
    if (name === (this.#profile.get('stars', id)?.name ?? '')) this.#profile.add('stars', id, { best });
    else this.#profile.choose('stars', id, { best, name });
    this.load();
  }

  /** Awards those of a save's wins that have no stars. The others may be on someone else's sheet. */
  restore(wins: readonly WonLevel[]): void {
    const pack = this.#pack;
    const isMissing = ({ level, text, stars }: WonLevel) => {
      const now = this.#levelOf({ level, stars, layout: pack && layoutMark(pack.rules, text) });
      return now > 0 && !this.best.has(now);
    };
    this.award(wins.filter(isMissing));
  }

  /** The sheets that the player's next report will sign. */
  openSheets(): string[] {
    const names = ['', this.#profile.name];
    return this.#sheets.flatMap(([id, { name, closed }]) => (!closed && names.includes(name) ? id : []));
  }

  /** The sheets that were closed without a name. */
  namelessSheets(): string[] {
    return this.#sheets.flatMap(([id, { name, closed }]) => (closed && !name ? id : []));
  }

  /** Puts the player's name on these sheets. Without a name they stay open, unless they must be `closed`. */
  sign(sheets: readonly string[], closed = this.#profile.name !== ''): void {
    for (const id of sheets)
      this.#profile.choose('stars', id, { best: [], name: this.#profile.name, closed });
    this.load();
  }

  /** The stars that were won under the player's name. */
  get own(): Map<number, number> {
    const name = this.#profile.name;
    return this.#bestOf((sheet) => sheet.name === name);
  }

  #bestOf(counts: (sheet: Sheet) => boolean): Map<number, number> {
    const best = new Map<number, number>();
    for (const star of this.#sheets.flatMap(([, sheet]) => (counts(sheet) ? sheet.best : []))) {
      const level = this.#levelOf(star);
      if (level) best.set(level, Math.max(star.stars, best.get(level) ?? 0));
    }
    return best;
  }

  /** Gives 0 for a level that the pack no longer has. */
  #levelOf({ level, layout = '' }: Star): number {
    const layouts = this.#pack?.layouts;
    return !layouts || layouts[level - 1] === layout ? level : layouts.indexOf(layout) + 1;
  }

  /** Gives stars that know their level only by its `board` its layout too, and stores that. */
  #withLayouts(id: string, sheet: Sheet): Sheet {
    const found = sheet.best.flatMap((star) => {
      const layout = star.layout === undefined && this.#layoutOfBoard(star);
      return layout ? { ...star, layout } : [];
    });
    if (found.length === 0) return sheet;
    this.#profile.add('stars', id, { best: found }, true);
    return this.#profile.get('stars', id)!;
  }

  #layoutOfBoard({ level, board }: Star): string | undefined {
    if (!this.#pack || !board) return undefined;
    const { rules, levels, layouts } = this.#pack;
    const known = this.#layoutsOfBoards;
    if (known.size === 0) levels.forEach(({ text }, index) => known.set(boardMark(text), layouts[index]));
    const text = levels[level - 1]?.text;
    if (!known.has(board))
      known.set(board, text && isBoardAtAnyLimit(board, rules, text) ? layouts[level - 1] : undefined);
    return known.get(board);
  }
}
