import type { Recipe } from '../src/core/synth/synth.ts';

// Steps, the cry and the fanfare are dig's, and these are in its key of C.
export const dodgeSounds = {
  // A level pip for each number of the count-in.
  count: {
    peak: 0.13,
    layers: [{ wave: 'pulse', hz: 523, ms: 110, decay: 0.8, filters: [{ hz: 2600 }] }],
  },

  // The shift whistle: two pipes, an octave and more above the pips.
  go: {
    peak: 0.18,
    layers: [
      { wave: 'triangle', hz: 1047, ms: 300, attackMs: 8, decay: 0.9, breath: 0.1 },
      { wave: 'triangle', hz: 1319, ms: 300, attackMs: 8, decay: 0.9, gain: 0.7 },
    ],
  },

  // A blow on the helmet, which rings and wobbles down.
  whack: {
    peak: 0.42,
    layers: [
      { ms: 70, attackMs: 1, decay: 4, gain: 2.5, filters: [{ hz: [2200, 700], q: 1, band: true }] },
      { wave: 'sine', hz: [260, 90], ms: 120, attackMs: 1, decay: 3 },
      {
        wave: 'square',
        hz: [740, 520, 250],
        atMs: 50,
        ms: 430,
        decay: 1.2,
        gain: 0.4,
        wobble: { hz: 14, vibrato: 0.06 },
        filters: [{ hz: 2000 }],
      },
    ],
  },

  // Two bubbles, and a spark of light.
  nibble: {
    peak: 0.24,
    layers: [
      { wave: 'sine', hz: [330, 660], notes: [0, 5], stepMs: 70, ms: 65, decay: 1 },
      { wave: 'triangle', hz: 1760, atMs: 150, ms: 240, decay: 3, gain: 0.8 },
    ],
  },

  // A run of bubbles that opens into a shimmering chord.
  feast: {
    peak: 0.3,
    echoMs: 80,
    layers: [
      { wave: 'sine', hz: [220, 440], notes: [0, 3, 7, 10, 15], stepMs: 60, ms: 60, decay: 1 },
      { wave: 'triangle', hz: 1319, notes: [0, 5, 8], atMs: 310, stepMs: 25, ms: 380, gain: 0.5 },
    ],
  },

  // The golem gets up: stone grinds, and two feet come down.
  rumble: {
    peak: 0.3,
    layers: [
      {
        ms: 380,
        attackMs: 120,
        decay: 0.8,
        gain: 2,
        wobble: { hz: 24, tremolo: 0.7 },
        filters: [{ hz: [380, 720], q: 3, band: true }],
      },
      {
        wave: 'square',
        hz: [130, 65],
        notes: [0, -2],
        atMs: 380,
        stepMs: 200,
        ms: 150,
        decay: 3,
        gain: 0.7,
        filters: [{ hz: 800 }],
      },
    ],
  },

  // The bat: three thin shrieks over a flutter of wings.
  screech: {
    peak: 0.17,
    layers: [
      {
        wave: 'sine',
        hz: [3000, 4200, 2700],
        notes: [0, 1, -1],
        stepMs: 95,
        ms: 75,
        decay: 0.8,
        jitter: 0.04,
      },
      {
        ms: 420,
        attackMs: 40,
        gain: 1.2,
        wobble: { hz: 16, tremolo: 0.9 },
        filters: [{ hz: 900, band: true }],
      },
    ],
  },
} satisfies Record<string, Recipe>;
