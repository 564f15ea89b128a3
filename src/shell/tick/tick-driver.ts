import { eachTick, parseInputs } from '../../core/inputs.ts';
import type { Solution } from '../../core/search.ts';
import type { Phase, Snapshot } from '../../core/snapshot.ts';
import { TICKS_A_SECOND } from '../../core/tick-rules.ts';
import { checkLength } from '../../replay/played-ticks.ts';
import type { Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Driver, GameCommand, Host, Opening, Panel } from '../driver.ts';
import { Career } from './career.ts';
import { Devices, type DeviceListener } from './devices.ts';
import { Herald } from './herald.ts';
import { tickPanel } from './panel.ts';
import { Presenter, type Ticker } from './presenter.ts';
import type { TickRun } from './run.ts';

const ENDING_MS = 1300;
/** Time for a thumb to get from the Resume button back to the stick. */
const LEAD_IN_MS = 700;
const SAVE_EVERY_TICKS = 5 * TICKS_A_SECOND;

/** Takes a real-time game from its first screen through its levels, and pauses it when nobody is there. */
export class TickDriver implements Driver, Ticker, DeviceListener {
  readonly #game: TickGame;
  readonly #host: Host;
  readonly #career: Career;
  readonly #presenter: Presenter;
  readonly #devices: Devices;
  readonly #herald: Herald;
  readonly #life = new AbortController();
  #run: TickRun | undefined;
  #phase: Phase = 'title';
  /** What the ticks are waiting for. Whatever replaces it has overtaken it. */
  #wait: { readonly kind: 'level' | 'lead-in' | 'ending'; readonly timer?: number } | undefined;

  constructor(game: TickGame, opening: Opening) {
    const { signal } = this.#life;
    const { host } = opening;
    this.#game = game;
    this.#host = host;
    this.#career = new Career(game, opening);
    this.#presenter = new Presenter(game, host, this);
    this.#devices = new Devices(game, host.frame, this, signal);
    this.#herald = new Herald(game, host);
    window.addEventListener('pagehide', () => this.blur(), { signal });
  }

  get playing(): boolean {
    return this.#phase === 'running' && this.#run?.state.status === 'playing';
  }

  start(): void {
    const { resumed } = this.#career;
    if (resumed) this.#herald.assume(resumed);
    if (resumed?.begun) this.#phase = resumed.state.status === 'playing' ? 'paused' : 'over';
    if (resumed?.state.status === 'won' && this.#game.style === 'arcade') this.#advance(resumed, 'paused');
    else this.#enter(resumed ? Promise.resolve(resumed) : this.#career.begin(), (run) => run);
  }

  snapshot(): Snapshot {
    return { ...this.#career.snapshot(this.#run), phase: this.#phase };
  }

  recording(): Recording | undefined {
    return this.#run && this.#career.recording(this.#run);
  }

  panel(): Panel {
    const { options } = this.#career;
    const view = { game: this.#game, host: this.#host, run: this.#run, phase: this.#phase, options };
    return tickPanel({ ...view, waiting: this.#wait?.kind });
  }

  command(command: GameCommand): void {
    const run = this.#run;
    const phase = this.#phase;
    if (command === 'hold') this.blur();
    else if (command === 'start' && (phase === 'title' || phase === 'resting'))
      this.#turnTo(phase === 'title' ? 'running' : 'title');
    else if (command === 'resume' && phase === 'paused') this.#resume();
    else if (command === 'continue' && run?.state.status === 'won' && this.#wait?.kind !== 'level')
      this.#advance(run, 'running');
    else if (command === 'quit') this.#begin(this.#game.style === 'arcade' ? 'title' : 'resting');
    else if (command === 'new-game') this.#begin(this.#opening);
    else if (command === 'reset') this.restart();
    else if (command.startsWith('option:')) this.#toggle(command.slice('option:'.length));
  }

  restart(): void {
    this.#begin(this.#opening, this.#run?.identity.seed);
  }

  /** Plays ticks at once. It sets no clock going, so a script can take its time between calls. */
  play(moves: string): void {
    const holds = parseInputs(moves);
    const run = this.#run;
    checkLength([{ moves }]);
    if (run?.state.status !== 'playing' || holds.length === 0 || this.#wait?.kind === 'level') return;
    let before = run.state;
    let step;
    for (const input of eachTick(holds)) {
      before = run.state;
      step = run.step(input);
      this.#herald.note(run, step.events);
      if (step.state.status !== 'playing') break;
    }
    if (this.#phase !== 'running') this.#phase = 'paused';
    this.#presenter.snap(before);
    if (step) this.#presenter.show(step);
    this.#career.save(run);
    this.ticked();
    this.#host.changed();
  }

  hint(): Promise<Solution> {
    return Promise.resolve({ verdict: 'unknown' });
  }

  attend(): void {
    if (!this.#host.watchable) this.blur();
  }

  blur(): void {
    if (this.#phase !== 'running') return;
    if (this.#run) this.#career.save(this.#run);
    if (this.#wait?.kind === 'lead-in') this.#await(undefined);
    this.#turnTo('paused');
  }

  dispose(): TickRun | undefined {
    if (this.#run && this.#phase === 'running') this.#career.save(this.#run);
    this.#await(undefined);
    this.#life.abort();
    this.#career.release();
    return this.#run;
  }

  active(): boolean {
    return this.#phase === 'running';
  }

  shortcut(key: 'pause' | 'escape' | 'continue'): boolean {
    // Under a page or the page's own pause, the keys are the widget's.
    if (!this.#host.watchable) return false;
    const running = this.active();
    if (key === 'continue' ? this.#game.style === 'arcade' : key === 'escape' && !running) return false;
    this.command(key === 'continue' ? key : running ? 'hold' : 'resume');
    return true;
  }

  motion(): ReturnType<Ticker['motion']> {
    if (this.#phase === 'title' || this.#phase === 'resting') return 'backdrop';
    if (this.#run?.state.status !== 'playing') return 'idle';
    return this.#phase === 'running' && !this.#wait ? 'ticking' : 'frozen';
  }

  tick(atMs: number): void {
    const run = this.#run!;
    const step = run.step(this.#devices.sample(atMs) | this.#career.options.input);
    this.#presenter.show(step);
    this.#herald.note(run, step.events);
    if (run.ticks % SAVE_EVERY_TICKS === 0) this.#career.save(run);
  }

  ticked(): void {
    const run = this.#run;
    if (!run || this.#life.signal.aborted) return;
    const { status } = run.state;
    // If this fails, so will the change of level, which reports it.
    this.#career.next(run).catch(() => undefined);
    if (status === 'playing') {
      this.#herald.tell(run);
      return;
    }

    const goesOn = status === 'won' && this.#game.style === 'arcade';
    this.#career.save(run);
    if (goesOn) this.#host.busy();
    else this.#career.enterScore(run);
    this.#await('ending', ENDING_MS, () => (goesOn ? this.#advance(run, this.#phase) : this.#turnTo('over')));
    this.#herald.tell(run, status === 'won' ? 'level-complete' : 'game-over');
  }

  /** A new game runs at once for a player who is there, and otherwise waits on its first screen. */
  get #opening(): Phase {
    return this.#host.frame.matches(':focus-within') ? 'running' : 'title';
  }

  #turnTo(phase: Phase): void {
    this.#phase = phase === 'running' && !this.#host.watchable ? 'paused' : phase;
    if (this.#phase !== 'running') this.#devices.releaseAll();
    this.#host.screen.wake();
    this.#host.changed();
  }

  #resume(): void {
    if (!this.#wait) this.#await('lead-in', LEAD_IN_MS, () => this.#turnTo(this.#phase));
    this.#turnTo('running');
  }

  #await(kind: 'level' | 'lead-in' | 'ending' | undefined, delayMs = 0, then?: () => void): void {
    clearTimeout(this.#wait?.timer);
    const done = () => {
      this.#await(undefined);
      then?.();
    };
    this.#wait = kind && { kind, timer: then && window.setTimeout(done, delayMs) };
    this.#devices.skip();
  }

  #toggle(name: string): void {
    this.#career.options.toggle(name);
    if (this.#game.options.some((option) => option.name === name && !option.input))
      this.#begin('title', this.#run?.identity.seed);
  }

  #begin(phase: Phase, seed?: string): void {
    if (this.#run?.begun) this.#career.forget();
    this.#run = undefined;
    this.#enter(this.#career.begin(seed), (run) => run);
    this.#turnTo(phase);
  }

  #advance(run: TickRun, phase: Phase): void {
    this.#enter(this.#career.next(run), (text) => run.advance(text));
    this.#turnTo(phase);
  }

  /** Waits for a level, then shows the run that `runOf` makes of it, unless that is no longer wanted. */
  #enter<Coming>(coming: Promise<Coming>, runOf: (came: Coming) => TickRun): void {
    this.#await('level');
    const wait = this.#wait;
    const enter = async () => {
      const came = await coming;
      if (wait !== this.#wait) return;
      const run = (this.#run = runOf(came));
      this.#career.follow(run);
      this.#career.save(run);
      await this.#presenter.enter(run.state);
      if (wait !== this.#wait) return;
      this.#await(undefined);
      this.#host.screen.wake();
      this.#herald.tell(run, 'ready');
    };
    this.#host.busy();
    enter().catch((error: unknown) => wait === this.#wait && this.#host.fail(error));
  }
}
