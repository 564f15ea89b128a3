import { SweptFilter } from './filter.ts';
import type { Glide, Layer } from './recipe.ts';
import { waves } from './waves.ts';

/** Pitch, loudness and filters are worked out once in this many samples: they are the slow part. */
const BLOCK = 32;

/** The frequency at `progress`, from 0 up to 1. It moves by even musical steps, as the ear expects. */
function hzAt(glide: Glide, progress: number): number {
  if (typeof glide === 'number') return glide;
  const position = progress * (glide.length - 1);
  const from = glide[Math.floor(position)]!;
  return from * (glide[Math.ceil(position)]! / from) ** (position % 1);
}

/** Adds one note of `layer` to all of `out`. */
export function addNote(out: Float32Array, layer: Layer, semitones: number, sampleRate: number): void {
  const { wave, hz = 0, gain = 1, attackMs = 2, decay = 2, jitter = 0, filters = [] } = layer;
  const { hz: wobbleHz = 0, vibrato = 0, tremolo = 0 } = layer.wobble ?? {};
  const oscillator = wave && waves[wave];
  const chain = filters.map(({ q, band }) => new SweptFilter(q, band));
  // A higher rate spreads noise over more frequencies, so it takes more to be as loud.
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
