import type { Wave } from './recipe.ts';

/** A wave's height at `phase`, from 0 to 1, which moves on by `step` each sample. */
type Oscillator = (phase: number, step: number) => number;

/** Rounds off a fall of 2 at phase 0 (PolyBLEP). A bare jump would alias into a harsh whine. */
const soften: Oscillator = (phase, step) => {
  if (phase < step) return (1 - phase / step) ** 2;
  return phase > 1 - step ? -((1 - (1 - phase) / step) ** 2) : 0;
};

const saw: Oscillator = (phase, step) => 2 * phase - 1 + soften(phase, step);

/** The difference of two saws has no offset from zero, whatever its width. */
const pulse =
  (width: number): Oscillator =>
  (phase, step) =>
    saw(phase, step) - saw((phase + width) % 1, step);

export const waves: Record<Wave, Oscillator> = {
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  triangle: (phase) => Math.abs(4 * phase - 2) - 1,
  square: pulse(0.5),
  pulse: pulse(0.25),
  // The folds stay shut for half of a cycle, ease open and snap closed. This is the airflow's slope.
  glottis(phase, step) {
    const open = Math.max(0, 2 * phase - 1);
    return 2 * open * (3 * open - 2) + soften(phase, step);
  },
};
