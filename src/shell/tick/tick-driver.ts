import { eachTick, parseInputs } from '../../core/inputs.ts';
import type { Solution } from '../../core/search.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { TICKS_A_SECOND } from '../../core/tick-rules.ts';
import { checkLength } from '../../replay/played-ticks.ts';
import type { Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Driver, Host, Opening } from '../driver.ts';
import type { Panel } from '../panel.ts';
import type { GameCommand } from '../command.ts';
import { Career } from './career.ts';
import { Devices, type Shortcut } from './devices.ts';
import { Flow } from './flow.ts';
import { Herald } from './herald.ts';
import { tickPanel } from './panel.ts';
import { Presenter, type Ticker } from './presenter.ts';
import type { TickRun } from './run.ts';
import { endsRun, isAtStake, optionOf } from './stakes.ts';

const SAVE_EVERY_TICKS = 5 * TICKS_A_SECOND;

/** Plays a real-time game: passes commands to its flow, and what the devices hold to its ticks. */
export class TickDriver implements Driver, Ticker {
  readonly #game: TickGame;
  readonly #host: Host;
  readonly #career: Career;
  readonly #presenter: Presenter;
  readonly #devices: Devices;
  readonly #herald: Herald;
  readonly #flow: Flow;
  readonly #life = new AbortController();
  #asked: GameCommand | undefined;

  constructor(game: TickGame, opening: Opening) {
    const { signal } = this.#life;
    const { host } = opening;
    const active = () => this.#flow.phase === 'running' && host.watchable;
    this.#game = game;
    this.#host = host;
    this.#career = new Career(game, opening);
    this.#presenter = new Presenter(game, host, this);
    this.#herald = new Herald(game, host, this.#career.resumed);
    this.#devices = new Devices(game, host.frame, signal, {
      active,
      shortcut: (key) => this.#shortcut(key),
      switched: () => host.changed(),
    });
    this.#flow = new Flow(game.style, host, this.#career, {
      draw: ({ state }) => this.#presenter.enter(state),
      waited: () => this.#devices.skip(),
      arrived: (run) => {
        host.screen.wake();
        this.#herald.tell(run, 'ready');
      },
      left: () => this.#devices.releaseAll(),
      turned: () => {
        host.screen.wake();
        host.changed();
      },
    });
    window.addEventListener('pagehide', () => this.blur(), { signal });
  }

  get playing(): boolean {
    return this.#flow.phase === 'running' && this.#flow.run?.state.status === 'playing';
  }

  start(): void {
    this.#flow.open();
    // The widget takes this game's layout before the first picture is fitted to it.
    this.#host.changed();
  }

  snapshot(): Snapshot {
    return { ...this.#career.snapshot(this.#flow.run), phase: this.#flow.phase };
  }

  recording(): Recording | undefined {
    return this.#flow.run && this.#career.recording(this.#flow.run);
  }

  panel(): Panel {
    const { run, phase, waiting } = this.#flow;
    const { options, fixedSeed, seeded } = this.#career;
    const { device } = this.#devices;
    const view = { run, phase, waiting, options, fixedSeed, seeded, device, asked: this.#asked };
    return tickPanel({ game: this.#game, host: this.#host, ...view });
  }

  command(command: GameCommand): void {
    const asked = this.#asked;
    this.#asked = undefined;
    if (asked && command === 'confirm') this.#obey(asked);
    else if (endsRun(command) && isAtStake(this.#flow.run)) {
      this.#asked = command;
      this.#flow.pause();
    } else this.#obey(command);
    if (asked !== this.#asked) this.#host.changed();
  }

  restart(): void {
    this.#asked = undefined;
    this.#obey('reset');
  }

  /** Plays ticks at once. It sets no clock going, so a script can take its time between calls. */
  play(moves: string): void {
    const holds = parseInputs(moves);
    const { run, waiting } = this.#flow;
    checkLength([{ moves }]);
    if (run?.state.status !== 'playing' || holds.length === 0 || waiting === 'level') return;
    this.#asked = undefined;
    let before = run.state;
    let step;
    for (const input of eachTick(holds)) {
      before = run.state;
      step = run.step(input);
      this.#herald.note(run, step.events);
      if (step.state.status !== 'playing') break;
    }
    this.#flow.scripted();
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

  catchUp(): void {
    if (this.#flow.phase !== 'running' && this.#career.overtaken) this.#host.reopen('own');
  }

  blur(): void {
    this.#flow.pause();
  }

  dispose(): TickRun | undefined {
    this.#flow.close();
    this.#life.abort();
    this.#career.release();
    return this.#flow.run;
  }

  motion(): ReturnType<Ticker['motion']> {
    const { run, phase, waiting } = this.#flow;
    if (phase === 'title' || phase === 'resting') return 'backdrop';
    if (run?.state.status !== 'playing') return 'idle';
    return phase === 'running' && !waiting ? 'ticking' : 'frozen';
  }

  tick(atMs: number): void {
    const run = this.#flow.run!;
    const step = run.step(this.#devices.sample(atMs) | this.#career.options.input);
    this.#presenter.show(step);
    this.#herald.note(run, step.events);
    if (run.ticks % SAVE_EVERY_TICKS === 0) this.#career.save(run);
  }

  ticked(): void {
    const { run } = this.#flow;
    if (!run || this.#life.signal.aborted) return;
    const { status } = run.state;
    // If this fails, so will the change of level, which reports it.
    this.#career.next(run).catch(() => undefined);
    if (status === 'playing') {
      this.#herald.tell(run);
      return;
    }
    this.#flow.finish(run);
    this.#herald.tell(run, status === 'won' ? 'level-complete' : 'game-over');
  }

  #obey(command: GameCommand): void {
    const flow = this.#flow;
    const option = optionOf(command);
    if (command === 'start' || command === 'resume' || command === 'continue' || command === 'quit')
      flow[command]();
    else if (command === 'hold') flow.pause();
    else if (command === 'new-game' || command === 'give-up') this.#begin();
    else if (command === 'reset') this.#begin(flow.run?.identity.seed);
    else if (option) this.#toggle(option);
  }

  #toggle(option: string): void {
    const { options } = this.#career;
    options.toggle(option);
    if (options.changesLevels(option)) this.#flow.begin('title', this.#flow.run?.identity.seed);
  }

  /** A new game runs at once for a player who is there, and otherwise waits on its first screen. */
  #begin(seed?: string): void {
    this.#flow.begin(this.#host.frame.matches(':focus-within') ? 'running' : 'title', seed);
  }

  #shortcut(key: Shortcut): boolean {
    // Under a page or the page's own pause, the keys are the widget's.
    if (!this.#host.watchable) return false;
    const running = this.#flow.phase === 'running';
    const continues = this.#game.style === 'adventure' && !this.#asked;
    if (key === 'continue' ? !continues : key === 'escape' && !running) return false;
    this.command(key === 'continue' ? key : running ? 'hold' : 'resume');
    return true;
  }
}
