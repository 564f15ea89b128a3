import type { Snapshot } from '../../core/snapshot.ts';
import { TICKS_A_SECOND, type TickState } from '../../core/tick-rules.ts';
import { generatorOptions } from '../../replay/origin.ts';
import { stateAfter } from '../../replay/playback.ts';
import { playTicks, tickSnapshot, type PlayedTicks } from '../../replay/played-ticks.ts';
import { withoutUntouchedEnd, type Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Host, Opening } from '../driver.ts';
import { runInSlices, runSearch } from '../searcher.ts';
import { Reel, type Placed } from '../watch/reel.ts';
import { SeedCheck } from '../watch/seed-check.ts';
import { Watcher, type Showing } from '../watch/watcher.ts';
import { ENDING_MS } from './flow.ts';
import { countersOf, meters } from './gauges.ts';
import { Presenter, type Ticker } from './presenter.ts';

/** The HUD and the bar follow the picture when something happens, and otherwise this often. */
const REPORT_TICKS = 20;

/** Plays a recording through, a little at a time, and makes the driver that shows it. */
export async function watchTickGame(
  game: TickGame,
  { host, signal }: Opening,
  recording: Recording,
): Promise<Watcher> {
  const levels = withoutUntouchedEnd(
    await runInSlices(playTicks(game.rules, recording), signal),
    ({ length }) => length,
  );
  const options = game.rules.optionsOf(levels[0]!.text);
  const { search, version } = game.levels;
  const generate = (level: number) =>
    runSearch(search, 'generate', [generatorOptions(recording, level, options)], signal);
  const seedCheck = await SeedCheck.begin(host, recording, levels, { version, generate });
  return new TickWatcher(game, host, recording, levels, seedCheck);
}

/** Plays a recording of a real-time game at its own speed. A position is a tick, and a step is a second. */
class TickWatcher extends Watcher implements Ticker {
  protected readonly last: number;
  protected readonly stride = TICKS_A_SECOND;
  protected position = 0;
  readonly #game: TickGame;
  readonly #reel: Reel<PlayedTicks>;
  readonly #presenter: Presenter;
  #level: Placed<PlayedTicks>;
  #state: TickState;
  #ticking = false;
  #reported = 0;

  constructor(
    game: TickGame,
    host: Host,
    recording: Recording,
    levels: readonly PlayedTicks[],
    seedCheck: SeedCheck,
  ) {
    super(host, recording, levels, seedCheck);

    this.#reel = new Reel(levels);
    this.last = this.#reel.last;
    this.#game = game;
    this.#level = this.#reel.levelAt(0);
    this.#state = this.#level.marks[0]!.state;
    this.#presenter = new Presenter(game, host, this);
  }

  snapshot(): Snapshot {
    const { mode } = this.recording();
    const { number, text, offset } = this.#level;
    return tickSnapshot(this.#game.rules, this.#state, {
      mode,
      seed: this.seed,
      level: number,
      text,
      ticks: this.position - offset,
    });
  }

  motion(): ReturnType<Ticker['motion']> {
    if (this.#state.status !== 'playing') return 'idle';
    return this.#ticking && !this.#atLevelEnd ? 'ticking' : 'frozen';
  }

  tick(): void {
    const step = this.#game.rules.step(
      this.#state,
      this.#level.inputs[this.position++ - this.#level.offset]!,
    );
    this.#state = step.state;
    this.#presenter.show(step);
    if (step.events.length > 0) this.#reported = -Infinity;
  }

  ticked(): void {
    if (this.#atLevelEnd) this.wait(ENDING_MS);
    else if (Math.abs(this.position - this.#reported) < REPORT_TICKS) return;
    this.#reported = this.position;
    this.moved();
  }

  protected get levelNumber(): number {
    return this.#level.number;
  }

  protected showing(): Showing {
    const { text } = this.host;
    const { status } = this.#state;
    const bars = this.#game.hud(this.#state).meters;
    return {
      level: this.#level,
      counters: countersOf(this.#game, text, this.#state, this.#level.number),
      deck: bars && meters(bars, text),
      ending: { sprite: status === 'dead' ? 'dead' : status === 'won' ? 'cheer' : undefined },
    };
  }

  protected enter(): Promise<void> {
    return this.#presenter.enter(this.#state);
  }

  protected jump(position: number): void {
    const level = (this.#level = this.#reel.levelAt(position));
    const ticks = Math.max(0, Math.min(position - level.offset, level.length));
    this.#state = stateAfter(this.#game.rules, level, ticks);
    this.position = level.offset + ticks;
    this.#presenter.snap(this.#state);
  }

  protected roll(): void {
    if (this.#atLevelEnd) this.jump(this.position + 1);
    this.#ticking = true;
    this.host.screen.wake();
    this.ticked();
  }

  protected override wait(delayMs: number): void {
    this.#ticking = false;
    super.wait(delayMs);
  }

  get #atLevelEnd(): boolean {
    return this.position - this.#level.offset === this.#level.length;
  }
}
