import type { LevelText } from '../../core/rules.ts';
import type { Solution } from '../../core/search.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { shorten } from '../../core/text-file.ts';
import type { Recording } from '../../replay/recording.ts';
import { directionOf } from '../../stage/controls.ts';
import type { Driver, Host } from '../driver.ts';
import type { Action, Panel } from '../panel.ts';
import type { GameCommand } from '../command.ts';
import { captionOf } from '../turn/panel.ts';
import { actionsIn } from '../ui/actions.ts';
import type { SeedCheck } from './seed-check.ts';

/** A replay lingers where something happens, and at either end of a level. */
export const PROGRESS_MS = 450;
export const LEVEL_MS = 1300;

/** A code can bring a title of any length. */
const MOST_CAPTION_CHARACTERS = 600;

/** What a replay shows at its position. */
export interface Showing extends Pick<Panel, 'counters' | 'deck'> {
  readonly level: LevelText & { readonly number: number };
  /** The picture of the last card. Undefined while an animation is still playing. */
  readonly ending: { readonly sprite: string | undefined } | undefined;
}

/** Shows a recording, with pause, step and seek. What a position is, and how fast they pass, is the game's. */
export abstract class Watcher implements Driver {
  /** Watching is not play, as a portal means it. */
  readonly playing = false;
  protected readonly host: Host;
  protected abstract readonly position: number;
  protected abstract readonly last: number;
  /** How many positions a step is. */
  protected abstract readonly stride: number;
  /** The number of the level on show. */
  protected abstract readonly levelNumber: number;
  readonly #recording: Recording;
  readonly #seedCheck: SeedCheck;
  readonly #levels: readonly LevelText[];
  #rolling = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  #timer = 0;
  #disposed = false;

  constructor(host: Host, recording: Recording, levels: readonly LevelText[], seedCheck: SeedCheck) {
    this.#seedCheck = seedCheck;
    this.host = host;
    this.#recording = recording;
    this.#levels = levels;
  }

  abstract snapshot(): Snapshot;
  protected abstract showing(): Showing;
  /** Resolves once the position is drawn. */
  protected abstract enter(): Promise<void>;
  protected abstract jump(position: number): void;
  /** Plays on, until it next calls `wait`. */
  protected abstract roll(): void;

  start(): void {
    this.enter().then(
      () => {
        if (this.#disposed) return;
        this.wait(LEVEL_MS);
        this.host.emit('ready');
      },
      (error: unknown) => this.host.fail(error),
    );
    this.#checkSeed();
    this.host.changed();
  }

  recording(): Recording {
    return this.#recording;
  }

  panel(): Panel {
    const { position, last } = this;
    const { text } = this.host;
    const { level, ending, ...shown } = this.showing();
    const act = actionsIn(text);
    const running = this.#rolling && position < last;
    const controls = [
      act('undo', 'undo', 'watch.back', position === 0),
      running ? act('action', 'pause', 'watch.pause') : act('action', 'play', 'watch.play'),
      act('redo', 'step', 'watch.step', position === last),
    ];
    const tryIt: Action = { ...act('try', 'pad', `${this.#recording.mode}.tryIt`), main: true };
    const credit = captionOf(text, this.#recording.mode, { ...this.#recording, seed: this.seed, level });
    const body = () => text('finalScore', { score: this.snapshot().score });
    return {
      ...shown,
      look: 'watching',
      keys: { [text('help.spaceKey')]: 'watch.pause', R: 'watch.again' },
      tools: [...controls.map((control) => ({ ...control, compact: true })), tryIt],
      menu: [tryIt, act('restart', 'restart', 'watch.again'), act('new-game', 'new', 'newGame')],
      caption: [text('watch.replay'), shorten(credit, MOST_CAPTION_CHARACTERS)].filter(Boolean).join(' · '),
      scrub: { position, last },
      // The card has no buttons, so that the keys go on stepping through the replay.
      card:
        position === last && ending
          ? { ...ending, title: text('watch.end'), body: body(), actions: [] }
          : undefined,
    };
  }

  command(command: GameCommand): void {
    const { position, last } = this;
    if (command === 'try') this.#tryLevel().catch((error: unknown) => this.host.fail(error));
    else if (command === 'new-game') this.host.reopen('own');
    else if (directionOf(command) === 'L' || command === 'undo') this.seek(position - this.stride);
    else if (directionOf(command) === 'R' || command === 'redo') {
      this.#rolling = false;
      this.stepOn();
    } else if (command === 'restart' || command === 'action') {
      const again = command === 'restart' || position === last;
      if (again) this.seek(0);
      this.#rolling = !this.#rolling;
      this.wait(again ? PROGRESS_MS : 0);
    }
    this.host.changed();
  }

  restart(): void {
    this.command('restart');
  }

  seek(position: number): void {
    this.#rolling = false;
    this.wait(0);
    this.jump(position);
    this.moved();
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
    this.wait(PROGRESS_MS);
  }

  dispose(): undefined {
    this.#disposed = true;
    this.wait(0);
  }

  /** The recording's seed, if the levels are known to be that seed's as far as the one on show. */
  protected get seed(): string | null {
    return this.#seedCheck.holdsUpTo(this.levelNumber) ? this.#recording.seed : null;
  }

  protected stepOn(): void {
    this.seek(this.position + this.stride);
  }

  /** Rolls on after a while, unless it is paused, at its end or unseen. */
  protected wait(delayMs: number): void {
    clearTimeout(this.#timer);
    if (!this.#rolling || !this.host.watchable || this.#disposed || this.position === this.last) return;
    this.#timer = window.setTimeout(() => this.roll(), delayMs);
  }

  protected moved(): void {
    if (this.#disposed) return;
    this.#checkSeed();
    this.host.emit('move');
  }

  #checkSeed(): void {
    this.#seedCheck.follow(this.levelNumber).catch((error: unknown) => this.host.fail(error));
  }

  /** A trial with a seed generates its levels, so it gets the seed only if that gives the level on show. */
  async #tryLevel(): Promise<void> {
    const level = this.levelNumber;
    this.#rolling = false;
    this.wait(0);
    this.host.busy();
    const seed = (await this.#seedCheck.matches(level)) ? this.#recording.seed : null;
    if (!this.#disposed)
      this.host.reopen({ recording: { ...this.#recording, seed }, levels: this.#levels, level });
  }
}
