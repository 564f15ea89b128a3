import type { Recipe } from '../src/core/synth/synth.ts';

// What classic mode adds to dig's sounds. The tunes are in C too.
const C5 = 523;
const C6 = 1047;

export const classicSounds = {
  // A clock's tick and tock.
  wait: {
    peak: 0.08,
    layers: [{ wave: 'sine', hz: 2400, notes: [0, -5], stepMs: 90, ms: 25, attackMs: 1, decay: 4 }],
  },

  // Stone dragged over stone.
  push: {
    peak: 0.22,
    layers: [
      {
        ms: 190,
        attackMs: 30,
        decay: 0.8,
        wobble: { hz: 55, tremolo: 0.7 },
        filters: [{ hz: [330, 480], q: 3, band: true }, { hz: 900 }],
      },
    ],
  },

  // A slide whistle, as a balloon sets off.
  rise: {
    peak: 0.1,
    layers: [
      {
        wave: 'sine',
        hz: [700, 950, 1500],
        ms: 260,
        attackMs: 70,
        decay: 1,
        wobble: { hz: 14, vibrato: 0.02 },
      },
    ],
  },

  // Rubber against the roof.
  boing: {
    peak: 0.16,
    layers: [{ wave: 'sine', hz: [300, 480, 440], ms: 170, attackMs: 8, wobble: { hz: 30, vibrato: 0.08 } }],
  },

  // A bright snap, and the squeak of the scraps.
  pop: {
    peak: 0.42,
    layers: [
      { ms: 45, attackMs: 1, decay: 4, filters: [{ hz: 3600, q: 1, band: true }] },
      { wave: 'sine', hz: [2600, 1300], atMs: 10, ms: 70, decay: 3, gain: 0.25 },
    ],
  },

  // A warble that dives away and comes back higher.
  teleport: {
    peak: 0.26,
    echoMs: 60,
    layers: [
      {
        wave: 'square',
        hz: [1500, 500, 260, 700, 2100],
        ms: 460,
        attackMs: 20,
        decay: 0.7,
        wobble: { hz: 32, vibrato: 0.12 },
        filters: [{ hz: 3200 }],
      },
    ],
  },

  // A clock is wound, and its bell rings.
  capsule: {
    peak: 0.26,
    layers: [
      {
        wave: 'pulse',
        hz: C5,
        notes: [0, 2, 4, 5, 7],
        stepMs: 45,
        ms: 25,
        gain: 0.6,
        filters: [{ hz: 3200 }],
      },
      { wave: 'sine', hz: 2 * C6, atMs: 230, ms: 380, wobble: { hz: 22, tremolo: 0.7 } },
    ],
  },

  // Heard on every step that the monster takes, so it is short and low.
  growl: {
    peak: 0.09,
    layers: [
      {
        wave: 'pulse',
        hz: [95, 70],
        ms: 130,
        attackMs: 25,
        jitter: 0.1,
        filters: [{ hz: [420, 240], q: 3 }],
      },
    ],
  },

  // A wet slap, and a groan that sinks.
  splat: {
    peak: 0.5,
    layers: [
      { ms: 140, gain: 2, filters: [{ hz: [2400, 500], q: 4, band: true }] },
      {
        wave: 'pulse',
        hz: [330, 250, 120, 60],
        atMs: 90,
        ms: 520,
        decay: 1,
        gain: 0.5,
        wobble: { hz: 16, vibrato: 0.08, tremolo: 0.5 },
        filters: [{ hz: [1400, 300], q: 3 }],
      },
    ],
  },

  // Three bites and a gulp.
  chomp: {
    peak: 0.55,
    layers: [
      { notes: [0, 0, 0], stepMs: 170, ms: 100, gain: 2, filters: [{ hz: [1900, 600], q: 2, band: true }] },
      {
        wave: 'square',
        hz: [190, 90],
        notes: [0, -2, -4],
        stepMs: 170,
        ms: 100,
        gain: 0.5,
        filters: [{ hz: 900 }],
      },
      { wave: 'sine', hz: [420, 160, 380], atMs: 560, ms: 190, attackMs: 20, decay: 1, gain: 0.7 },
    ],
  },

  // "Hee-hee-hee-hee", each a little lower.
  giggle: {
    peak: 0.3,
    layers: [
      {
        wave: 'triangle',
        hz: [1250, 1500, 1150],
        notes: [3, 2, 0, -2, -3],
        stepMs: 115,
        ms: 85,
        attackMs: 12,
        decay: 1,
        breath: 0.1,
      },
    ],
  },

  // Iron bars clang shut, and a chime tells of the diamond.
  cage: {
    peak: 0.34,
    layers: [
      { wave: 'square', hz: 620, ms: 150, decay: 4, gain: 0.6, filters: [{ hz: 4000 }] },
      { wave: 'sine', hz: 1710, ms: 240, decay: 4 },
      { wave: 'triangle', hz: C6, notes: [-5, 0], atMs: 200, stepMs: 110, ms: 240 },
    ],
  },
} satisfies Record<string, Recipe>;
