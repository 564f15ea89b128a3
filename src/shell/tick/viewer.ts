import type { Snapshot } from '../../core/snapshot.ts';
import { TICKS_A_SECOND, type TickRules } from '../../core/tick-rules.ts';
import { tickSnapshot, type PlayedTicks } from '../../replay/played-ticks.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Opening } from '../driver.ts';
import { LEVEL_MS, Viewer, type LoadedReplay, type ReplayView, type ViewerHost } from '../run/viewer.ts';
import { countersOf, meters } from './gauges.ts';
import { Presenter, type Motion, type Ticker } from './presenter.ts';

/** The HUD and the seek bar update after a tick with events, and otherwise this often. */
const REPORT_TICKS = 20;

/** Shows a recording of a real-time game at its own speed. A position is a tick, and a step is a second. */
export class TickViewer extends Viewer<PlayedTicks> implements Ticker {
  protected readonly stride = TICKS_A_SECOND;
  protected readonly rules: TickRules;
  readonly #game: TickGame;
  readonly #presenter: Presenter;
  #ticking = false;
  #reported = 0;

  constructor(game: TickGame, opening: Opening<ViewerHost>, replay: LoadedReplay<PlayedTicks>) {
    super(opening, replay);
    this.rules = game.rules;
    this.#game = game;
    this.#presenter = new Presenter(game, opening.host, this);
  }

  protected standing(): Snapshot {
    const { number: level, text, offset } = this.level;
    const standing = { mode: this.#game.mode, seed: this.seed, level, text, ticks: this.position - offset };
    return tickSnapshot(this.rules, this.state, standing);
  }

  motion(): Motion {
    if (this.state.status !== 'playing') return 'idle';
    return this.#ticking && !this.atLevelEnd ? 'ticking' : 'frozen';
  }

  tick(): void {
    const step = this.step();
    this.#presenter.show(step);
    if (step.events.length > 0) this.#reported = -Infinity;
  }

  ticked(): void {
    if (this.atLevelEnd) this.wait(LEVEL_MS);
    else if (Math.abs(this.position - this.#reported) < REPORT_TICKS) return;
    this.#reported = this.position;
    this.moved();
  }

  protected view(): ReplayView {
    const { text } = this.host;
    const { status } = this.state;
    const bars = this.#game.hud(this.state).meters;
    return {
      counters: countersOf(this.#game, text, this.state, this.level.number),
      deck: bars && meters(bars, text),
      ending: { sprite: status === 'dead' ? 'dead' : status === 'won' ? 'cheer' : undefined },
    };
  }

  protected enter(): Promise<void> {
    return this.#presenter.enter(this.state);
  }

  protected cut(): void {
    this.#presenter.snap(this.state);
  }

  protected playOn(): void {
    if (this.atLevelEnd) {
      this.goTo(this.position + 1);
      this.cut();
    }
    this.#ticking = true;
    this.host.screen.wake();
    this.ticked();
  }

  protected override wait(delayMs: number): void {
    this.#ticking = false;
    super.wait(delayMs);
  }
}
