import { describe, expect, it } from 'vitest';
import { allSounds as recipes } from '../../sounds/all.ts';
import { synthesize } from '../../src/core/synth/synth.ts';

const RATE = 48000;
const names = Object.keys(recipes);
const sounds = Object.fromEntries(names.map((name) => [name, synthesize(recipes[name], RATE)]));

const sum = (values) => values.reduce((total, value) => total + value, 0);
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const energyOf = (samples) => sum(samples.map((sample) => sample ** 2));
const decibels = (ratio) => 10 * Math.log10(ratio);
const clip = (samples, fromMs, ms) => samples.subarray((fromMs * RATE) / 1000, ((fromMs + ms) * RATE) / 1000);
const range = (from, to, step) =>
  Array.from({ length: Math.ceil((to - from) / step) }, (_, i) => from + i * step);

/** The level of the loudest tenth of a second, which is about what the ear goes by. */
const loudnessOf = (samples) =>
  decibels(Math.max(...range(0, 1000, 20).map((ms) => energyOf(clip(samples, ms, 100)))) / (RATE / 10));

/** The power at each frequency, by Goertzel's method under a Hann window. */
function spectrum(samples, frequencies) {
  const windowed = samples.map((sample, i) => sample * Math.sin((Math.PI * i) / samples.length) ** 2);
  return frequencies.map((hz) => {
    const coefficient = 2 * Math.cos((2 * Math.PI * hz) / RATE);
    let last = 0;
    let older = 0;
    for (const sample of windowed) {
      const next = sample + coefficient * last - older;
      older = last;
      last = next;
    }
    return last ** 2 + older ** 2 - coefficient * last * older;
  });
}

const powerBetween = (samples, lowHz, highHz) => sum(spectrum(samples, range(lowHz, highHz, 20)));

/** The pitch, by autocorrelation, and how nearly the wave repeats at it. */
function pitchOf(samples) {
  const lags = range(RATE / 480, RATE / 150, 1);
  const head = samples.subarray(0, -RATE / 150);
  const fits = lags.map((lag) => {
    const later = samples.subarray(lag, lag + head.length);
    return sum(head.map((sample, i) => sample * later[i])) / Math.sqrt(energyOf(head) * energyOf(later));
  });
  // Twice the period fits as well as the period, so take the first peak that is nearly the best.
  const best = fits.findIndex((fit, i) => fit > 0.98 * Math.max(...fits) && fit > fits[i + 1]);
  return { hz: RATE / lags[best], periodicity: fits[best] };
}

describe('the synthesiser', () => {
  const tone = (layer) => synthesize({ peak: 0.5, layers: [{ ms: 100, decay: 0, ...layer }] }, RATE);

  it('gives the same samples every time, noise included', () => {
    expect(synthesize(recipes.dig, RATE)).toEqual(sounds.dig);
  });

  it('plays notes in tune and on time', () => {
    const tune = tone({ wave: 'sine', hz: 200, notes: [0, 12], atMs: 50, stepMs: 100 });
    expect(tune).toHaveLength(RATE / 4);
    expect(peakOf(clip(tune, 0, 50))).toBe(0);
    expect(pitchOf(clip(tune, 60, 80)).hz).toBeCloseTo(200, 0);
    expect(pitchOf(clip(tune, 160, 80)).hz).toBeCloseTo(400, 0);
  });

  it.each(['triangle', 'square', 'pulse', 'glottis'])('keeps the aliases of a high %s faint', (wave) => {
    const high = tone({ wave, hz: 1700 });
    expect(decibels(powerBetween(high, 100, 1600) / powerBetween(high, 1600, 8000))).toBeLessThan(-50);
  });

  it('leaves silence silent', () => {
    expect(peakOf(tone({ gain: 0 }))).toBe(0);
  });
});

describe.each(names)('%s', (name) => {
  it.each([8000, 44100, 96000])('is centred, unclipped and silent at both ends at %i Hz', (rate) => {
    const samples = synthesize(recipes[name], rate);
    expect(peakOf(samples)).toBeCloseTo(recipes[name].peak, 5);
    expect(peakOf(samples)).toBeLessThan(0.85);
    expect(Math.abs(sum(samples) / samples.length)).toBeLessThan(0.001);
    expect(Math.abs(samples[0])).toBeLessThan(0.03);
    expect(peakOf(samples.subarray(-rate / 1000))).toBeLessThan(0.002);
  });

  it('is short', () => {
    expect(sounds[name].length / RATE).toBeLessThan(1.2);
  });
});

describe('the set', () => {
  it('keeps what is heard at every move brief, and far quieter than the big moments', () => {
    const quietestMoment = Math.min(
      ...['bomb', 'cry', 'win', 'out-of-moves'].map((n) => loudnessOf(sounds[n])),
    );
    for (const name of ['step', 'bump', 'dig', 'undo']) {
      expect(sounds[name].length / RATE, name).toBeLessThan(0.15);
      expect(loudnessOf(sounds[name]), name).toBeLessThan(quietestMoment - 10);
    }
  });

  it('has a thud that a phone can play', () => {
    const blow = clip(sounds.thud, 0, 60);
    expect(powerBetween(blow, 350, 2000) / powerBetween(blow, 20, 2000)).toBeGreaterThan(0.25);
  });

  it('has no two sounds with alike spectrograms', () => {
    const frequencies = range(0, 32, 1).map((i) => 150 * 2 ** (i / 6));
    const pictures = names.map((name) => {
      const powers = range(0, 600, 10).flatMap((ms) => spectrum(clip(sounds[name], ms, 10), frequencies));
      const total = sum(powers);
      return powers.map((power) => Math.sqrt(power / total));
    });
    const alike = names.flatMap((a, i) =>
      names
        .slice(0, i)
        .map((b, j) => [a, b, sum(pictures[i].map((level, k) => level * pictures[j][k]))])
        .filter(([, , likeness]) => likeness > 0.8),
    );
    expect(alike).toEqual([]);
  });
});

describe('the cry', () => {
  const [start, middle, end] = [10, 160, 500].map((ms) => clip(sounds.cry, ms, 30));

  it('rises and then falls, within the range of a voice', () => {
    expect(pitchOf(middle).hz).toBeGreaterThan(pitchOf(start).hz * 1.25);
    expect(pitchOf(middle).hz).toBeLessThan(450);
    expect(pitchOf(end).hz).toBeLessThan(pitchOf(start).hz * 0.9);
  });

  it('is voiced, but not as regular as a machine', () => {
    expect(pitchOf(middle).periodicity).toBeGreaterThan(0.8);
    expect(pitchOf(middle).periodicity).toBeLessThan(0.995);
  });

  it('opens on "aa": a high first formant, a second close above it, then a dip before the third', () => {
    expect(powerBetween(middle, 600, 1000)).toBeGreaterThan(5 * powerBetween(middle, 200, 600));
    expect(powerBetween(middle, 1100, 1600)).toBeGreaterThan(30 * powerBetween(middle, 1900, 2400));
    expect(powerBetween(middle, 2450, 2950)).toBeGreaterThan(2 * powerBetween(middle, 1900, 2400));
  });

  it('closes on "oo": both formants have dropped', () => {
    expect(powerBetween(end, 250, 550)).toBeGreaterThan(3 * powerBetween(end, 600, 1000));
    expect(powerBetween(end, 600, 1000)).toBeGreaterThan(30 * powerBetween(end, 1100, 1600));
  });
});
