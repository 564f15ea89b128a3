export const EFFECTS = ['auto', 'on', 'off'] as const;
export type EffectsSetting = (typeof EFFECTS)[number];

const FADE_MS = 480;
/** Each step of the fade redraws the whole picture, so there are few. */
const FADE_STEPS = 6;
/** A frame is slow if drawing it takes most of its time, or it comes later than at a battery saver's 30 a second. */
const SLOW_DRAW_MS = 14;
const SLOW_GAP_MS = 45;
/** Light gives way when most of this many frames in a row were slow, so that a stall elsewhere is forgiven. */
const FRAMES_JUDGED = 40;

/** Decides how much light a screen shows. It fades in, and on `auto` fades out for good where frames are slow. */
export class Dimmer {
  setting: EffectsSetting = 'off';
  /** Whether the level has yet to reach its goal. */
  fading = false;
  #level = 0;
  #tooSlow = false;
  #recent: boolean[] = [];

  /** Returns the level, from 0 to 1. Light is `possible` once WebGL is there and the scene has asked for it. */
  advance(elapsedMs: number, possible: boolean): number {
    const wanted = this.setting === 'on' || (this.setting === 'auto' && !this.#tooSlow);
    const step = elapsedMs / FADE_MS;
    if (!possible || this.setting === 'off') this.#level = 0;
    else this.#level = wanted ? Math.min(1, this.#level + step) : Math.max(0, this.#level - step);
    this.fading = this.#level !== Number(wanted && possible);
    return Math.floor(this.#level * FADE_STEPS) / FADE_STEPS;
  }

  /** Notes a lit frame: how long it took to draw and, in motion, the time since the one before. */
  judge(drawMs: number, gapMs: number): void {
    if (this.setting !== 'auto') return;
    this.#recent = [...this.#recent.slice(1 - FRAMES_JUDGED), drawMs > SLOW_DRAW_MS || gapMs > SLOW_GAP_MS];
    if (this.#recent.filter(Boolean).length > FRAMES_JUDGED / 2) this.#tooSlow = true;
  }
}
