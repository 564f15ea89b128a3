import { describe, expect, it } from 'vitest';
import { music } from '../../sounds/music.ts';
import { hzOf, renderSong, stepsOf } from '../../src/core/synth/song.ts';
import { finish } from '../../src/core/task.ts';

const RATE = 16_000;

it('notes have their pitches, and a wrong one is named', () => {
  expect(['A4', 'A5', 'C5', 'Bb3'].map((note) => Math.round(hzOf(note)))).toEqual([440, 880, 523, 233]);
  expect(() => hzOf('H4')).toThrow('"H4" is no note');
});

describe.each(Object.entries(music))('%s', (_, song) => {
  it('keeps to C major, as the effects do, in parts that end together', () => {
    const parts = song.parts.map(stepsOf);
    const longest = Math.max(...parts.map((steps) => steps.length));
    expect(parts.flat().filter((word) => /[#b]/.test(word))).toEqual([]);
    expect(parts.map((steps) => longest % steps.length)).toEqual(parts.map(() => 0));
  });

  it('leaves room for the effects, and loops without a click or a gap', () => {
    const samples = finish(renderSong(song, RATE));
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThan(0.2);
    const seam = [...samples.subarray(-RATE / 4), ...samples.subarray(0, RATE / 4)];
    const jumps = seam.slice(1).map((sample, index) => Math.abs(sample - seam[index]));
    const [atSeam] = jumps.splice(RATE / 4 - 1, 1);
    expect(atSeam).toBeLessThan(Math.max(...jumps) / 2);
    expect(Math.max(...seam.slice(0, RATE / 4))).toBeGreaterThan(0.001);
  });
});
