import type { Point, Rect, Size } from '../../core/geometry.ts';
import type { Step } from '../../core/rules.ts';
import { TICKS_A_SECOND, type TickState } from '../../core/tick-rules.ts';
import type { Mood, Painter, Scene, SpriteSheet } from '../../stage/scene.ts';
import type { TickGame, TickScene } from '../../stage/tick-game.ts';
import type { Stage } from '../driver.ts';

const TICK_MS = 1000 / TICKS_A_SECOND;
/** Longer frames are clamped to this, so that the game slows down rather than jumps. */
const LONGEST_FRAME_MS = 50;
/** Keeps a rounding error from putting a tick off to the next frame. */
const SLACK_MS = 1e-6;

/** A fixed-timestep accumulator: turns frames of any length into ticks of one length. */
export class Clock {
  #sinceTickMs = 0;

  /** How far time has gone from the last tick towards the next, from 0 to 1. */
  get between(): number {
    return Math.max(0, this.#sinceTickMs / TICK_MS);
  }

  /** Advances the clock. For each tick that is now due, returns how many milliseconds ago it fell. */
  advance(elapsedMs: number): number[] {
    const ticks = [];
    this.#sinceTickMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
    while (this.#sinceTickMs + SLACK_MS >= TICK_MS) ticks.push((this.#sinceTickMs -= TICK_MS));
    return ticks;
  }
}

/** `frozen` stops all animation. `idle` animates without ticks, and `backdrop` does so for the title's scene. */
export type Motion = 'ticking' | 'frozen' | 'idle' | 'backdrop';

/** What steps the rules: a session or a replay's viewer. */
export interface Ticker {
  motion(): Motion;
  /** Plays the tick that ended at this time. */
  tick(atMs: number): void;
  /** Called after a frame that had ticks is drawn. Fire events here, not in `tick`, since listeners may re-enter. */
  ticked(): void;
}

/** The scene that the screen shows. Its frames drive the ticks, and the ticks make its pictures and sounds. */
export class Presenter implements Scene {
  readonly live = true;
  readonly sheet: SpriteSheet;
  readonly #game: TickGame;
  readonly #host: Stage;
  readonly #ticker: Ticker;
  readonly #clock = new Clock();
  readonly #canvas: HTMLElement;
  readonly #scene: TickScene;
  readonly #backdrop: Scene | undefined;
  #placed = '';

  constructor(game: TickGame, host: Stage, ticker: Ticker) {
    this.sheet = game.sheet;
    this.#game = game;
    this.#host = host;
    this.#ticker = ticker;
    this.#canvas = host.frame.querySelector('.board canvas')!;
    this.#scene = game.mount();
    this.#backdrop = game.backdrop?.();
  }

  get size(): Size {
    return this.#shown.size;
  }

  get margin(): number | undefined {
    return this.#shown.margin;
  }

  get narrows(): boolean | undefined {
    return this.#shown.narrows;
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
    this.#placeFrame(painter.visible);
    this.#shown.draw(painter);
  }

  /** Exposes the scene's position on the canvas as CSS custom properties, so that the styles can outline it. */
  #placeFrame(visible: Rect): void {
    const scale = parseFloat(this.#canvas.style.width) / visible.width;
    const width = Math.min(this.size.width, visible.width);
    const lengths = { left: -visible.x, top: -visible.y, width, height: this.size.height };
    const key = [scale, ...Object.values(lengths)].join();
    if (key === this.#placed) return;
    this.#placed = key;
    const layout = this.#canvas.closest<HTMLElement>('.layout');
    for (const [name, length] of Object.entries(lengths))
      layout?.style.setProperty(`--picture-${name}`, `${length * scale}px`);
  }

  get #shown(): Scene {
    return (this.#ticker.motion() === 'backdrop' ? this.#backdrop : undefined) ?? this.#scene;
  }
}
