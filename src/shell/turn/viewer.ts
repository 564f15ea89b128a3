import type { Rules } from '../../core/rules.ts';
import { turnSnapshot, type Snapshot } from '../../core/snapshot.ts';
import { Budget } from '../../replay/budget.ts';
import { loadLevels, playLevels, type PlayedLevel } from '../../replay/played-levels.ts';
import type { Recording } from '../../replay/recording.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { GameCommand } from '../command.ts';
import type { Driver, Opening } from '../driver.ts';
import {
  LEVEL_MS,
  loadReplay,
  PROGRESS_MS,
  Viewer,
  type LoadedReplay,
  type ReplayView,
  type ViewerHost,
} from '../run/viewer.ts';
import { countersOf } from './panel.ts';
import { Presenter } from './presenter.ts';

const STEP_MS = 170;
/** A move with more events than this is shown without animation, which would hold up the page. */
const MOST_ANIMATED_EVENTS = 5000;

export async function openTurnViewer(
  game: TurnGame,
  opening: Opening<ViewerHost>,
  recording: Recording,
): Promise<Driver> {
  function* play() {
    const budget = new Budget();
    return yield* playLevels(game.rules, yield* loadLevels(game.rules, recording, budget), budget);
  }
  return new TurnViewer(game, opening, await loadReplay(opening, recording, play(), searchOf(game)));
}

/** Shows a recording of a turn-based game. A position is a move. */
class TurnViewer extends Viewer<PlayedLevel> {
  protected readonly stride = 1;
  protected readonly rules: Rules;
  readonly #game: TurnGame;
  readonly #presenter: Presenter;

  constructor(game: TurnGame, opening: Opening<ViewerHost>, replay: LoadedReplay<PlayedLevel>) {
    super(opening, replay);
    this.rules = game.rules;
    this.#game = game;
    this.#presenter = new Presenter(game, opening.host);
  }

  protected standing(): Snapshot {
    const { mode, assisted } = this.recording();
    const { number: level, text, banked } = this.level;
    return turnSnapshot(this.rules, this.state, {
      mode,
      seed: this.seed,
      level,
      assisted,
      text,
      par: null,
      banked,
    });
  }

  override command(command: GameCommand): void {
    if (command === 'look') this.host.say(this.#game.describe(this.state, this.host.text));
    else super.command(command);
  }

  protected view(): ReplayView {
    const { level, state } = this;
    const { status, cause } = state;
    const sprite = status === 'dead' ? `dead-${String(cause)}` : status === 'won' ? 'cheer' : undefined;
    return {
      counters: countersOf(this.#game, this.host.text, state, level.number, level.banked + state.score),
      ending: this.#presenter.settled ? { sprite } : undefined,
    };
  }

  protected enter(): Promise<void> {
    return this.#presenter.enter(this.state, this.level.number);
  }

  protected cut(levelChanged: boolean): void {
    if (levelChanged) void this.enter();
    this.#presenter.snap(this.state);
  }

  protected override stepOn(): void {
    this.playOn(true);
  }

  protected playOn(announce = false): void {
    if (this.position === this.last) return;
    if (this.atLevelEnd) {
      this.goTo(this.position + 1);
      void this.enter();
      this.wait(LEVEL_MS);
    } else {
      const { state, events } = this.step();
      if (events.length > MOST_ANIMATED_EVENTS) this.#presenter.snap(state);
      else this.#presenter.animate({ state, events });
      if (announce) this.host.say(this.#game.narrate(state, events, this.host.text));
      const eventful = events.some((event) => this.#game.isProgress(event));
      this.wait(state.status !== 'playing' ? LEVEL_MS : eventful ? PROGRESS_MS : STEP_MS);
    }
    this.moved();
  }
}
