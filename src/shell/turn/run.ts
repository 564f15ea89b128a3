import * as v from 'valibot';
import { History, RESTART } from '../../core/history.ts';
import type { Rules, TurnState } from '../../core/rules.ts';
import { turnSnapshot, type Snapshot } from '../../core/snapshot.ts';
import type { Recording } from '../../replay/recording.ts';
import type { Progress } from '../storage/progress.ts';
import type { NumberedLevel } from './levels.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A run as it is stored. It holds its levels as text, so it outlives any change to a generator. */
const SavedRun = v.object({
  id: v.string(),
  seed: v.nullable(v.string()),
  generator: count,
  assisted: v.boolean(),
  /** The player died where death is final. No page may offer a way back. */
  ended: v.optional(v.boolean()),
  finished: v.array(v.object({ text: v.string(), moves: v.string(), score: count })),
  level: v.object({
    number: v.pipe(count, v.minValue(1)),
    text: v.string(),
    title: v.optional(v.string()),
    author: v.optional(v.string()),
    solution: v.optional(v.string()),
    lesson: v.optional(v.string()),
  }),
  actions: v.string(),
  cursor: count,
});
export type SavedRun = v.InferOutput<typeof SavedRun>;

/** One game, from its first level to the one being played. */
export class Run {
  readonly id: string;
  readonly seed: string | null;
  /** The version of the generator when the run began. */
  readonly generator: number;
  readonly finished: SavedRun['finished'];
  assisted: boolean;
  ended: boolean;
  level: NumberedLevel;
  history: History;
  readonly #rules: Rules;

  static begin(rules: Rules, start: Pick<SavedRun, 'id' | 'seed' | 'generator' | 'level'>): Run {
    return new Run(rules, { ...start, assisted: false, finished: [], actions: '', cursor: 0 });
  }

  /** Throws if `stored` is not a whole run. */
  static revive(rules: Rules, stored: unknown): Run {
    const saved = v.parse(SavedRun, stored);
    rules.parseActions(saved.actions.replaceAll(RESTART, '') + (saved.level.solution ?? ''));
    return new Run(rules, saved);
  }

  private constructor(rules: Rules, saved: SavedRun) {
    this.#rules = rules;
    this.id = saved.id;
    this.seed = saved.seed;
    this.generator = saved.generator;
    this.finished = saved.finished;
    this.assisted = saved.assisted;
    this.ended = saved.ended ?? false;
    this.level = saved.level;
    this.history = new History(rules, saved.level.text, saved.actions, saved.cursor);
  }

  get state(): TurnState {
    return this.history.state;
  }

  get score(): number {
    return this.finished.reduce((sum, { score }) => sum + score, this.state.score);
  }

  /** The number of the level that it began on. */
  get firstLevel(): number {
    return Math.max(1, this.level.number - this.finished.length);
  }

  get progress(): Progress {
    const { finished, state, history, score } = this;
    const moves = finished.reduce((sum, level) => sum + level.moves.length, history.actions.length);
    return { won: finished.length + Number(state.status === 'won'), score, moves };
  }

  get par(): number | null {
    const { solution } = this.level;
    return solution === undefined ? null : this.#rules.countMoves(solution);
  }

  /** Banks the level that was won, and starts the next. */
  advance(next: NumberedLevel): void {
    this.finished.push({ text: this.level.text, moves: this.history.line, score: this.state.score });
    this.replaceLevel(next);
  }

  replaceLevel(level: NumberedLevel): void {
    this.history = new History(this.#rules, level.text);
    this.level = level;
  }

  snapshot(mode: string): Snapshot {
    const { seed, assisted, state } = this;
    const { number, text } = this.level;
    const banked = this.score - state.score;
    return turnSnapshot(this.#rules, state, {
      mode,
      seed,
      level: number,
      assisted,
      text,
      par: this.par,
      banked,
    });
  }

  /** What a replay code needs of the run: the moves that count, without those undone. */
  recorded(): Pick<Recording, 'seed' | 'generator' | 'assisted' | 'firstLevel' | 'levels'> {
    const { seed, generator, assisted, firstLevel, finished, level, history } = this;
    const levels = [...finished, { text: level.text, moves: history.line }];
    return { seed, generator, assisted, firstLevel, levels };
  }

  toSaved(): SavedRun {
    const { id, seed, generator, assisted, ended, finished, level, history } = this;
    return {
      id,
      seed,
      generator,
      assisted,
      ended,
      finished,
      level,
      actions: history.actions,
      cursor: history.cursor,
    };
  }
}
