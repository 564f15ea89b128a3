import { History } from '../../core/history.ts';
import type { Rules, Step, TurnState } from '../../core/rules.ts';
import type { PlayedLevel } from '../../replay/played-levels.ts';

/** The levels of a run laid end to end, with one position for each level's start and each action. */
export class Tape {
  readonly last: number;
  readonly #rules: Rules;
  readonly #levels: readonly (PlayedLevel & { start: number })[];
  #level: PlayedLevel & { start: number };
  #history: History;

  constructor(rules: Rules, levels: readonly PlayedLevel[]) {
    let length = 0;
    this.#rules = rules;
    this.#levels = levels.map((level) => {
      const start = length;
      length += level.moves.length + 1;
      return { ...level, start };
    });
    this.last = length - 1;
    this.#level = this.#levels[0]!;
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
    const level = this.#levels.findLast(({ start }) => start <= position) ?? this.#levels[0]!;
    if (level !== this.#level) this.#history = new History(this.#rules, level.text, level.moves, 0);
    this.#level = level;
    this.#history.seek(position - level.start);
  }
}
