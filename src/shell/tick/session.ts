import { eachTick, parseInputs } from '../../core/inputs.ts';
import type { Phase, Snapshot } from '../../core/snapshot.ts';
import { TICKS_A_SECOND } from '../../core/tick-rules.ts';
import { checkLength } from '../../replay/played-ticks.ts';
import type { Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { GameCommand } from '../command.ts';
import type { Opening } from '../driver.ts';
import type { GameEventName } from '../events.ts';
import type { Panel } from '../panel.ts';
import type { RunStart } from '../run/run.ts';
import { Session, type SessionHost } from '../run/session.ts';
import type { LevelSource } from '../sources/source.ts';
import type { Profile } from '../storage/profile.ts';
import { after, Canceller } from '../timing.ts';
import { Devices, type Shortcut } from './devices.ts';
import { DIRECTIONS } from './latch.ts';
import { Options } from './options.ts';
import { optionOf, tickPanel, type Wait } from './panel.ts';
import { Presenter, type Motion, type Ticker } from './presenter.ts';
import { TickRun } from './run.ts';

/** How long the last tick of a level is left on show. */
export const ENDING_MS = 1300;
/** Time for a thumb to get from the Resume button back to the stick. */
const LEAD_IN_MS = 700;
const COMING_INTO_VIEW_MS = 1000;
const SAVE_EVERY_TICKS = 5 * TICKS_A_SECOND;

/** Plays a real-time game: what the devices hold becomes ticks, and commands lead from screen to screen. */
export class TickSession extends Session<TickRun> implements Ticker {
  readonly #game: TickGame;
  readonly #signal: AbortSignal;
  readonly #options: Options;
  readonly #presenter: Presenter;
  readonly #devices: Devices;
  readonly #waitTimer: Canceller;
  #phase: Phase = 'title';
  #wait: Wait | undefined;
  /** A command that would end the run, and is awaiting confirmation. */
  #asked: GameCommand | undefined;
  /** Announcements and movement gathered from ticks, to be reported at most once a frame. */
  #news = { words: [] as string[], moved: false };
  #direction = 0;
  /** If play was requested out of view, resume on coming into view before this time. Iframes learn of that late. */
  #resumeUntilMs = 0;
  #toldHud = '';

  /** A trial has the `triedOptions` of its replay. */
  constructor(
    game: TickGame,
    opening: Opening<SessionHost & { readonly profile: Profile }>,
    source: LevelSource<TickRun>,
    triedOptions?: readonly string[],
  ) {
    super(opening, source);
    const { host, signal } = opening;
    this.#game = game;
    this.#signal = signal;
    this.#waitTimer = new Canceller(signal);
    this.#options = new Options(game, host.profile);
    if (triedOptions) this.#options.follow(triedOptions);
    this.#presenter = new Presenter(game, host, this);
    this.#devices = new Devices(game, host.frame, signal, {
      active: () => this.#phase === 'running' && host.watchable,
      shortcut: (key) => this.#shortcut(key),
      switched: () => host.changed(),
    });
    window.addEventListener('pagehide', () => this.blur(), { signal });
    // The browser has taken the fingers, to zoom or scroll.
    host.frame.addEventListener('pointercancel', () => this.blur(), { signal });
    // Pause on rotation, which moves the sticks. In an iframe only `screen.orientation` reports it, where it exists.
    for (const turning of [
      screen.orientation,
      ...(matchMedia('(pointer: coarse)').matches ? [matchMedia('(orientation: portrait)')] : []),
    ])
      (turning as EventTarget | undefined)?.addEventListener('change', () => this.blur(), { signal });
  }

  get playing(): boolean {
    return this.#phase === 'running' && this.stage === 'ready' && this.run?.state.status === 'playing';
  }

  override snapshot(): Snapshot {
    return { ...super.snapshot(), phase: this.#phase };
  }

  override recording(): Recording | undefined {
    if (this.run) checkLength(this.run.levels);
    return super.recording();
  }

  panel(): Panel {
    return tickPanel({
      game: this.#game,
      host: this.host,
      scores: this.scores,
      run: this.run,
      phase: this.#phase,
      waiting: this.#wait,
      options: this.#options,
      fixedSeed: typeof this.source.seed === 'string',
      device: this.#devices.device,
      asked: this.#asked,
    });
  }

  command(command: GameCommand): void {
    const asked = this.#asked;
    const endsRun = ['give-up', 'quit', 'reset'].includes(command) || command.startsWith('costly-option:');
    this.#asked = undefined;
    if (asked && command === 'confirm') this.#obey(asked);
    else if (endsRun && this.run?.atStake) {
      this.#asked = command;
      this.blur();
    } else this.#obey(command);
    if (asked !== this.#asked) this.host.changed();
  }

  restart(): void {
    this.#asked = undefined;
    this.#obey('reset');
  }

  override openLevel(number: number): void {
    this.#asked = undefined;
    super.openLevel(number);
    this.#turnTo('title');
  }

  /** Plays ticks synchronously. It does not start the clock, so a script can take its time between calls. */
  play(moves: string): void {
    const holds = parseInputs(moves);
    const { run } = this;
    checkLength([{ moves }]);
    if (run?.state.status !== 'playing' || holds.length === 0 || this.stage !== 'ready') return;
    this.#asked = undefined;
    let before = run.state;
    let step;
    for (const input of eachTick(holds)) {
      before = run.state;
      step = this.#step(run, input);
      if (step.state.status !== 'playing') break;
    }
    if (this.#phase !== 'running') this.#phase = 'paused';
    this.#presenter.snap(before);
    if (step) this.#presenter.show(step);
    this.save();
    this.ticked();
    this.host.changed();
  }

  hostChanged(): void {
    if (!this.host.watchable) this.blur();
    else if (performance.now() < this.#resumeUntilMs) this.#obey('resume');
  }

  override catchUp(): void {
    if (this.#phase === 'running') return;
    super.catchUp();
    if (this.source.runs && !this.run?.begun && this.#options.load()) this.open(undefined);
  }

  /** Pauses. */
  blur(): void {
    // A key that is let go elsewhere sends no `keyup` here.
    this.#devices.releaseAll();
    if (this.#phase !== 'running') return;
    this.save();
    if (this.#wait === 'lead-in') this.#setWait(undefined);
    this.#turnTo('paused');
  }

  motion(): Motion {
    if (this.#phase === 'title' || this.#phase === 'resting') return 'backdrop';
    if (this.run?.state.status !== 'playing') return 'idle';
    return this.playing && !this.#wait && !this.#signal.aborted ? 'ticking' : 'frozen';
  }

  tick(atMs: number): void {
    const run = this.run!;
    this.#presenter.show(this.#step(run, this.#devices.sample(atMs) | this.#options.input));
    if (run.ticks % SAVE_EVERY_TICKS === 0) this.save();
  }

  ticked(): void {
    const { run } = this;
    if (!run || this.#signal.aborted) return;
    const { status } = run.state;
    this.prepareNextLevel(run);
    if (status === 'playing') {
      this.#tell(run);
      return;
    }
    const goesOn = status === 'won' && this.goesOn();
    this.award(run);
    this.save();
    if (goesOn) this.host.busy();
    // A lost game goes into the high scores even with no points.
    else this.enterScore(run, 0);
    this.#setWait('ending', ENDING_MS, () => (goesOn ? this.#goOn(run, this.#phase) : this.#turnTo('over')));
    this.#tell(run, status === 'won' ? 'level-complete' : 'game-over');
  }

  protected createRun(start: RunStart): TickRun {
    return new TickRun(this.#game.rules, start);
  }

  protected goesOn(): boolean {
    return this.#game.autoAdvance;
  }

  protected override levelOptions(): string[] {
    return this.#options.forLevels;
  }

  protected override open(run: TickRun | undefined): void {
    const ended = run?.state.status === 'dead' || (run?.state.status === 'won' && !this.goesOn());
    this.#phase = !run?.begun ? 'title' : ended ? 'over' : 'paused';
    this.#asked = undefined;
    if (run) this.#options.follow(this.#game.rules.optionsOf(run.level.text));
    super.open(run);
    // Render this game's layout before the first picture is fitted to it.
    this.host.changed();
  }

  protected show(run: TickRun): Promise<void> {
    return this.#presenter.enter(run.state);
  }

  protected override ready(): void {
    this.#devices.skip();
    this.host.screen.wake();
    this.#tell(this.run!, 'ready');
  }

  protected override leaveLevel(): AbortSignal {
    this.#setWait(undefined);
    this.#devices.releaseButtons();
    return super.leaveLevel();
  }

  #obey(command: GameCommand): void {
    const { run, host } = this;
    const phase = this.#phase;
    const option = optionOf(command);
    // A new game starts at once if the widget has the focus, and otherwise waits on its title screen.
    const opening = () => (host.frame.matches(':focus-within') ? 'running' : 'title');
    if (command === 'hold') this.blur();
    else if (command === 'start' && phase === 'resting') this.#turnTo('title');
    else if (command === 'start' && phase === 'title') this.#turnTo('running');
    else if (command === 'resume' && phase === 'paused') {
      if (!this.#wait && this.stage === 'ready')
        this.#setWait('lead-in', LEAD_IN_MS, () => this.#turnTo(this.#phase));
      this.#turnTo('running');
    } else if (command === 'continue' && run?.state.status === 'won' && this.stage === 'ready')
      this.#goOn(run, 'running');
    else if (command === 'quit') this.#startOver(this.#game.backdrop ? 'resting' : 'title', false);
    else if (command === 'new-game' || command === 'give-up') this.#startOver(opening(), false);
    else if (command === 'reset') this.#startOver(opening(), true);
    else if (option) {
      this.#options.toggle(option);
      if (this.#options.changesLevels(option)) this.#startOver('title', true);
    }
  }

  #startOver(phase: Phase, sameSeed: boolean): void {
    this.newGame(sameSeed);
    this.#turnTo(phase);
  }

  #goOn(run: TickRun, phase: Phase): void {
    this.nextLevel(run);
    this.#turnTo(phase);
  }

  #turnTo(phase: Phase): void {
    const before = this.#phase;
    const { frame } = this.host;
    const begins = phase === 'running' && before !== phase && frame.matches(':focus-within');
    if (begins) frame.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.#phase = phase === 'running' && !this.host.watchable ? 'paused' : phase;
    this.#resumeUntilMs = begins && this.#phase !== phase ? performance.now() + COMING_INTO_VIEW_MS : 0;
    // What pressed a button on the previous screen must not carry over.
    if (this.#phase !== before) this.#devices[this.#phase === 'running' ? 'releaseButtons' : 'releaseAll']();
    this.host.screen.wake();
    this.host.changed();
  }

  /** Suspends ticks for a while, and cancels any earlier wait. */
  #setWait(wait: Wait | undefined, delayMs = 0, then?: () => void): void {
    const signal = this.#waitTimer.cancel();
    this.#wait = wait;
    this.#devices.skip();
    if (!then) return;
    after(delayMs, signal, () => {
      this.#setWait(undefined);
      then();
    });
  }

  /** Steps the rules. `move` is fired only when the player starts moving or turns, not sixty times a second. */
  #step(run: TickRun, input: number) {
    const step = run.step(input);
    const direction = input & DIRECTIONS;
    this.unsaved = true;
    this.#news.moved ||= direction !== 0 && direction !== this.#direction;
    this.#direction = direction;
    for (const event of step.events) {
      const words = this.#game.narrate(step.state, event, this.host.text);
      if (words) this.#news.words.push(words);
    }
    return step;
  }

  /** Reports what the ticks gathered to the screen reader and the page, followed by the events in `names`. */
  #tell({ state }: TickRun, ...names: GameEventName[]): void {
    const { words, moved } = this.#news;
    const hud = JSON.stringify([state.score, this.#game.hud(state)]);
    const changed = hud !== this.#toldHud;
    this.#toldHud = hud;
    this.#news = { words: [], moved: false };
    if (moved) names.unshift('move');
    if (words.length > 0) this.host.say(...words.slice(-3));
    if (changed || names.length > 0) this.host.emit(...names);
  }

  #shortcut(key: Shortcut): boolean {
    // While a dialog covers the board or the widget is paused, leave the keys to the widget.
    if (!this.host.watchable) return false;
    const running = this.#phase === 'running';
    const continues = !this.goesOn() && !this.#asked;
    if (key === 'continue' ? !continues : key === 'escape' && !running) return false;
    this.command(key === 'continue' ? key : running ? 'hold' : 'resume');
    return true;
  }
}
