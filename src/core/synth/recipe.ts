/** A steady frequency, or a glide through frequencies spaced evenly over the length of a note. */
export type Glide = number | readonly number[];

/** `pulse` is a thin, reedy square; `glottis` is the buzz of vocal folds. */
export type Wave = 'sine' | 'triangle' | 'square' | 'pulse' | 'glottis';

export interface Filter {
  hz: Glide;
  /** Resonance: at 0.7, the default, there is none. A high one rings like wood or shapes a vowel. */
  q?: number;
  /** Keeps only what is near `hz`, instead of all that is below it. */
  band?: boolean;
}

/** One instrument of a sound. With no `wave` it is noise alone. */
export interface Layer {
  wave?: Wave;
  hz?: Glide;
  /** The length of each note. */
  ms: number;
  atMs?: number;
  /** Semitones above `hz`, played `stepMs` apart. */
  notes?: readonly number[];
  stepMs?: number;
  /** Strength against the other layers; 1 by default. */
  gain?: number;
  /** The rise from silence; 2 by default, which is sharp but does not click. */
  attackMs?: number;
  /** The shape of the fall to silence: 0.5 holds on, 1 is straight, 2 is the default, 6 is a tap. */
  decay?: number;
  /** How much noise is mixed into the wave. */
  breath?: number;
  /** How far the pitch strays from one cycle to the next, as a fraction. */
  jitter?: number;
  /** A regular swing of pitch (`vibrato`) and of loudness (`tremolo`), each as a fraction. */
  wobble?: { hz: number; vibrato?: number; tremolo?: number };
  /** Applied one after another. */
  filters?: readonly Filter[];
}

export interface Recipe {
  /** The mix is scaled so that its highest sample is this, so nothing below 1 can clip. */
  peak: number;
  /** The gap between fading repeats. */
  echoMs?: number;
  layers: readonly Layer[];
}
