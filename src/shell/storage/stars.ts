import * as v from 'valibot';
import { boardOf } from '../../core/pack.ts';
import type { LevelText } from '../../core/rules.ts';
import { LAST_LEVEL } from '../../stage/worlds.ts';
import { fingerprint } from '../ids.ts';
import { EARNED } from './progress.ts';
import type { Store } from './store.ts';

/** Caps the length of `list`, since a page can start on any level number. */
const LONGEST_LIST = 10_000;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

/** A level of a pack also has the fingerprint of its board, so that its stars follow it when the pack is edited. */
export const Best = v.object({
  best: v.array(
    v.object({ level: whole, stars: v.pipe(whole, v.maxValue(3)), board: v.optional(v.string()) }),
  ),
});
type Entry = v.InferOutput<typeof Best>['best'][number];

export interface Win {
  readonly level: number;
  readonly text: string;
  readonly stars: number;
}

const markOf = (text: string) => fingerprint(boardOf(text));

/** The best result of each level of one game. It outlasts every run, and is never evicted. */
export class Stars {
  /** By the level's number. */
  best = new Map<number, number>();
  readonly #store: Store;
  readonly #key: string;
  readonly #boards: string[] | undefined;
  #list: number[] = [];

  constructor(store: Store, game: string, pack?: readonly LevelText[]) {
    this.#store = store;
    this.#key = `stars:${game}`;
    this.#boards = pack?.map(({ text }) => markOf(text));
    this.award([]);
  }

  /** Level 1 first, with 0 for a level that has not been won. */
  get list(): number[] {
    return this.#list.slice();
  }

  /** Records these wins, and merges in any that other tabs have stored. */
  award(wins: readonly Win[]): void {
    const stored = this.#store.kept(this.#key, Best)?.best ?? [];
    const earned = wins.map(({ level, text, stars }) => ({
      level,
      stars,
      board: this.#boards && markOf(text),
    }));
    const best = (this.best = new Map<number, number>());
    const entries = new Map<string, Entry>();
    const merge = (entry: Entry) => {
      const level = this.#levelOf(entry);
      const key = `${level || entry.level} ${entry.board ?? ''}`;
      if (entry.stars <= (entries.get(key)?.stars ?? 0)) return false;
      entries.set(key, { ...entry, level: level || entry.level });
      if (level) best.set(level, entry.stars);
      return true;
    };
    stored.forEach(merge);
    if (earned.filter(merge).length > 0)
      this.#store.keep(this.#key, Best, { best: [...entries.values()] }, EARNED);
    const length = this.#boards?.length ?? Math.min(Math.max(LAST_LEVEL, ...best.keys()), LONGEST_LIST);
    this.#list = Array.from({ length }, (_, index) => best.get(index + 1) ?? 0);
  }

  /** Gives 0 for a level that the pack no longer has. */
  #levelOf({ level, board = '' }: Entry): number {
    return !this.#boards || this.#boards[level - 1] === board ? level : this.#boards.indexOf(board) + 1;
  }
}
