import type { Glide, Layer, Wave } from './recipe.ts';

/** Pitch, loudness and filters are worked out once in this many samples: they are the slow part. */
const BLOCK = 32;

/** The frequency at `progress`, from 0 up to 1. It moves by even musical steps, as the ear expects. */
function hzAt(glide: Glide, progress: number): number {
  if (typeof glide === 'number') return glide;
  const position = progress * (glide.length - 1);
  const from = glide[Math.floor(position)]!;
  return from * (glide[Math.ceil(position)]! / from) ** (position % 1);
}

/** Mixes one note of `layer` into `out`, whose length is the note's. */
export function addNote(out: Float32Array, layer: Layer, semitones: number, sampleRate: number): void {
  const { wave, hz = 0, gain = 1, attackMs = 2, decay = 2, jitter = 0, filters = [] } = layer;
  const { hz: wobbleHz = 0, vibrato = 0, tremolo = 0 } = layer.wobble ?? {};
  const oscillator = wave && waves[wave];
  const chain = filters.map(({ q, band }) => new SweptFilter(q, band));
  // A higher sample rate spreads noise over more frequencies, so it needs more gain to sound as loud.
  const noise = (layer.breath ?? (wave ? 0 : 1)) * Math.sqrt(sampleRate / 48000);
  const transpose = 2 ** (semitones / 12) / sampleRate;
  let seed = out.length;
  let phase = 0;
  let stray = 1;
  let level = 0;

  for (let start = 0; start < out.length; start += BLOCK) {
    const end = Math.min(start + BLOCK, out.length);
    const progress = end / out.length;
    const swing = Math.sin((2 * Math.PI * wobbleHz * end) / sampleRate);
    const step = hzAt(hz, progress) * transpose * (1 + vibrato * swing);
    const envelope = Math.min(1, (progress * layer.ms) / attackMs) * (1 - progress) ** decay;
    const ramp = (gain * envelope * (1 + tremolo * swing) - level) / (end - start);
    chain.forEach((filter, i) => filter.tune(hzAt(filters[i]!.hz, progress) / sampleRate));

    for (let i = start; i < end; i++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      const random = seed / 2 ** 31;
      let sample = noise * random + (oscillator ? oscillator(phase, step) : 0);
      for (const filter of chain) sample = filter.pass(sample);
      level += ramp;
      out[i]! += sample * level;
      phase += step * stray;
      if (phase >= 1) {
        phase %= 1;
        stray = 1 + jitter * random;
      }
    }
  }
}

/** A state-variable filter. Unlike a plain biquad it stays smooth while its frequency sweeps. */
export class SweptFilter {
  private slope = 0;
  private scale = 0;
  private band = 0;
  private low = 0;

  constructor(
    private readonly q = 0.7,
    private readonly keepsBand = false,
  ) {}

  tune(cyclesPerSample: number): void {
    // The tangent blows up at half the sample rate, which a Bluetooth headset can bring very low.
    this.slope = Math.tan(Math.PI * Math.min(cyclesPerSample, 0.45));
    this.scale = 1 / (1 + this.slope * (this.slope + 1 / this.q));
  }

  pass(sample: number): number {
    const band = (this.band + this.slope * (sample - this.low)) * this.scale;
    const low = this.low + this.slope * band;
    this.band = 2 * band - this.band;
    this.low = 2 * low - this.low;
    return this.keepsBand ? band : low;
  }
}

/** A wave's height at `phase`, from 0 to 1, which moves on by `step` each sample. */
type Oscillator = (phase: number, step: number) => number;

/** PolyBLEP: smooths the wave's jump at phase 0, which would otherwise alias into a harsh whine. */
const soften: Oscillator = (phase, step) => {
  if (phase < step) return (1 - phase / step) ** 2;
  return phase > 1 - step ? -((1 - (1 - phase) / step) ** 2) : 0;
};

const saw: Oscillator = (phase, step) => 2 * phase - 1 + soften(phase, step);

/** A pulse made from two saws has no DC offset, whatever its width. */
const pulse =
  (width: number): Oscillator =>
  (phase, step) =>
    saw(phase, step) - saw((phase + width) % 1, step);

export const waves: Record<Wave, Oscillator> = {
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  triangle: (phase) => Math.abs(4 * phase - 2) - 1,
  square: pulse(0.5),
  pulse: pulse(0.25),
  // Models vocal folds: shut for half a cycle, then easing open and snapping closed. Returns the airflow's slope.
  glottis(phase, step) {
    const open = Math.max(0, 2 * phase - 1);
    return 2 * open * (3 * open - 2) + soften(phase, step);
  },
};
