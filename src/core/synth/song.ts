import type { Task } from '../task.ts';
import type { Layer } from './recipe.ts';
import { synthesize } from './synth.ts';

export interface Instrument {
  /** How long a note keeps sounding after its last step. */
  ringMs: number;
  /** Played together. A layer's `hz` and `ms` default to the note's pitch and length. */
  layers: readonly Partial<Layer>[];
}

export interface Part {
  instrument: Instrument;
  /** Strength against the other parts. */
  gain: number;
  /**
   * A word for each step: a note such as `C4` or `Bb3`, a chord such as `C4+E4`, `x` to hit a drum, `-` to hold
   * on and `.` to rest. A `|` only marks a bar. A part repeats until the longest one ends.
   */
  notes: string;
  /** The gap between fading repeats of each note. */
  echoSteps?: number;
}

export interface Song {
  stepMs: number;
  /** How late every second step comes, as a fraction of a step. */
  swing?: number;
  /** The mix is scaled so that its highest sample is this. */
  peak: number;
  parts: readonly Part[];
}

const ECHO_GAINS = [1, 0.3, 0.09];
const SAMPLES_AT_A_TIME = 100_000;

export const stepsOf = ({ notes }: Part): string[] => notes.match(/[^\s|]+/g) ?? [];

/** The pitch of a note such as `A4`, which is 440. */
export function hzOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new RangeError(`"${note}" is no note; write one such as C4, F#4 or Bb3`);
  const semitone = 'C D EF G A B'.indexOf(letter) + (accidental === '#' ? 1 : accidental ? -1 : 0);
  return 440 * 2 ** ((semitone - 9) / 12 + Number(octave) - 4);
}

/** Renders one loop of a song. Notes that ring past the end wrap round to the start, so the loop is seamless. */
export function* renderSong(song: Song, sampleRate: number): Task<Float32Array<ArrayBuffer>> {
  const { stepMs, swing = 0, peak, parts } = song;
  const length = Math.max(...parts.map((part) => stepsOf(part).length));
  const sampleAt = (step: number) => Math.round(((step + (step % 2) * swing) * stepMs * sampleRate) / 1000);
  const out = new Float32Array(sampleAt(length));

  for (const part of parts) {
    const { instrument, gain, echoSteps = 0 } = part;
    const steps = stepsOf(part);
    const sounds = new Map<string, Float32Array>();
    for (let step = 0; step < length; step++) {
      const word = steps[step % steps.length]!;
      if (word === '-' || word === '.') continue;
      let held = 1;
      while (steps[(step + held) % steps.length] === '-') held++;
      for (const note of word.split('+')) {
        const key = `${note} ${held}`;
        const sound = sounds.get(key) ?? renderNote(instrument, note, held * stepMs, sampleRate);
        sounds.set(key, sound);
        ECHO_GAINS.slice(0, echoSteps ? undefined : 1).forEach((fade, repeat) =>
          addWrapping(out, sound, sampleAt(step + repeat * echoSteps), gain * fade),
        );
        yield;
      }
    }
  }
  yield* scaleTo(peak, out);
  return out;
}

function renderNote({ ringMs, layers }: Instrument, note: string, ms: number, sampleRate: number) {
  const shared = { hz: note === 'x' ? undefined : hzOf(note), ms: ms + ringMs };
  return synthesize({ peak: 1, layers: layers.map((layer) => ({ ...shared, ...layer })) }, sampleRate);
}

function addWrapping(out: Float32Array, sound: Float32Array, start: number, gain: number): void {
  for (let i = 0, at = start % out.length; i < sound.length; i++, at++) {
    if (at === out.length) at = 0;
    out[at]! += sound[i]! * gain;
  }
}

function* scaleTo(peak: number, out: Float32Array): Task<void> {
  const pieces: Float32Array[] = [];
  for (let at = 0; at < out.length; at += SAMPLES_AT_A_TIME)
    pieces.push(out.subarray(at, at + SAMPLES_AT_A_TIME));
  let highest = 0;
  for (const piece of pieces) {
    highest = piece.reduce((most, sample) => Math.max(most, Math.abs(sample)), highest);
    yield;
  }
  for (const piece of highest ? pieces : []) {
    for (let i = 0; i < piece.length; i++) piece[i]! *= peak / highest;
    yield;
  }
}
