import type { Point, Rect, Size } from '../core/geometry.ts';
import { imageOf } from './assets.ts';
import { Camera } from './camera.ts';
import { Dimmer, type EffectsSetting } from './dimmer.ts';
import { fitScene, fitUpright } from './fit.ts';
import { FrameLoop } from './frame-loop.ts';
import { Picture } from './picture.ts';
import { canLight, holdRenderer, type Render } from './renderer.ts';
import { TILE, type Scene, type SpriteSheet } from './scene.ts';
import { Visibility } from './visibility.ts';

/** Idle animation rests before ten seconds without input have passed. */
const DORMANT_AFTER_MS = 9500;
/** Longer than any animation. */
const SKIP_MS = 60_000;
const ENTRANCE_MS = 1000;

export interface ScreenListener {
  /** `needsCamera` or `inView` may have changed, or the pictures must be drawn again. */
  changed?(): void;
}

/** Shows a scene in a frame of the page, and draws only while something changes and can be seen. */
export class Screen {
  /** Whether the scene is too large to show whole. */
  needsCamera = false;
  /** Changes with each level that is shown. */
  sceneId = 0;

  readonly #frame: HTMLElement;
  readonly #listener: ScreenListener;
  readonly #picture: Picture;
  readonly #camera = new Camera();
  readonly #dimmer = new Dimmer();
  readonly #loop = new FrameLoop((elapsedMs, gapMs) => this.#draw(elapsedMs, gapMs));
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #resizes = new ResizeObserver(() => this.#resize());
  readonly #visibility: Visibility;
  readonly #release = holdRenderer(() => this.#repaint());
  #shown: { scene: Scene; sheet: SpriteSheet; image: ImageBitmap; signal: AbortSignal } | undefined;
  #frameSize: Size = { width: 0, height: 0 };
  #visible: Rect | undefined;
  #map = false;
  #skipQueued = false;
  /** Ends the loading of a scene's sheet, so that a slow one cannot replace a later scene. */
  #loading = new AbortController();
  #lastInputMs = 0;

  /**
   * The frame's size must not depend on its content, and it must be positioned and clip. Without `render`, the
   * 2D canvas draws every frame, and Kaboom is neither started nor bundled.
   */
  constructor(frame: HTMLElement, render: Render | undefined, listener: ScreenListener = {}) {
    this.#picture = new Picture(render, () => this.#repaint());
    this.#frame = frame;
    this.#listener = listener;
    frame.prepend(this.#picture.canvas);
    this.#visibility = new Visibility(frame, () => {
      this.#schedule();
      listener.changed?.();
    });
  }

  /** Whether enough of the frame shows to play by. */
  get inView(): boolean {
    return this.#visibility.inView;
  }

  /** Resolves once the scene is drawn, or would be if the frame had a size. */
  async show(scene: Scene): Promise<void> {
    // The first board is there at once, with no entrance.
    if (!this.#shown && !scene.live) scene.update(ENTRANCE_MS, { reducedMotion: false, dormant: false });
    await this.#load(scene, this.#nextScene());
  }

  /** Lets go of the scene, and leaves the frame empty. */
  clear(): void {
    this.#nextScene();
    this.#shown = undefined;
    this.#loop.stop();
    this.#picture.clear();
  }

  /** Call after input that changed the scene. */
  wake(): void {
    this.#lastInputMs = performance.now();
    if (this.#shown && !this.#shown.scene.live && this.#visibility.onScreen) this.#loop.hurry();
    else this.#schedule();
  }

  /** Goes to the end of any animation. */
  skip(): void {
    this.#draw(SKIP_MS);
  }

  /** Whether scenes get the light that they ask for. It is `off` until it is set. */
  set effects(setting: EffectsSetting) {
    if (setting === this.#dimmer.setting) return;
    this.#dimmer.setting = setting;
    this.#schedule();
  }

  /** Whether the whole scene is shown even where it `needsCamera`. */
  get map(): boolean {
    return this.#map;
  }

  set map(map: boolean) {
    if (map === this.#map) return;
    this.#map = map;
    this.#camera.cut();
    this.wake();
  }

  /** Whether the scene's focus is in the lower half of the picture. */
  get focusIsLow(): boolean {
    const { y = 0, height = 0 } = this.#visible ?? {};
    return (this.#shown?.scene.focus.y ?? 0) > y + height / 2;
  }

  /** The square under a point of the viewport. It may lie outside the board. */
  squareAt(client: Point): Point | undefined {
    if (!this.#visible) return undefined;
    const { x, y, width, height } = this.#visible;
    const box = this.#picture.canvas.getBoundingClientRect();
    return {
      x: Math.floor((x + ((client.x - box.x) / box.width) * width) / TILE),
      y: Math.floor((y + ((client.y - box.y) / box.height) * height) / TILE),
    };
  }

  dispose(): void {
    this.clear();
    this.#resizes.disconnect();
    this.#visibility.dispose();
    this.#release();
    this.#picture.canvas.remove();
  }

  #nextScene(): AbortSignal {
    this.sceneId++;
    this.#loading.abort();
    return (this.#loading = new AbortController()).signal;
  }

  async #load(scene: Scene, signal: AbortSignal): Promise<void> {
    const { sheet } = scene;
    const image = await imageOf(sheet);
    if (signal.aborted) return;
    if (sheet !== scene.sheet) return this.#load(scene, signal);
    // Frames are compared by their sprites' places, which mean nothing on another picture.
    if (image !== this.#shown?.image) this.#picture.forget();
    this.#shown = { scene, sheet, image, signal };
    this.#lastInputMs = performance.now();
    this.#resize();
    this.#watchSize();
  }

  #repaint(): void {
    if (!this.#shown) return;
    this.#picture.forget();
    void this.#load(this.#shown.scene, this.#shown.signal);
    this.#listener.changed?.();
  }

  /** Watching anew brings a report, so a layout that was measured and is gone before any frame does not stick. */
  #watchSize(): void {
    // In device pixels, a zoom or a move to another monitor counts as a resize. Safari lacks that box.
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#resizes.disconnect();
    this.#resizes.observe(this.#frame, { box: exact ? 'device-pixel-content-box' : 'content-box' });
  }

  /** Draws before the browser paints, so that a resize never shows a stretched or empty picture. */
  #resize(): void {
    const { width, height } = getComputedStyle(this.#frame);
    const laidOut = this.#frame.clientWidth > 0;
    this.#frameSize = { width: laidOut ? parseFloat(width) : 0, height: laidOut ? parseFloat(height) : 0 };
    this.#camera.cut();
    this.#draw(0);
    this.#schedule();
  }

  #schedule(): void {
    if (!this.#shown) return;
    if (this.#visibility.onScreen) {
      this.#loop.wake();
      return;
    }
    // Unseen, an animation skips to its end: no frames or timers, yet the picture is right on return.
    this.#loop.stop();
    if (this.#skipQueued) return;
    this.#skipQueued = true;
    queueMicrotask(() => {
      this.#skipQueued = false;
      this.#draw(SKIP_MS);
    });
  }

  /** Returns the milliseconds until the picture next changes. */
  #draw(elapsedMs: number, gapMs = 0): number {
    if (!this.#shown) return Infinity;
    const { scene, sheet, image, signal } = this.#shown;
    if (sheet !== scene.sheet) {
      void this.#load(scene, signal);
      return Infinity;
    }
    const reducedMotion = this.#reducedMotion.matches;
    const awakeMs = this.#lastInputMs + DORMANT_AFTER_MS - performance.now();
    const waitMs = scene.update(elapsedMs, {
      reducedMotion,
      dormant: awakeMs <= 0 || !this.#visibility.onScreen,
    });
    if (!this.#frameSize.width || !this.#frameSize.height) return waitMs;

    const { size, margin = 0 } = scene;
    const whole = { width: size.width + 2 * margin, height: size.height + 2 * margin };
    const tiles = scene.live ? ([0, Infinity] as const) : ([scene.leastTile] as const);
    const upright = scene.narrows ? fitUpright(size, this.#frameSize, devicePixelRatio) : undefined;
    const shown = upright ? { ...size, width: upright.view.width } : size;
    const fit = upright ?? fitScene(whole, this.#frameSize, devicePixelRatio, this.#map, ...tiles);
    const easingMs = reducedMotion ? SKIP_MS : elapsedMs;
    const visible = (this.#visible = this.#camera.follow(scene.focus, shown, fit.view, easingMs));
    const isLightPossible = () => canLight() && this.#picture.wantsLight;
    const lightLevel = this.#dimmer.advance(easingMs, isLightPossible());
    const startMs = performance.now();
    if (this.#picture.draw(scene, image, visible, fit, lightLevel))
      this.#dimmer.judge(performance.now() - startMs, gapMs);
    // This frame may have started WebGL, been the first to ask for light, or found that its shaders fail.
    const isLightDue = this.#dimmer.advance(0, isLightPossible()) !== lightLevel || this.#dimmer.fading;
    if (fit.needsCamera !== this.needsCamera) {
      this.needsCamera = fit.needsCamera;
      this.#listener.changed?.();
    }
    if (this.#camera.moving || isLightDue) return 0;
    // A map can hold thousands of squares, which is too many to draw again for a glint.
    if (this.#map && waitMs > 0) return Infinity;
    return waitMs === Infinity ? waitMs : Math.min(waitMs, Math.max(0, awakeMs));
  }
}
