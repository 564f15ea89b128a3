import { clamp } from '../../core/geometry.ts';
import type { Rules, Step, TurnState } from '../../core/rules.ts';
import { stateAfter } from '../../replay/playback.ts';
import type { PlayedLevel } from '../../replay/played-levels.ts';
import { Reel, type Placed } from './reel.ts';

/** A place in the recording of a turn-based run. */
export class Tape {
  readonly last: number;
  level: Placed<PlayedLevel>;
  state: TurnState;
  position = 0;
  readonly #rules: Rules;
  readonly #reel: Reel<PlayedLevel>;

  constructor(rules: Rules, levels: readonly PlayedLevel[]) {
    this.#rules = rules;
    this.#reel = new Reel(levels);
    this.last = this.#reel.last;
    this.level = this.#reel.levelAt(0);
    this.state = this.level.start;
  }

  /** Plays the level's next action, if it has one. */
  step(): Step<TurnState, unknown> | undefined {
    const { offset, actions, length } = this.level;
    if (this.position === offset + length) return undefined;
    const step = this.#rules.step(this.state, actions.charAt(this.position++ - offset));
    this.state = step.state;
    return step;
  }

  seek(position: number): void {
    this.position = clamp(position, 0, this.last);
    this.level = this.#reel.levelAt(this.position);
    this.state = stateAfter(this.#rules, this.level, this.position - this.level.offset);
  }
}
