import type { Recipe } from '../src/core/synth/synth.ts';

export const shellSounds = {
  // A padded "uh-uh". Two notes, so that it is never taken for a boulder landing.
  bump: {
    peak: 0.11,
    layers: [
      {
        wave: 'pulse',
        hz: 330,
        notes: [0, -5],
        stepMs: 65,
        ms: 55,
        attackMs: 8,
        decay: 1,
        filters: [{ hz: 700 }],
      },
    ],
  },

  // A blip played backwards: it swells, then stops. Short and quiet, for a key held down.
  undo: {
    peak: 0.12,
    layers: [{ wave: 'triangle', hz: [660, 400], ms: 80, attackMs: 55, decay: 0.8 }],
  },

  // "A-ha": two soft bell notes, a fifth apart.
  hint: {
    peak: 0.2,
    layers: [
      { wave: 'sine', hz: 880, notes: [0, 7], stepMs: 110, ms: 320, attackMs: 6, decay: 3 },
      { wave: 'sine', hz: 2640, notes: [0, 7], stepMs: 110, ms: 120, decay: 3, gain: 0.2 },
    ],
  },

  // A watch's alarm: three quick pips, above the sounds of the move that it comes with.
  'few-moves': {
    peak: 0.12,
    layers: [{ wave: 'triangle', hz: 1976, notes: [0, 0, 0], stepMs: 90, ms: 50, decay: 0.7 }],
  },

  // A tape that winds back and starts again.
  restart: {
    peak: 0.13,
    layers: [
      {
        wave: 'square',
        hz: [620, 260, 390, 1050],
        ms: 280,
        attackMs: 20,
        decay: 0.7,
        wobble: { hz: 28, vibrato: 0.08 },
        filters: [{ hz: 1800 }],
      },
    ],
  },
} satisfies Record<string, Recipe>;
