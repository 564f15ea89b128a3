import type { Recipe } from '../src/core/synth/synth.ts';

const mellow = [{ hz: 2800 }];

// Steps, the opening door, the cry and the win are dig's, and these are in its key of C.
export const questSounds = {
  // A blade through air. Heard all through a fight, so it is short and has no pitch.
  swing: {
    peak: 0.13,
    layers: [{ ms: 120, attackMs: 35, filters: [{ hz: [5200, 3400, 1900], q: 3.5, band: true }] }],
  },

  // A jab, and the shaft humming after it.
  thrust: {
    peak: 0.15,
    layers: [
      { ms: 70, attackMs: 25, gain: 2, filters: [{ hz: [900, 2600], q: 4, band: true }] },
      { wave: 'triangle', hz: [700, 660], atMs: 60, ms: 130, gain: 0.5, wobble: { hz: 40, tremolo: 0.7 } },
    ],
  },

  // A shimmer that falls from high up.
  spell: {
    peak: 0.18,
    echoMs: 55,
    layers: [{ wave: 'sine', hz: 3136, notes: [0, -5, -3, -8, -12], stepMs: 32, ms: 70, breath: 0.1 }],
  },

  // A smack, with a squeal in it.
  hit: {
    peak: 0.32,
    layers: [
      { ms: 45, attackMs: 1, decay: 3, filters: [{ hz: 2200, q: 1, band: true }] },
      { wave: 'square', hz: [990, 620, 420], ms: 95, decay: 1.2, gain: 0.6, filters: mellow },
    ],
  },

  // Three steps down, as it turns over.
  slay: {
    peak: 0.24,
    layers: [
      { wave: 'pulse', hz: [784, 700], notes: [0, -5, -12], atMs: 80, stepMs: 70, ms: 85, filters: mellow },
    ],
  },

  // A creak that climbs: something is about to strike.
  'wind-up': {
    peak: 0.1,
    layers: [{ wave: 'pulse', hz: [290, 370, 620], ms: 190, attackMs: 70, decay: 0.5, filters: mellow }],
  },

  // An enemy's blow lands on the floor.
  miss: {
    peak: 0.14,
    layers: [{ ms: 130, attackMs: 30, filters: [{ hz: [520, 220], q: 3, band: true }] }],
  },

  shoot: {
    peak: 0.14,
    layers: [
      { wave: 'triangle', hz: [2400, 1200, 760], ms: 170, decay: 1, wobble: { hz: 45, vibrato: 0.08 } },
    ],
  },

  // "Oof!": the cry's voice, cut short.
  oof: {
    peak: 0.42,
    layers: [
      {
        wave: 'glottis',
        hz: [290, 250, 170],
        ms: 190,
        attackMs: 8,
        decay: 1,
        jitter: 0.03,
        filters: [{ hz: [760, 480], q: 4 }],
      },
      { ms: 50, attackMs: 1, decay: 4, filters: [{ hz: 1200 }] },
    ],
  },

  // Steel on steel: partials that are no chord.
  clang: {
    peak: 0.3,
    layers: [
      { wave: 'sine', hz: 1760, notes: [0, 6.4, 13.3], stepMs: 0, ms: 300, attackMs: 1, decay: 4 },
      { ms: 25, attackMs: 1, gain: 1.5, filters: [{ hz: 4000, band: true }] },
    ],
  },

  coin: {
    peak: 0.15,
    layers: [
      { wave: 'square', hz: 2093, ms: 45, decay: 0.6, filters: [{ hz: 5000 }] },
      { wave: 'square', hz: 2637, atMs: 45, ms: 170, decay: 3, filters: [{ hz: 5000 }] },
    ],
  },

  // A weapon is held up: a short run to a long note.
  prize: {
    peak: 0.28,
    layers: [
      { wave: 'square', hz: 523, notes: [2, 5, 9], stepMs: 90, ms: 85, decay: 0.8, filters: mellow },
      { wave: 'square', hz: 1175, atMs: 270, ms: 380, wobble: { hz: 7, vibrato: 0.008 }, filters: mellow },
    ],
  },

  // A blade out of its sheath.
  unsheathe: {
    peak: 0.12,
    layers: [{ ms: 220, attackMs: 110, decay: 1, filters: [{ hz: [2600, 4600, 5200], q: 14, band: true }] }],
  },

  // The drawer rattles, and the shop's bell rings.
  till: {
    peak: 0.24,
    layers: [
      { ms: 110, decay: 1, wobble: { hz: 36, tremolo: 0.9 }, filters: [{ hz: 1500, q: 2, band: true }] },
      { wave: 'sine', hz: 2349, notes: [0, 7], stepMs: 0, atMs: 130, ms: 400, decay: 3, gain: 0.4 },
    ],
  },

  // Three gulps, and a glow.
  drink: {
    peak: 0.24,
    layers: [
      { wave: 'sine', hz: [260, 520], notes: [0, 2, 4], stepMs: 105, ms: 70, attackMs: 10, decay: 1 },
      { wave: 'triangle', hz: 1319, notes: [0, 3], atMs: 330, stepMs: 70, ms: 200, gain: 0.6 },
    ],
  },

  // Bars rattle down, and land.
  slam: {
    peak: 0.45,
    layers: [
      {
        ms: 200,
        attackMs: 40,
        decay: 0.5,
        gain: 0.6,
        wobble: { hz: 28, tremolo: 0.9 },
        filters: [{ hz: 2400, q: 4, band: true }],
      },
      { wave: 'triangle', hz: [360, 150, 110], atMs: 200, ms: 240, decay: 3 },
      { atMs: 200, ms: 200, decay: 4, gain: 1.6, filters: [{ hz: 700, q: 1.2, band: true }] },
    ],
  },

  // A boss's roar: a low, rough throat that opens and shuts.
  roar: {
    peak: 0.5,
    layers: [
      {
        wave: 'glottis',
        hz: [80, 135, 120, 70],
        ms: 850,
        attackMs: 120,
        decay: 0.8,
        breath: 0.35,
        jitter: 0.12,
        wobble: { hz: 26, tremolo: 0.45 },
        filters: [{ hz: [400, 1100, 900, 350], q: 3 }],
      },
    ],
  },
} satisfies Record<string, Recipe>;
