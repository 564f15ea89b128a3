import { clamp } from '../../core/geometry.ts';
import type { CountedStep, LevelText, Step } from '../../core/rules.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Task } from '../../core/task.ts';
import { shorten } from '../../core/limits.ts';
import { stateAfter, type Playback } from '../../replay/playback.ts';
import { withoutUntouchedEnd, type Recording } from '../../replay/recording.ts';
import { directionOf } from '../../stage/controls.ts';
import type { GameCommand } from '../command.ts';
import type { Driver, DriverHost, Opening } from '../driver.ts';
import { actionsIn, type Panel } from '../panel.ts';
import { runInSlices } from '../slices.ts';
import { after, Canceller } from '../timing.ts';
import { captionOf } from '../turn/messages.ts';
import { generatedLevels, type Generator } from './levels.ts';
import { SeedCheck } from './seed-check.ts';

/** A replay pauses this long after a move that makes progress, and at either end of a level. */
export const PROGRESS_MS = 450;
export const LEVEL_MS = 1300;
/** A replay code is untrusted, and its title can be of any length. */
const MOST_CAPTION_CHARACTERS = 600;

export interface ViewerHost extends DriverHost {
  readonly navigation: { goHome(): void };
  /** Opens a level of a recording for play. Its seed is null unless that level is proven to be the seed's. */
  tryLevel(recording: Recording, level: number): void;
}

type Played = LevelText & Playback<unknown, unknown> & { readonly number: number };
type StateOf<Level extends Played> = Level['end'];

/** A recording that has been played through, and checked against its seed. */
export interface LoadedReplay<Level> {
  readonly recording: Recording;
  readonly levels: readonly Level[];
  readonly seedCheck: SeedCheck;
}

/** Runs `playing` in time slices, then starts the seed check. `optionsOf` reads a real-time level's options. */
export async function loadReplay<Level extends Played>(
  { host, signal }: Opening<ViewerHost>,
  recording: Recording,
  playing: Task<Level[]>,
  generator: Generator | undefined,
  optionsOf?: (text: string) => readonly string[],
): Promise<LoadedReplay<Level>> {
  const levels = withoutUntouchedEnd(await runInSlices(playing, signal), ({ length }) => length);
  const options = optionsOf?.(levels[0]!.text);
  const made = generator && generatedLevels(generator, recording, signal);
  const remake = made && {
    version: generator.version,
    generate: (level: number) => made.get(recording.seed, level, options),
  };
  return {
    recording,
    levels,
    seedCheck: await SeedCheck.begin(() => host.changed(), recording, levels, remake),
  };
}

/** What a replay shows at its position. */
export interface ReplayView extends Pick<Panel, 'counters' | 'deck'> {
  /** The sprite for the card at the replay's end. Undefined while an animation is still playing. */
  readonly ending: { readonly sprite: string | undefined } | undefined;
}

/**
 * The driver for a replay, with pause, step and seek. Positions count across all levels: one for each level's
 * start and one for each step. A subclass adds how fast the steps pass, and how they are shown.
 */
export abstract class Viewer<Level extends Played> implements Driver {
  /** Watching a replay fires no `start` or `stop` events. */
  readonly playing = false;
  protected readonly host: ViewerHost;
  protected readonly last: number;
  protected position = 0;
  /** The current level. `offset` is the position of its start. */
  protected level: Level & { readonly offset: number };
  protected state: StateOf<Level>;
  /** How many positions the step buttons go. */
  protected abstract readonly stride: number;
  protected abstract readonly rules: {
    step(state: StateOf<Level>, input: never): CountedStep<StateOf<Level>, unknown>;
  };
  readonly #replay: LoadedReplay<Level>;
  readonly #levels: readonly (Level & { readonly offset: number })[];
  readonly #signal: AbortSignal;
  readonly #wait: Canceller;
  #running = !matchMedia('(prefers-reduced-motion: reduce)').matches;

  constructor({ host, signal }: Opening<ViewerHost>, replay: LoadedReplay<Level>) {
    let length = 0;
    this.host = host;
    this.#replay = replay;
    this.#signal = signal;
    this.#wait = new Canceller(signal);
    this.#levels = replay.levels.map((level) => ({
      ...level,
      offset: (length += level.length + 1) - level.length - 1,
    }));
    this.last = length - 1;
    this.level = this.#levels[0]!;
    this.state = this.level.marks[0]!.state;
  }

  /** The snapshot of the current position. */
  protected abstract standing(): Snapshot;
  protected abstract view(): ReplayView;
  /** Resolves once the level is drawn. */
  protected abstract enter(): Promise<void>;
  /** Shows the state after a seek. */
  protected abstract cut(levelChanged: boolean): void;
  /** Continues playback, until it next calls `wait`. */
  protected abstract playOn(): void;

  start(): void {
    const ready = () => {
      if (this.#signal.aborted) return;
      this.wait(LEVEL_MS);
      this.host.emit('ready');
    };
    this.enter().then(ready, this.#fail);
    this.#replay.seedCheck.follow(this.level.number).catch(this.#fail);
    this.host.changed();
  }

  snapshot(): Snapshot {
    const report = this.standing();
    return { ...report, stars: Number(report.status === 'won'), progress: [], daily: null };
  }

  recording(): Recording {
    return this.#replay.recording;
  }

  panel(): Panel {
    const { position, last, level, seed } = this;
    const { text } = this.host;
    const { mode } = this.recording();
    const { ending, ...shown } = this.view();
    const act = actionsIn(text);
    const controls = [
      act('undo', 'undo', 'watch.back', position === 0),
      this.#running && position < last
        ? act('action', 'pause', 'watch.pause')
        : act('action', 'play', 'watch.play'),
      act('redo', 'step', 'watch.step', position === last),
    ];
    const tryIt = { ...act('try', 'pad', `${mode}.tryIt`), main: true };
    const credit = shorten(captionOf(text, mode, { seed, level }), MOST_CAPTION_CHARACTERS);
    const body = () => text('finalScore', { score: this.snapshot().score });
    return {
      ...shown,
      look: 'watching',
      keys: { 'help.spaceKey': 'watch.pause', R: 'watch.again' },
      tools: [...controls.map((control) => ({ ...control, compact: true })), tryIt],
      menu: [tryIt, act('restart', 'restart', 'watch.again'), act('new-game', 'new', 'newGame')],
      caption: [text('watch.replay'), credit].filter(Boolean).join(' · '),
      scrub: { position, last, disabled: this.host.settings.paused },
      // The card has no buttons, so that the keys go on stepping through the replay.
      card:
        position === last && ending
          ? { ...ending, title: text('watch.end'), body: body(), actions: [] }
          : undefined,
    };
  }

  command(command: GameCommand): void {
    const { position, last } = this;
    if (command === 'try') this.#tryLevel().catch(this.#fail);
    else if (command === 'new-game') this.host.navigation.goHome();
    else if (directionOf(command) === 'L' || command === 'undo') this.seek(position - this.stride);
    else if (directionOf(command) === 'R' || command === 'redo') {
      this.#running = false;
      this.stepOn();
    } else if (command === 'restart' || command === 'action') {
      const again = command === 'restart' || position === last;
      if (again) this.seek(0);
      this.#running = !this.#running;
      this.wait(again ? PROGRESS_MS : 0);
    }
    this.host.changed();
  }

  restart(): void {
    this.command('restart');
  }

  tap(): void {
    this.command('action');
  }

  seek(position: number): void {
    const { level } = this;
    this.#running = false;
    this.wait(0);
    this.goTo(position);
    this.cut(this.level !== level);
    this.moved();
  }

  hostChanged(): void {
    this.wait(PROGRESS_MS);
  }

  /** The recording's seed, or null unless all levels up to the current one are verified against it. */
  protected get seed(): string | null {
    return this.#replay.seedCheck.holdsUpTo(this.level.number) ? this.recording().seed : null;
  }

  protected get atLevelEnd(): boolean {
    return this.position - this.level.offset === this.level.length;
  }

  /** Plays the level's next input. */
  protected step(): Step<StateOf<Level>, unknown> {
    const step = this.rules.step(this.state, this.level.inputs[this.position++ - this.level.offset] as never);
    this.state = step.state;
    return step;
  }

  protected goTo(position: number): void {
    this.position = clamp(position, 0, this.last);
    this.level = this.#levels.findLast(({ offset }) => offset <= this.position)!;
    this.state = stateAfter(this.rules, this.level, this.position - this.level.offset);
  }

  protected stepOn(): void {
    this.seek(this.position + this.stride);
  }

  /** Schedules `playOn`, unless the replay is paused, finished or not visible. Cancels any earlier wait. */
  protected wait(delayMs: number): void {
    const signal = this.#wait.cancel();
    if (this.#running && this.host.watchable && this.position < this.last)
      after(delayMs, signal, () => this.playOn());
  }

  protected moved(): void {
    if (this.#signal.aborted) return;
    this.#replay.seedCheck.follow(this.level.number).catch(this.#fail);
    this.host.emit('move');
  }

  readonly #fail = (error: unknown): void => this.host.fail(error, this.#signal);

  /** Starts a trial. A seeded trial regenerates its levels, so it keeps the seed only if this level matches it. */
  async #tryLevel(): Promise<void> {
    const { recording, levels, seedCheck } = this.#replay;
    const level = this.level.number;
    this.#running = false;
    this.wait(0);
    this.host.busy();
    const seed = (await seedCheck.matches(level)) ? recording.seed : null;
    if (!this.#signal.aborted)
      this.host.tryLevel({ ...recording, seed, levels: recording.levels.slice(0, levels.length) }, level);
  }
}
