import { addNote } from './note.ts';
import type { Recipe } from './recipe.ts';

export type { Recipe };

/** Each echo is this much of the one before. */
const ECHO_GAIN = 0.25;
/** The high-pass cutoff. Lower frequencies are inaudible and only add DC offset. */
const RUMBLE_HZ = 30;
const FADE_OUT_MS = 8;

/** Renders a recipe to mono samples. The same recipe and rate always give the same sound. */
export function synthesize(
  { layers, peak, echoMs = 0 }: Recipe,
  sampleRate: number,
): Float32Array<ArrayBuffer> {
  const samplesIn = (ms: number) => Math.round((ms * sampleRate) / 1000);
  const score = layers.flatMap((layer) =>
    (layer.notes ?? [0]).map((semitones, i) => {
      const start = samplesIn((layer.atMs ?? 0) + i * (layer.stepMs ?? 0));
      return { layer, semitones, start, end: start + samplesIn(layer.ms) };
    }),
  );
  const echo = samplesIn(echoMs);
  const out = new Float32Array(Math.max(...score.map(({ end }) => end)) + echo);
  for (const { layer, semitones, start, end } of score) {
    addNote(out.subarray(start, end), layer, semitones, sampleRate);
  }
  if (echo) for (let i = echo; i < out.length; i++) out[i]! += out[i - echo]! * ECHO_GAIN;
  master(out, peak, sampleRate);
  return out;
}

/** Removes DC offset, fades out the end and normalises to `peak`. */
function master(out: Float32Array, peak: number, sampleRate: number): void {
  const fade = (FADE_OUT_MS * sampleRate) / 1000;
  const follow = (2 * Math.PI * RUMBLE_HZ) / sampleRate;
  let rumble = 0;
  let highest = 0;
  for (let i = 0; i < out.length; i++) {
    rumble += (out[i]! - rumble) * follow;
    out[i] = (out[i]! - rumble) * Math.min(1, (out.length - 1 - i) / fade);
    highest = Math.max(highest, Math.abs(out[i]!));
  }
  if (highest) for (let i = 0; i < out.length; i++) out[i]! *= peak / highest;
}
