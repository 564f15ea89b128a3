import { History } from '../../core/history.ts';
import type { Rules, Step, TurnState } from '../../core/rules.ts';
import type { PlayedLevel } from '../../replay/played-levels.ts';
import { Reel, type Placed } from './reel.ts';

/** A place in the recording of a turn-based run. */
export class Tape {
  readonly last: number;
  readonly #rules: Rules;
  readonly #reel: Reel<PlayedLevel>;
  #level: Placed<PlayedLevel>;
  #history: History;

  constructor(rules: Rules, levels: readonly PlayedLevel[]) {
    this.#rules = rules;
    this.#reel = new Reel(levels, ({ moves }) => moves.length);
    this.last = this.#reel.last;
    this.#level = this.#reel.levelAt(0);
    this.#history = new History(rules, this.#level.text, this.#level.moves, 0);
  }

  get level(): PlayedLevel {
    return this.#level;
  }

  get state(): TurnState {
    return this.#history.state;
  }

  get position(): number {
    return this.#level.start + this.#history.cursor;
  }

  /** Plays the level's next action, if it has one. */
  step(): Step<TurnState, unknown> | undefined {
    return this.#history.redo();
  }

  seek(position: number): void {
    const level = this.#reel.levelAt(position);
    if (level !== this.#level) this.#history = new History(this.#rules, level.text, level.moves, 0);
    this.#level = level;
    this.#history.seek(position - level.start);
  }
}
