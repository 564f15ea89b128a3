import { clamp, type Point } from '../../../core/geometry.ts';
import type { Beat } from '../../../stage/effects/timeline.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { shifted } from '../../../stage/shifted.ts';
import type { Cue } from '../scene/script.ts';
import { sheet } from './sheet.ts';

/** A chain with at least this many landings pauses before the last one, and then shakes the screen. */
const GRAND = 3;
const STILLNESS_MS = 240;
const COUNT_MS = 1100;
const FADE_MS = 250;
const POP_MS = 160;
const FLINCH_MS = 420;
/** The shake dies down by a pixel in this time. */
const SHAKE_MS = 90;
const MOST_SHAKE = 5;
/** The frame of the `count` sprite that shows the times sign, after the ten digits. */
const TIMES = 10;

/** A landing's place in its chain. */
interface Link {
  readonly nth: number;
  readonly last: boolean;
}

/** Effects for a chain reaction: a counter, a pause before the last landing, screen shake and a flinching hero. */
export class ChainShow {
  #nowMs = 0;
  #calm = false;
  /** Keyed by cue, because a fast-forwarded turn's cues are performed after the next turn has been planned. */
  readonly #links = new WeakMap<Cue, Link>();
  /** The steps of runners that have gathered speed. */
  readonly #fast = new WeakSet<Cue>();
  #count?: Link & { at: Point; startMs: number };
  #flinch?: { flipX: boolean; endMs: number };
  #shakeEndMs = 0;

  /** Called before a turn is animated. May insert a pause into `beats`. */
  plan(beats: Beat<Cue>[]): void {
    if (this.#calm || beats.some(({ cue }) => cue.type === 'died')) return;
    const landings = beats.filter(({ cue }) => cue.type === 'stopped');
    landings.forEach(({ cue }, index) =>
      this.#links.set(cue, { nth: index + 1, last: index + 1 === landings.length }),
    );
    let steps = 0;
    for (const { cue } of beats) {
      if (cue.type === 'stopped') steps = 0;
      else if (cue.type === 'moved' && ++steps > 1) this.#fast.add(cue);
    }
    if (landings.length < GRAND) return;
    const lastStep = beats.findLastIndex(({ cue }) => cue.type === 'moved');
    beats.splice(lastStep, 0, { cue: { type: 'paused' }, ms: STILLNESS_MS });
  }

  perform(cue: Cue, startMs: number, player: Point): void {
    const link = this.#links.get(cue);
    if (cue.type === 'stopped' && link && link.nth > 1) {
      this.#count = { ...link, at: cue.at, startMs };
      if (link.last && link.nth >= GRAND)
        this.#shakeEndMs = startMs + SHAKE_MS * Math.min(link.nth, MOST_SHAKE);
    } else if (cue.type === 'moved' && this.#fast.has(cue)) {
      const [right, down] = [cue.to.x - player.x, cue.to.y - player.y];
      const flipX = (right || cue.from.x - player.x) < 0;
      if (Math.abs(right) + Math.abs(down) === 1) this.#flinch = { flipX, endMs: startMs + FLINCH_MS };
    }
  }

  clear(): void {
    this.#count = this.#flinch = undefined;
    this.#shakeEndMs = 0;
  }

  /** Returns whether it is still animating. */
  update(nowMs: number, reducedMotion: boolean): boolean {
    this.#nowMs = nowMs;
    this.#calm = reducedMotion;
    if (reducedMotion) this.clear();
    if (this.#count && nowMs >= this.#count.startMs + COUNT_MS) this.#count = undefined;
    if (this.#flinch && nowMs >= this.#flinch.endMs) this.#flinch = undefined;
    return !!this.#count || !!this.#flinch || nowMs < this.#shakeEndMs;
  }

  /** Wraps a painter to add the screen shake, and to swap the hero's idle sprite for a flinch. */
  restyle(steady: Painter): Painter {
    const leftMs = this.#shakeEndMs - this.#nowMs;
    const sway = leftMs > 0 ? Math.round(Math.ceil(leftMs / SHAKE_MS) * Math.sin(leftMs / 14)) : 0;
    const painter = sway ? shifted(steady, sway, 0) : steady;
    const flinch = this.#flinch;
    if (!flinch) return painter;
    return {
      ...painter,
      sprite: (name, x, y, style) =>
        name === 'player' ? painter.sprite('flinch', x, y, flinch) : painter.sprite(name, x, y, style),
    };
  }

  /** Draws the count over the latest landing, and within the view. */
  draw(painter: Painter): void {
    if (!this.#count) return;
    const { nth, last, at, startMs } = this.#count;
    const { visible } = painter;
    const ms = this.#nowMs - startMs;
    const name = last && nth >= GRAND ? 'count-big' : 'count';
    const { width, height } = sheet.sprites[name]!;
    const frames = [TIMES, ...Array.from(String(nth), Number)];
    const whole = frames.length * (width - 1);
    const rise = 6 * Math.sin((Math.min(1, ms / POP_MS) * Math.PI) / 1.4);
    const x = clamp((at.x + 0.5) * TILE - whole / 2, visible.x + 2, visible.x + visible.width - whole - 2);
    const y = clamp(at.y * TILE - height + 3 - rise, visible.y + 2, visible.y + visible.height - height - 2);
    const opacity = Math.min(1, (COUNT_MS - ms) / FADE_MS);
    frames.forEach((frame, index) => painter.sprite(name, x + index * (width - 1), y, { frame, opacity }));
  }
}
