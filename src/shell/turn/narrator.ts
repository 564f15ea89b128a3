import type { Step, TurnState } from '../../core/rules.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { Host } from '../driver.ts';
import { resultOf } from './panel.ts';
import type { Run } from './run.ts';
import { fewMovesLeft, isAlarming } from './standing.ts';

/** Tells a screen reader of a run, in one announcement at a time. */
export class Narrator {
  readonly #game: TurnGame;
  readonly #host: Host;
  readonly #run: Run;

  constructor(game: TurnGame, host: Host, run: Run) {
    this.#game = game;
    this.#host = host;
    this.#run = run;
  }

  narrate({ state, events }: Step<TurnState, unknown>): void {
    const { text } = this.#host;
    if (state.status === 'won') this.say(text(`${this.#game.mode}.cleared`), `${resultOf(text, this.#run)}.`);
    else if (state.status === 'dead') this.say(text(`${this.#game.mode}.died.${String(state.cause)}`));
    else if (events.length === 0) this.say(text('say.restart'));
    else {
      const count = isAlarming(state) && fewMovesLeft(state);
      this.say(this.#game.narrate(state, events, text), count ? text('say.movesLeft', { count }) : undefined);
    }
  }

  describe(): string {
    const { text } = this.#host;
    const { state } = this.#run;
    if (state.status !== 'playing') return text('gameOver');
    const left =
      state.moveLimit === null ? '' : ` ${text('say.movesLeft', { count: state.moveLimit - state.moves })}`;
    return this.#game.describe(state, text) + left;
  }

  say(...sentences: (string | undefined)[]): void {
    this.#host.say(sentences.filter(Boolean).join(' '));
  }
}
