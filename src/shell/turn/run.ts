import * as v from 'valibot';
import { History, RESTART } from '../../core/history.ts';
import type { Rules, Step, TurnState } from '../../core/rules.ts';
import { turnSnapshot, type Snapshot } from '../../core/snapshot.ts';
import type { NumberedLevel } from '../run/levels.ts';
import { Run, type RunStart } from '../run/run.ts';
import { MARK, starsFor, type Result } from './result.ts';

const FEW_MOVES = 10;
const LAST_MOVES = 3;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A run as it is stored. It holds its levels as text, so it outlives any change to a generator. */
const SavedRun = v.object({
  id: v.string(),
  seed: v.nullable(v.string()),
  generator: count,
  assisted: v.boolean(),
  ended: v.optional(v.boolean()),
  finished: v.array(
    v.object({ text: v.string(), moves: v.string(), score: count, shown: v.optional(v.boolean()) }),
  ),
  level: v.object({
    number: v.pipe(count, v.minValue(1)),
    text: v.string(),
    date: v.optional(v.string()),
    title: v.optional(v.string()),
    author: v.optional(v.string()),
    tip: v.optional(v.string()),
    hint: v.optional(v.string()),
    par: v.optional(count),
    solution: v.optional(v.string()),
    lesson: v.optional(v.string()),
  }),
  actions: v.string(),
  cursor: count,
  log: v.optional(v.string()),
  shownAt: v.optional(v.array(count)),
});
type SavedRun = v.InferOutput<typeof SavedRun>;

/** A run of a turn-based game, with the history of the level in play. */
export class TurnRun extends Run {
  readonly resumable = true;
  readonly finished: SavedRun['finished'] = [];
  history: History;
  /** What has happened on this level, undone or not: see `MARK`. */
  log: string;
  /** Where in the history "Show me" made the move. */
  #shownAt: number[];
  readonly #rules: Rules;
  /** Running totals of the finished levels, so that they are not summed again on every move. */
  readonly #banked = { score: 0, moves: 0 };

  constructor(rules: Rules, start: RunStart & Partial<SavedRun>) {
    super(start);
    this.#rules = rules;
    for (const level of start.finished ?? []) this.#bank(level);
    this.assisted = start.assisted ?? false;
    this.ended = start.ended ?? false;
    this.log = start.log ?? '';
    this.#shownAt = start.shownAt ?? [];
    this.history = new History(rules, start.level.text, start.actions, start.cursor);
  }

  /** Throws if `stored` is not a whole run. */
  static revive(rules: Rules, stored: unknown): TurnRun {
    const saved = v.parse(SavedRun, stored);
    rules.parseActions(saved.actions.replaceAll(RESTART, '') + (saved.level.solution ?? ''));
    return new TurnRun(rules, saved);
  }

  get state(): TurnState {
    return this.history.state;
  }

  get score(): number {
    return this.#banked.score + this.state.score;
  }

  get par(): number | null {
    const { solution, par } = this.level;
    return par ?? (solution === undefined ? null : this.#rules.countMoves(solution));
  }

  get result(): Result {
    return { moves: this.state.moves, par: this.par, log: this.log, shown: this.#isShown };
  }

  /** Whether "Show me" made any of the moves that lead to this position. */
  get #isShown(): boolean {
    const { cursor, line } = this.history;
    return this.#shownAt.some((at) => at < cursor && at >= cursor - line.length);
  }

  /** Plays an action or a `RESTART`. Gives undefined if that changes nothing. */
  play(action: string, shown = false): Step<TurnState, unknown> | undefined {
    const { cursor } = this.history;
    const step = this.history.play(action);
    if (step) this.#shownAt = [...this.#shownAt.filter((at) => at < cursor), ...(shown ? [cursor] : [])];
    if (step && action !== RESTART && !this.log.endsWith(MARK.moves)) this.log += MARK.moves;
    return step;
  }

  override get stars(): number {
    return this.state.status === 'won' ? starsFor(this.result) : 0;
  }

  protected get moves(): string {
    return this.history.line;
  }

  protected get effort(): number {
    return this.#banked.moves + this.history.actions.length;
  }

  advance(next: NumberedLevel): void {
    this.#bank({
      text: this.level.text,
      moves: this.moves,
      score: this.state.score,
      shown: this.#isShown || undefined,
    });
    this.replaceLevel(next);
  }

  replaceLevel(level: NumberedLevel): void {
    this.history = new History(this.#rules, level.text);
    this.level = level;
    this.log = '';
    this.#shownAt = [];
  }

  snapshot(mode: string): Snapshot {
    const { seed, assisted, state, par } = this;
    const { number: level, text } = this.level;
    const banked = this.score - state.score;
    return turnSnapshot(this.#rules, state, { mode, seed, level, assisted, text, par, banked });
  }

  toSaved(): SavedRun {
    const { id, seed, generator, assisted, ended, level, log } = this;
    const [finished, shownAt] = [[...this.finished], this.#shownAt];
    const { actions, cursor } = this.history;
    return { id, seed, generator, assisted, ended, finished, level, actions, cursor, log, shownAt };
  }

  #bank(level: SavedRun['finished'][number]): void {
    this.finished.push(level);
    this.#banked.score += level.score;
    this.#banked.moves += level.moves.length;
  }
}

/** The moves left, once they are few enough to warn of. A short level does not open with a warning. */
export function fewMovesLeft({ moves, moveLimit }: TurnState): number | undefined {
  const left = (moveLimit ?? Infinity) - moves;
  return left <= FEW_MOVES && left < moves ? left : undefined;
}

/** Whether to sound the warning as well: as it begins, and on each of the last moves. */
export function isAlarming(state: TurnState): boolean {
  const left = fewMovesLeft(state);
  if (left === undefined || state.status !== 'playing') return false;
  return left <= LAST_MOVES || fewMovesLeft({ ...state, moves: state.moves - 1 }) === undefined;
}
