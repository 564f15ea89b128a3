import type { Point } from '../../core/geometry.ts';
import type { Painter } from '../scene.ts';
import { shifted } from '../shifted.ts';

/** A short decoration. It keeps no state: its picture follows from `progress`, which runs from 0 up to 1. */
export interface Effect {
  readonly ms: number;
  draw(painter: Painter, centre: Point, progress: number): void;
}

/** The oldest effects are dropped beyond this, which bounds the cost of drawing a long chain reaction. */
const MOST_EFFECTS = 32;
/** Effects further than this from the view cannot reach into it. */
const REACH = 48;
/** A screen shake loses one pixel of amplitude in this time. */
const SHAKE_MS = 130;

/** The effects and the screen shake that are playing in a scene. */
export class Effects {
  #playing: { effect: Effect; centre: Point; startMs: number }[] = [];
  #shakeEndMs = 0;
  #nowMs = 0;

  get busy(): boolean {
    return this.#playing.length > 0 || this.#nowMs < this.#shakeEndMs;
  }

  add(effects: readonly Effect[], centre: Point, startMs: number): void {
    for (const effect of effects) this.#playing.push({ effect, centre, startMs });
    this.#playing.splice(0, this.#playing.length - MOST_EFFECTS);
  }

  shake(pixels: number, startMs: number): void {
    this.#shakeEndMs = Math.max(this.#shakeEndMs, startMs + SHAKE_MS * pixels);
  }

  advanceTo(nowMs: number): void {
    this.#nowMs = nowMs;
    this.#playing = this.#playing.filter(({ effect, startMs }) => nowMs < startMs + effect.ms);
  }

  clear(): void {
    this.#playing = [];
    this.#shakeEndMs = 0;
  }

  /** Wraps a painter to apply the current screen shake. */
  shaken(painter: Painter): Painter {
    const leftMs = this.#shakeEndMs - this.#nowMs;
    if (leftMs <= 0) return painter;
    const drop = Math.round(Math.ceil(leftMs / SHAKE_MS) * Math.cos(leftMs / 20));
    return shifted(painter, 0, drop);
  }

  draw(painter: Painter): void {
    for (const { effect, centre, startMs } of this.#playing) {
      const progress = (this.#nowMs - startMs) / effect.ms;
      if (progress >= 0 && isNear(painter, centre, REACH)) effect.draw(painter, centre, progress);
    }
  }
}

/** Whether a point is in view, or within `margin` of it. */
export function isNear({ visible }: Painter, { x, y }: Point, margin: number): boolean {
  return (
    x > visible.x - margin &&
    y > visible.y - margin &&
    x < visible.x + visible.width + margin &&
    y < visible.y + visible.height + margin
  );
}
