import type { Recipe } from '../src/core/synth/synth.ts';

// The tunes are all in C, so that sounds which overlap agree.
const C4 = 262;
const C5 = 523;
const C6 = 1047;

/** Takes the edge off a square wave. */
const mellow = [{ hz: 3200 }];

/** A light blow and a bell. */
const chainLink = (semitones: number): Recipe => ({
  peak: 0.36,
  layers: [
    { wave: 'triangle', hz: C5, notes: [semitones], ms: 300, decay: 3 },
    { wave: 'sine', hz: C5, notes: [semitones + 19], ms: 200, decay: 3, gain: 0.4 },
    { wave: 'sine', hz: [160, 70], ms: 140, decay: 3, gain: 0.55 },
    { ms: 110, decay: 4, gain: 4, filters: [{ hz: [800, 400], q: 1.3, band: true }] },
  ],
});

/** For the second landing of a chain, and each after it: a pentatonic scale, so that a hurried one is a chord. */
export const chainSounds = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24].map(chainLink);

export const digSounds = {
  // Heard more than any other, so it is a faint tick with no pitch to tire of.
  step: {
    peak: 0.07,
    layers: [{ ms: 35, decay: 3, filters: [{ hz: 1100, q: 2, band: true }, { hz: 2000 }] }],
  },

  // The spade bites, then crumbs rattle down.
  dig: {
    peak: 0.19,
    layers: [
      { ms: 70, attackMs: 5, filters: [{ hz: [500, 900], q: 1.5, band: true }] },
      {
        ms: 130,
        gain: 0.5,
        attackMs: 25,
        wobble: { hz: 42, tremolo: 0.8 },
        filters: [{ hz: [3000, 1500], q: 1.2, band: true }, { hz: 4500 }],
      },
    ],
  },

  // Three quick glassy notes going up, with a cave's echo.
  diamond: {
    peak: 0.24,
    echoMs: 74,
    layers: [
      { wave: 'triangle', hz: C6, notes: [4, 7], stepMs: 42, ms: 80 },
      { wave: 'triangle', hz: C6, notes: [12], atMs: 84, ms: 220, decay: 3 },
    ],
  },

  // A stone door grinds, and a harp runs up over it. It waits for the last diamond's notes.
  'exit-open': {
    peak: 0.36,
    echoMs: 90,
    layers: [
      {
        ms: 380,
        attackMs: 80,
        decay: 1,
        gain: 2,
        wobble: { hz: 24, tremolo: 0.6 },
        filters: [{ hz: [200, 500], q: 2 }],
      },
      {
        wave: 'square',
        hz: C5,
        notes: [-5, 0, 2, 7, 12, 14],
        atMs: 130,
        stepMs: 55,
        ms: 150,
        gain: 0.6,
        filters: mellow,
      },
      { wave: 'triangle', hz: C6, notes: [7], atMs: 460, ms: 330, wobble: { hz: 7, vibrato: 0.006 } },
    ],
  },

  // The falling sine is the weight. A phone cannot play it, so the other two carry the blow there.
  thud: {
    peak: 0.6,
    layers: [
      { wave: 'sine', hz: [170, 75, 55], ms: 200, decay: 3, gain: 0.7 },
      { wave: 'triangle', hz: [520, 300, 240], ms: 150, decay: 3, gain: 0.8 },
      { ms: 180, decay: 4, gain: 2.5, filters: [{ hz: [800, 400], q: 1.3, band: true }, { hz: 1500 }] },
    ],
  },

  // The point strikes wood, and the shaft quivers.
  thunk: {
    peak: 0.45,
    layers: [
      { ms: 35, decay: 4, filters: [{ hz: 1700, q: 3, band: true }] },
      { wave: 'triangle', hz: [620, 380], ms: 60, decay: 3 },
      {
        wave: 'pulse',
        hz: [200, 225],
        ms: 300,
        gain: 0.3,
        attackMs: 15,
        wobble: { hz: 26, vibrato: 0.06, tremolo: 0.9 },
        filters: [{ hz: [1100, 650], q: 2.5 }],
      },
    ],
  },

  chain: chainSounds[0]!,

  // Air that swells and rises as the arrow gets going.
  whoosh: {
    peak: 0.16,
    layers: [
      {
        ms: 200,
        attackMs: 90,
        decay: 1.5,
        filters: [{ hz: [900, 3000, 2400], q: 4, band: true }, { hz: [1500, 4200, 3000] }],
      },
    ],
  },

  // A hollow log: two partials that are not in tune with each other, as in a wood block.
  knock: {
    peak: 0.3,
    layers: [
      { wave: 'sine', hz: [760, 700], ms: 85, attackMs: 1, decay: 5 },
      { wave: 'sine', hz: 1830, ms: 40, attackMs: 1, decay: 5, gain: 0.4 },
    ],
  },

  // A crack, a roar that darkens as it dies, and a drop underneath.
  bomb: {
    peak: 0.8,
    layers: [
      { ms: 90, gain: 0.8, filters: [{ hz: 5000 }] },
      {
        ms: 750,
        decay: 2,
        gain: 4,
        wobble: { hz: 17, tremolo: 0.3 },
        filters: [{ hz: [2600, 800, 450, 200], q: 1.2 }],
      },
      { wave: 'triangle', hz: [150, 55, 40], ms: 500, decay: 3, gain: 0.9 },
    ],
  },

  // "Aa-ow!" The pitch leaps and sags while the mouth closes from "aa" through "o" to "oo".
  // Each filter is a formant, a resonance of the throat. The first two make the vowel.
  cry: {
    peak: 0.48,
    layers: [
      {
        wave: 'glottis',
        hz: [230, 350, 375, 355, 310, 255, 205, 165],
        ms: 600,
        attackMs: 35,
        decay: 0.6,
        breath: 0.22,
        jitter: 0.025,
        wobble: { hz: 8, vibrato: 0.018, tremolo: 0.08 },
        filters: [
          { hz: [760, 880, 860, 760, 580, 430, 360], q: 5 },
          { hz: [1480, 1420, 1320, 1160, 980, 840, 760], q: 8 },
          { hz: [2750, 2500], q: 22 },
          { hz: 3400, q: 22 },
          { hz: 4200, q: 16 },
          { hz: 5000, q: 10 },
        ],
      },
    ],
  },

  // A bugle call that climbs over a walking bass to a held chord.
  win: {
    peak: 0.62,
    echoMs: 85,
    layers: [
      { wave: 'pulse', hz: C5, notes: [0, 4, 7, 5, 9, 11], stepMs: 85, ms: 100, decay: 0.8, filters: mellow },
      {
        wave: 'pulse',
        hz: C6,
        atMs: 510,
        ms: 500,
        decay: 1,
        wobble: { hz: 7, vibrato: 0.007 },
        filters: mellow,
      },
      { wave: 'triangle', hz: C5, notes: [4, 7], atMs: 510, ms: 480, decay: 1, gain: 0.7 },
      { wave: 'triangle', hz: C4, notes: [-12, -7, 0], stepMs: 255, ms: 330, decay: 1, gain: 1.2 },
    ],
  },

  // Clockwork running down: three steps, and a last note that droops.
  'out-of-moves': {
    peak: 0.23,
    layers: [
      {
        wave: 'square',
        hz: C5,
        notes: [3, 0, -4],
        stepMs: 140,
        ms: 135,
        decay: 0.8,
        filters: [{ hz: [2400, 1200] }],
      },
      {
        wave: 'square',
        hz: [392, 392, 370, 294],
        atMs: 420,
        ms: 450,
        decay: 1,
        wobble: { hz: 8, vibrato: 0.02 },
        filters: [{ hz: [2000, 600] }],
      },
    ],
  },
} satisfies Record<string, Recipe>;
