import type { Point, Size } from '../../core/geometry.ts';
import type { Step } from '../../core/rules.ts';
import type { TickState } from '../../core/tick-rules.ts';
import type { Mood, Painter, Scene, SpriteSheet } from '../../stage/scene.ts';
import type { TickGame, TickScene } from '../../stage/tick-game.ts';
import type { Host } from '../driver.ts';
import { Clock } from './clock.ts';
import { Matte } from './matte.ts';

/** Whoever plays the ticks. */
export interface Ticker {
  /** A `frozen` picture stands still. An `idle` one moves without ticks, and so does the `backdrop`. */
  motion(): 'ticking' | 'frozen' | 'idle' | 'backdrop';
  /** Plays the tick that ended at this time. */
  tick(atMs: number): void;
  /** Follows a frame with ticks, once it is drawn: only then may the page hear of them, and do as it likes. */
  ticked(): void;
}

/** The scene that the screen shows. Its frames drive the ticks, and the ticks make its pictures and sounds. */
export class Presenter implements Scene {
  readonly live = true;
  readonly sheet: SpriteSheet;
  readonly #game: TickGame;
  readonly #host: Host;
  readonly #ticker: Ticker;
  readonly #clock = new Clock();
  readonly #matte: Matte;
  readonly #scene: TickScene;
  readonly #backdrop: Scene | undefined;

  constructor(game: TickGame, host: Host, ticker: Ticker) {
    this.sheet = game.sheet;
    this.#game = game;
    this.#host = host;
    this.#ticker = ticker;
    this.#matte = new Matte(host.frame);
    this.#scene = game.mount();
    this.#backdrop = game.backdrop?.();
  }

  get size(): Size {
    return this.#shown.size;
  }

  get margin(): number | undefined {
    return this.#shown.margin;
  }

  get focus(): Point {
    return this.#shown.focus;
  }

  /** Resolves once the state is drawn. */
  async enter(state: TickState): Promise<void> {
    this.snap(state);
    await this.#host.screen.show(this);
  }

  snap(state: TickState): void {
    this.#scene.enter(state);
    this.#scene.between = 1;
    this.#host.screen.wake();
  }

  show({ state, events }: Step<TickState, unknown>): void {
    this.#scene.tick(state, events);
    for (const event of events) {
      const sound = this.#game.soundOf(event);
      if (sound) this.#host.sound(sound);
    }
  }

  update(elapsedMs: number, mood: Mood): number {
    const ticking = () => this.#ticker.motion() === 'ticking';
    const nowMs = performance.now();
    const ticks = ticking() ? this.#clock.advance(elapsedMs) : [];
    for (const agoMs of ticks) if (ticking()) this.#ticker.tick(nowMs - agoMs);
    if (ticks.length > 0) queueMicrotask(() => this.#ticker.ticked());

    const motion = this.#ticker.motion();
    if (motion === 'frozen') return Infinity;
    this.#scene.between = motion === 'ticking' ? this.#clock.between : 1;
    if (motion !== 'ticking') return this.#shown.update(elapsedMs, mood);
    this.#scene.update(elapsedMs, { ...mood, dormant: false });
    return 0;
  }

  draw(painter: Painter): void {
    this.#matte.follow(this.size, painter.visible);
    this.#shown.draw(painter);
  }

  get #shown(): Scene {
    return (this.#ticker.motion() === 'backdrop' ? this.#backdrop : undefined) ?? this.#scene;
  }
}
