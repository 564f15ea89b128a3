import type { Solution } from '../../core/search.ts';
import { turnSnapshot, type Snapshot } from '../../core/snapshot.ts';
import { playLevels, type PlayedLevel } from '../../replay/played-levels.ts';
import type { Recording } from '../../replay/recording.ts';
import { directionOf } from '../../stage/controls.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { Action, Card, Driver, GameCommand, Host, Panel } from '../driver.ts';
import { captionOf, countersOf } from '../turn/panel.ts';
import { Presenter } from '../turn/presenter.ts';
import { actionsIn } from '../ui/actions.ts';
import { Tape } from './tape.ts';

const STEP_MS = 170;
/** The replay lingers where something happens, and at either end of a level. */
const PROGRESS_MS = 450;
const LEVEL_MS = 1300;

/** Plays a recording of a turn-based game, with pause, step and seek. */
export class WatchDriver implements Driver {
  /** Watching is not play, as a portal means it. */
  readonly playing = false;
  readonly #game: TurnGame;
  readonly #host: Host;
  readonly #recording: Recording;
  readonly #levels: readonly PlayedLevel[];
  readonly #tape: Tape;
  readonly #presenter: Presenter;
  #rolling = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  #timer = 0;
  #disposed = false;

  constructor(game: TurnGame, host: Host, recording: Recording) {
    this.#game = game;
    this.#host = host;
    this.#recording = recording;
    this.#levels = playLevels(game.rules, recording);
    this.#tape = new Tape(game.rules, this.#levels);
    this.#presenter = new Presenter(game, host);
  }

  start(): void {
    this.#presenter.enter(this.#tape.state).then(
      () => {
        if (this.#disposed) return;
        this.#wait(LEVEL_MS);
        this.#host.emit('ready');
      },
      (error: unknown) => this.#host.fail(error),
    );
    this.#host.changed();
  }

  snapshot(): Snapshot {
    const { mode, seed, assisted } = this.#recording;
    const { number, text, banked } = this.#tape.level;
    return turnSnapshot(this.#game.rules, this.#tape.state, {
      mode,
      seed,
      level: number,
      assisted,
      text,
      par: null,
      banked,
    });
  }

  recording(): Recording {
    return this.#recording;
  }

  panel(): Panel {
    const { text } = this.#host;
    const { level, state, position, last } = this.#tape;
    const act = actionsIn(text);
    const running = this.#rolling && position < last;
    const controls = [
      act('undo', 'undo', 'watch.back', position === 0),
      running ? act('action', 'pause', 'watch.pause') : act('action', 'play', 'watch.play'),
      act('redo', 'step', 'watch.step', position === last),
    ];
    const tryIt: Action = { ...act('try', 'pad', `${this.#game.mode}.tryIt`), main: true };
    return {
      counters: countersOf(this.#game, text, state, level.number, level.banked + state.score),
      tools: [...controls.map((control) => ({ ...control, compact: true })), tryIt],
      menu: [tryIt, act('restart', 'restart', 'watch.again'), act('new-game', 'new', 'newGame')],
      caption: `${text('watch.replay')} · ${captionOf(text, { ...this.#recording, level })}`.replace(
        / · $/,
        '',
      ),
      scrub: { position, last },
      card: position === last && this.#presenter.settled ? this.#endCard() : undefined,
    };
  }

  command(command: GameCommand): void {
    const { position, last, level } = this.#tape;
    if (command === 'try')
      this.#host.reopen({ recording: this.#recording, levels: this.#levels, level: level.number });
    else if (command === 'new-game') this.#host.reopen('own');
    else if (command === 'look') this.#host.say(this.#game.describe(this.#tape.state, this.#host.text));
    else if (directionOf(command) === 'L' || command === 'undo') this.seek(position - 1);
    else if (directionOf(command) === 'R' || command === 'redo') {
      this.#rolling = false;
      this.#forward(true);
    } else if (command === 'restart' || command === 'action') {
      const again = command === 'restart' || position === last;
      if (again) this.seek(0);
      this.#rolling = !this.#rolling;
      this.#wait(again ? PROGRESS_MS : 0);
    }
    this.#host.changed();
  }

  seek(position: number): void {
    this.#rolling = false;
    this.#wait(0);
    this.#tape.seek(position);
    this.#presenter.snap(this.#tape.state);
    this.#moved();
  }

  tap(): void {
    this.command('action');
  }

  play(): void {
    // A recording takes no moves.
  }

  hint(): Promise<Solution> {
    return Promise.resolve({ verdict: 'unknown' });
  }

  attend(): void {
    this.#wait(PROGRESS_MS);
  }

  dispose(): undefined {
    this.#disposed = true;
    clearTimeout(this.#timer);
  }

  /** Rolls on after a while, unless it is paused, at its end or unseen. */
  #wait(delayMs: number): void {
    clearTimeout(this.#timer);
    const { watchable } = this.#host;
    if (!this.#rolling || !watchable || this.#disposed || this.#tape.position === this.#tape.last) return;
    this.#timer = window.setTimeout(() => this.#forward(false), delayMs);
  }

  #forward(announce: boolean): void {
    const tape = this.#tape;
    if (tape.position === tape.last) return;
    const step = tape.step();
    if (step) {
      this.#presenter.animate(step);
      if (announce) this.#host.say(this.#game.narrate(step.state, step.events, this.#host.text));
    } else {
      tape.seek(tape.position + 1);
      void this.#presenter.enter(tape.state);
    }
    const eventful = step?.events.some((event) => this.#game.isProgress(event));
    this.#wait(!step || step.state.status !== 'playing' ? LEVEL_MS : eventful ? PROGRESS_MS : STEP_MS);
    this.#moved();
  }

  #moved(): void {
    this.#host.changed();
    this.#host.emit('move');
  }

  /** It has no buttons, so that the keys go on stepping through the replay. */
  #endCard(): Card {
    const { text } = this.#host;
    const { status, cause } = this.#tape.state;
    return {
      sprite: status === 'dead' ? `dead-${String(cause)}` : status === 'won' ? 'cheer' : undefined,
      title: text('watch.end'),
      body: text('finalScore', { score: this.snapshot().score }),
      actions: [],
    };
  }
}
