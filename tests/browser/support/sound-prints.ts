import { digSounds } from '../../../sounds/dig.ts';
import { shellSounds } from '../../../sounds/shell.ts';
import { synthesize } from '../../../src/core/synth/synth.ts';

export function printsAt(sampleRate) {
  return Object.entries({ ...digSounds, ...shellSounds }).map(([name, recipe]) => {
    const samples = synthesize(recipe, sampleRate);
    return { name, length: samples.length, sum: samples.reduce((sum, sample) => sum + Math.abs(sample), 0) };
  });
}
