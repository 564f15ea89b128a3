import type { Recipe } from '../src/core/synth/synth.ts';

// Steps, the cry and the two endings are dig's, and these are in its key of C.
export const slideSounds = {
  // "Here!": one bright pip that flicks upwards.
  choose: {
    peak: 0.12,
    layers: [{ wave: 'square', hz: [1047, 1568, 1568], ms: 60, decay: 1.2, filters: [{ hz: 3200 }] }],
  },

  // The oar drops into its lock: two ticks, the second higher.
  ready: {
    peak: 0.14,
    layers: [{ wave: 'triangle', hz: 784, notes: [0, 12], stepMs: 70, ms: 40, attackMs: 1, decay: 4 }],
  },

  // Two low buzzes, a semitone thick.
  warning: {
    peak: 0.16,
    layers: [
      { wave: 'square', hz: 185, notes: [0, 0], stepMs: 140, ms: 95, decay: 0.6, filters: [{ hz: 1400 }] },
      { wave: 'square', hz: 196, notes: [0, 0], stepMs: 140, ms: 95, decay: 0.6, filters: [{ hz: 1400 }] },
    ],
  },

  // A stroke through water, with a bubble or two. Heard at most moves, so it is soft.
  paddle: {
    peak: 0.12,
    layers: [
      {
        ms: 240,
        attackMs: 40,
        wobble: { hz: 19, tremolo: 0.4 },
        filters: [{ hz: [1500, 600], q: 1.4, band: true }, { hz: 2600 }],
      },
      { wave: 'sine', hz: [420, 760], notes: [0, 4], atMs: 20, stepMs: 80, ms: 45, gain: 0.12 },
    ],
  },

  // Wet wood against stone, and the drops that it throws up.
  clunk: {
    peak: 0.34,
    layers: [
      { wave: 'triangle', hz: [330, 210, 190], ms: 110, attackMs: 1, decay: 4 },
      { wave: 'sine', hz: 1180, ms: 30, attackMs: 1, decay: 5, gain: 0.3 },
      { atMs: 40, ms: 220, attackMs: 30, gain: 0.7, filters: [{ hz: [3600, 2600], q: 1.5, band: true }] },
    ],
  },

  // A rubber spring that shudders as it rises.
  spring: {
    peak: 0.3,
    layers: [
      { wave: 'triangle', hz: [220, 440, 560], ms: 340, decay: 1.6, wobble: { hz: 21, vibrato: 0.14 } },
    ],
  },

  // A crack, then splinters that tinkle down.
  shatter: {
    peak: 0.32,
    layers: [
      { ms: 110, attackMs: 1, decay: 4, gain: 2, filters: [{ hz: [3400, 2000], q: 1, band: true }] },
      {
        wave: 'sine',
        hz: 2093,
        notes: [9, 2, 7, -1, 4, -3],
        atMs: 25,
        stepMs: 38,
        ms: 70,
        decay: 4,
        gain: 0.45,
      },
    ],
  },

  // Sucked down, and spat out higher.
  whirl: {
    peak: 0.22,
    echoMs: 60,
    layers: [
      {
        wave: 'sine',
        hz: [900, 300, 700, 1570],
        ms: 300,
        attackMs: 20,
        decay: 0.8,
        wobble: { hz: 30, vibrato: 0.07, tremolo: 0.4 },
      },
    ],
  },

  // A long whistle down, and a splash far below.
  plunge: {
    peak: 0.2,
    layers: [
      { wave: 'sine', hz: [1400, 900, 420], ms: 560, attackMs: 30, decay: 0.9 },
      {
        atMs: 600,
        ms: 320,
        attackMs: 12,
        decay: 3,
        gain: 2,
        filters: [{ hz: [1100, 500], q: 1.2, band: true }],
      },
    ],
  },

  // A bugle's two notes, for a miner who is home.
  flag: {
    peak: 0.2,
    layers: [
      { wave: 'pulse', hz: 392, notes: [0, 5], stepMs: 85, ms: 150, decay: 1.5, filters: [{ hz: 2400 }] },
    ],
  },
} satisfies Record<string, Recipe>;
