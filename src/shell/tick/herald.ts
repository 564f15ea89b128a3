import { INPUT } from '../../core/inputs.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Host } from '../driver.ts';
import type { GameEventName } from '../events.ts';
import type { TickRun } from './run.ts';

const DIRECTIONS = INPUT.U | INPUT.D | INPUT.L | INPUT.R;

/** Gathers what ticks bring, and tells the page and the screen reader of it once a frame at most. */
export class Herald {
  readonly #game: TickGame;
  readonly #host: Host;
  #words: string[] = [];
  #moved = false;
  #direction = 0;
  #score: number;
  #hud = '';

  /** The score of a `resumed` run is no news. */
  constructor(game: TickGame, host: Host, resumed: TickRun | undefined) {
    this.#game = game;
    this.#host = host;
    this.#score = resumed?.state.score ?? 0;
  }

  /** Notes the tick that was just played. A move is a start or a turn, since sixty a second would help nobody. */
  note(run: TickRun, events: readonly unknown[]): void {
    const direction = run.input & DIRECTIONS;
    this.#moved ||= direction !== 0 && direction !== this.#direction;
    this.#direction = direction;
    for (const event of events) {
      const words = this.#game.narrate(run.state, event, this.#host.text);
      if (words) this.#words.push(words);
    }
  }

  /** `news` comes after what the ticks themselves brought. */
  tell({ state }: TickRun, ...news: GameEventName[]): void {
    const names: GameEventName[] = [];
    if (this.#moved) names.push('move');
    if (state.score !== this.#score) names.push('score');
    names.push(...news);
    const words = this.#words.splice(0).slice(-3);
    const hud = JSON.stringify(this.#game.hud(state));
    const stale = hud !== this.#hud;
    this.#hud = hud;
    this.#moved = false;
    this.#score = state.score;
    if (words.length > 0) this.#host.say(words.join(' '));
    if (names.length > 0) this.#host.emit(...names);
    else if (stale) this.#host.changed();
  }
}
