import type { Phase } from '../../core/snapshot.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Host } from '../driver.ts';
import type { Career } from './career.ts';
import type { TickRun } from './run.ts';

/** How long the last tick of a level is left on show. */
export const ENDING_MS = 1300;
/** Time for a thumb to get from the Resume button back to the stick. */
const LEAD_IN_MS = 700;

/** What holds the ticks back in any phase. */
export type Wait = 'level' | 'lead-in' | 'ending';

export interface FlowListener {
  /** Resolves once the run is drawn. */
  draw(run: TickRun): Promise<void>;
  /** The level that was waited for is drawn, and takes input. */
  arrived(run: TickRun): void;
  /** A wait began or ended. */
  waited(): void;
  /** A screen or a level was left, and with it whatever the player holds. */
  left(): void;
  /** The phase was set. */
  turned(): void;
}

/** Which screen a real-time game is on, which run it shows, and the ways from one to another. */
export class Flow {
  readonly #arcade: boolean;
  readonly #host: Pick<Host, 'watchable' | 'busy' | 'fail'>;
  readonly #career: Career;
  readonly #listener: FlowListener;
  #run: TickRun | undefined;
  #phase: Phase = 'title';
  /** Whatever replaces a wait has overtaken it. */
  #wait: { readonly kind: Wait; readonly timer?: ReturnType<typeof setTimeout> } | undefined;

  constructor(style: TickGame['style'], host: Host, career: Career, listener: FlowListener) {
    this.#arcade = style === 'arcade';
    this.#host = host;
    this.#career = career;
    this.#listener = listener;
  }

  get run(): TickRun | undefined {
    return this.#run;
  }

  get phase(): Phase {
    return this.#phase;
  }

  get waiting(): Wait | undefined {
    return this.#wait?.kind;
  }

  /** Comes back to the run that was left, or else to the first screen. */
  open(): void {
    const { resumed } = this.#career;
    if (resumed?.begun) this.#phase = resumed.state.status === 'playing' ? 'paused' : 'over';
    if (resumed && this.#goesOn(resumed)) this.#advance(resumed, 'paused');
    else this.#enter(resumed ? Promise.resolve(resumed) : this.#career.begin(), (run) => run);
  }

  start(): void {
    if (this.#phase === 'resting') this.#turnTo('title');
    else if (this.#phase === 'title') this.#turnTo('running');
  }

  pause(): void {
    if (this.#phase !== 'running') return;
    if (this.#run) this.#career.save(this.#run);
    if (this.waiting === 'lead-in') this.#await(undefined);
    this.#turnTo('paused');
  }

  resume(): void {
    if (this.#phase !== 'paused') return;
    if (!this.#wait) this.#await('lead-in', LEAD_IN_MS, () => this.#turnTo(this.#phase));
    this.#turnTo('running');
  }

  /** A script has played ticks, which takes a game off its first screen but sets no clock going. */
  scripted(): void {
    if (this.#phase !== 'running') this.#phase = 'paused';
  }

  /** Follows the last tick of a level. */
  finish(run: TickRun): void {
    const goesOn = this.#goesOn(run);
    this.#career.save(run);
    if (goesOn) this.#host.busy();
    else this.#career.enterScore(run);
    this.#await('ending', ENDING_MS, () => (goesOn ? this.#advance(run, this.#phase) : this.#turnTo('over')));
  }

  /** Goes on from a win. */
  continue(): void {
    if (this.#run?.state.status === 'won' && this.waiting !== 'level') this.#advance(this.#run, 'running');
  }

  quit(): void {
    this.begin(this.#arcade ? 'title' : 'resting');
  }

  /** Drops the run for a new one. */
  begin(phase: Phase, seed?: string): void {
    if (this.#run?.begun) this.#career.forget();
    this.#run = undefined;
    this.#enter(this.#career.begin(seed), (run) => run);
    this.#turnTo(phase);
  }

  close(): void {
    if (this.#run && this.#phase === 'running') this.#career.save(this.#run);
    this.#await(undefined);
  }

  #goesOn({ state }: TickRun): boolean {
    return this.#arcade && state.status === 'won';
  }

  #turnTo(phase: Phase): void {
    const before = this.#phase;
    this.#phase = phase === 'running' && !this.#host.watchable ? 'paused' : phase;
    if (this.#phase !== before) this.#listener.left();
    this.#listener.turned();
  }

  #await(kind: Wait | undefined, delayMs = 0, then?: () => void): void {
    clearTimeout(this.#wait?.timer);
    const done = () => {
      this.#await(undefined);
      then?.();
    };
    this.#wait = kind && { kind, timer: then && setTimeout(done, delayMs) };
    this.#listener.waited();
  }

  #advance(run: TickRun, phase: Phase): void {
    this.#enter(this.#career.next(run), (text) => run.advance(text));
    this.#turnTo(phase);
  }

  /** Waits for a level, then shows the run that `runOf` makes of it, unless that is no longer wanted. */
  #enter<Coming>(coming: Promise<Coming>, runOf: (came: Coming) => TickRun): void {
    this.#listener.left();
    this.#await('level');
    const wait = this.#wait;
    const enter = async () => {
      const came = await coming;
      if (wait !== this.#wait) return;
      const run = (this.#run = runOf(came));
      this.#career.follow(run);
      this.#career.save(run);
      await this.#listener.draw(run);
      if (wait !== this.#wait) return;
      this.#await(undefined);
      this.#listener.arrived(run);
    };
    this.#host.busy();
    enter().catch((error: unknown) => wait === this.#wait && this.#host.fail(error));
  }
}
