import type { Instrument, Song } from '../src/core/synth/song.ts';

// The effects are in C, so every tune keeps to the notes of C major. Each world takes another of them as home.
// A layer's `notes` are overtones here: 12 is an octave above the note played, and 19 a fifth above that.

const flute: Instrument = {
  ringMs: 90,
  layers: [
    {
      wave: 'triangle',
      attackMs: 30,
      decay: 0.8,
      wobble: { hz: 5, vibrato: 0.004 },
      filters: [{ hz: 2600 }],
    },
  ],
};

const reed: Instrument = {
  ringMs: 60,
  layers: [
    { wave: 'pulse', attackMs: 45, decay: 0.7, wobble: { hz: 4.5, vibrato: 0.005 }, filters: [{ hz: 1200 }] },
  ],
};

const horn: Instrument = {
  ringMs: 40,
  layers: [{ wave: 'square', attackMs: 18, decay: 0.8, filters: [{ hz: [1700, 700], q: 1.1 }] }],
};

const banjo: Instrument = {
  ringMs: 160,
  layers: [{ wave: 'pulse', attackMs: 4, decay: 2.5, filters: [{ hz: [2600, 900, 600] }] }],
};

const harp: Instrument = {
  ringMs: 450,
  layers: [{ wave: 'triangle', attackMs: 5, decay: 3.5, filters: [{ hz: [2400, 900] }] }],
};

const bell: Instrument = {
  ringMs: 650,
  layers: [
    { wave: 'sine', attackMs: 4, decay: 3 },
    { wave: 'sine', notes: [12], attackMs: 4, decay: 6, gain: 0.25 },
    { wave: 'sine', notes: [19], ms: 160, attackMs: 4, decay: 4, gain: 0.12 },
  ],
};

const choir: Instrument = {
  ringMs: 400,
  layers: [
    { wave: 'triangle', attackMs: 700, decay: 0.9, wobble: { hz: 3, tremolo: 0.12 }, filters: [{ hz: 900 }] },
  ],
};

// A phone cannot play a low note itself, so the basses have overtones to carry it.
const softBass: Instrument = {
  ringMs: 50,
  layers: [
    { wave: 'triangle', attackMs: 12, decay: 1.2 },
    { wave: 'sine', notes: [12], attackMs: 12, gain: 0.35 },
  ],
};

const hardBass: Instrument = {
  ringMs: 10,
  layers: [{ wave: 'pulse', attackMs: 6, decay: 1.3, filters: [{ hz: [800, 300], q: 1.2 }] }],
};

const drum = (...layers: Instrument['layers']): Instrument => ({ ringMs: 0, layers });
const kick = drum({ wave: 'sine', hz: [150, 70, 55], ms: 130, attackMs: 3, decay: 3 });
const bongo = drum({ wave: 'sine', hz: [330, 294, 294], ms: 140, attackMs: 3, decay: 4 });
const block = drum({ wave: 'sine', hz: 1175, ms: 45, decay: 5 });
const drip = drum({ wave: 'sine', hz: [900, 1760], ms: 70, attackMs: 4, decay: 3 });
const shaker = drum({
  ms: 60,
  attackMs: 12,
  decay: 3,
  filters: [{ hz: 5500, q: 2, band: true }, { hz: 7000 }],
});
const brush = drum({ ms: 130, attackMs: 4, decay: 3, filters: [{ hz: 1900, band: true }, { hz: 4000 }] });
const anvil = drum(
  { wave: 'sine', hz: 1319, ms: 260, decay: 5 },
  { wave: 'sine', hz: 3170, ms: 140, decay: 5, gain: 0.5 },
);

/** A stroll in C major. */
const mossyHollow: Song = {
  stepMs: 220,
  peak: 0.12,
  parts: [
    {
      instrument: flute,
      gain: 1,
      notes: `
        E4 -  G4 -  C5 -  -  D5 | E5 -  D5 C5 G4 -  -  .  | A4 -  C5 -  F5 -  E5 C5 | D5 -  -  -  -  -  .  .
        E4 -  G4 -  C5 -  -  D5 | E5 -  G5 E5 C5 -  A4 .  | F4 -  A4 C5 B4 -  D5 -  | C5 -  -  -  -  -  .  .
        .  .  A4 B4 C5 -  E5 -  | B4 -  -  G4 E4 -  -  .  | .  .  F4 G4 A4 -  C5 -  | G4 -  -  E4 C4 -  -  .
        .  .  D4 F4 A4 -  D5 -  | C5 -  A4 -  F4 -  A4 -  | G4 -  -  -  -  -  .  .  | .  .  .  .  .  .  .  .`,
    },
    {
      instrument: harp,
      gain: 0.35,
      notes: `
        .  G3 C4 .  .  G3 E4 .  | .  G3 C4 .  .  G3 E4 .  | .  A3 C4 .  .  A3 F4 .  | .  G3 B3 .  D4 G4 B4 .
        .  G3 C4 .  .  G3 E4 .  | .  A3 C4 .  .  A3 E4 .  | .  A3 C4 .  .  B3 D4 .  | .  G3 C4 .  E4 G4 E4 .
        .  A3 C4 .  .  A3 E4 .  | .  G3 B3 .  .  G3 B3 .  | .  A3 C4 .  .  A3 F4 .  | .  G3 C4 .  .  G3 E4 .
        .  A3 .  .  .  A3 F4 .  | .  A3 C4 .  .  A3 C4 .  | .  G3 C4 .  .  D4 C4 .  | B3 .  D4 .  G4 .  F4 .`,
    },
    {
      instrument: softBass,
      gain: 0.7,
      notes: `
        C3 -  -  .  G2 -  -  .  | C3 -  -  .  E3 -  -  .  | F2 -  -  .  A2 -  -  .  | G2 -  -  .  B2 -  -  .
        C3 -  -  .  B2 -  -  .  | A2 -  -  .  E3 -  -  .  | F2 -  -  .  G2 -  -  .  | C3 -  -  .  C3 -  B2 -
        A2 -  -  .  A2 -  -  .  | E2 -  -  .  G2 -  -  .  | F2 -  -  .  F2 -  -  .  | C3 -  -  .  E3 -  -  .
        D3 -  -  .  D3 -  -  .  | F2 -  -  .  F2 -  -  .  | G2 -  -  .  G2 -  -  .  | G2 -  -  .  A2 -  B2 -`,
    },
    { instrument: shaker, gain: 0.16, notes: '. . x . . . x . | . . x . . . x x' },
  ],
};

/** A swung work song, with G as home. */
const timberMine: Song = {
  stepMs: 205,
  swing: 0.28,
  peak: 0.14,
  parts: [
    {
      instrument: banjo,
      gain: 1,
      notes: `
        G4 -  B4 D5 -  B4 D5 E5 | D5 -  B4 G4 -  -  .  .  | F4 -  A4 C5 -  A4 C5 D5 | B4 -  G4 -  -  -  .  D4
        G4 -  B4 D5 -  B4 D5 E5 | G5 -  E5 C5 -  -  E5 -  | D5 -  B4 G4 A4 -  F4 -  | G4 -  -  -  .  .  .  .
        E5 -  E5 -  C5 D5 E5 C5 | G4 -  -  -  .  .  A4 C5 | D5 -  D5 -  B4 C5 D5 B4 | G4 -  -  -  .  .  .  G4
        A4 -  C5 -  F5 -  E5 D5 | E5 -  C5 -  G4 -  .  .  | A4 -  F4 -  D4 -  F4 -  | G4 -  -  -  .  .  .  .`,
    },
    {
      instrument: harp,
      gain: 0.2,
      notes: `
        . . B3+D4 . . . B3+D4 . | . . B3+D4 . . . B3+D4 . | . . A3+C4 . . . A3+C4 . | . . B3+D4 . . . B3+D4 .
        . . B3+D4 . . . B3+D4 . | . . C4+E4 . . . C4+E4 . | . . B3+D4 . . . A3+C4 . | . . B3+D4 . . . B3+F4 .
        . . C4+E4 . . . C4+E4 . | . . C4+E4 . . . C4+E4 . | . . B3+D4 . . . B3+D4 . | . . B3+D4 . . . B3+D4 .
        . . A3+C4 . . . A3+C4 . | . . C4+E4 . . . C4+E4 . | . . A3+D4 . . . A3+C4 . | . . B3+D4 . . . B3+D4 .`,
    },
    {
      instrument: softBass,
      gain: 0.65,
      notes: `
        G2 -  .  .  D3 -  .  .  | G2 -  .  .  D3 -  .  .  | F2 -  .  .  C3 -  .  .  | G2 -  .  .  D3 -  .  .
        G2 -  .  .  D3 -  .  .  | C3 -  .  .  G2 -  .  .  | G2 -  .  .  F2 -  .  .  | G2 -  .  .  A2 -  B2 -
        C3 -  .  .  G2 -  .  .  | C3 -  .  .  E3 -  .  .  | G2 -  .  .  D3 -  .  .  | G2 -  .  .  B2 -  G2 -
        F2 -  .  .  A2 -  .  .  | C3 -  .  .  E3 -  .  .  | D3 -  .  .  F2 -  .  .  | G2 -  D3 -  E3 -  D3 -`,
    },
    { instrument: block, gain: 0.16, notes: '. . x . . . x . | . . x . . x x .' },
    { instrument: shaker, gain: 0.1, notes: 'x . . x x . . x' },
  ],
};

/** A slow procession in six, with D as home, and water dripping. */
const sunkenTemple: Song = {
  stepMs: 290,
  peak: 0.12,
  parts: [
    {
      instrument: reed,
      gain: 0.8,
      echoSteps: 3,
      notes: `
        D4 -  -  A4 -  -  | G4 -  A4 F4 -  E4 | D4 -  -  G4 -  B4 | A4 -  -  -  -  .
        C5 -  -  A4 -  C5 | B4 -  -  G4 -  -  | E4 -  F4 G4 -  E4 | D4 -  -  -  -  .
        .  .  A4 C5 -  D5 | E5 -  -  C5 -  -  | D5 -  C5 B4 -  G4 | A4 -  -  -  -  .
        F4 -  G4 A4 -  -  | G4 -  F4 E4 -  C4 | D4 -  -  -  -  -  | .  .  .  .  .  .`,
    },
    {
      instrument: harp,
      gain: 0.35,
      notes: `
        .  A3 D4 F4 .  .  | .  A3 D4 A3 .  .  | .  G3 B3 D4 .  .  | .  A3 D4 F4 E4 D4
        .  A3 C4 F4 .  .  | .  G3 B3 D4 .  .  | .  G3 C4 E4 .  .  | .  A3 D4 F4 A4 F4
        .  A3 C4 F4 .  .  | .  G3 C4 E4 .  .  | .  G3 B3 D4 .  .  | .  A3 C4 E4 C4 A3
        .  A3 C4 F4 .  .  | .  G3 C4 G3 .  .  | .  A3 D4 F4 A4 D5 | B4 .  G4 .  E4 .`,
    },
    {
      instrument: softBass,
      gain: 0.6,
      notes: `
        D3 - - - - - | D3 - - - - - | G2 - - - - - | D3 - - - - -
        F2 - - - - - | G2 - - - - - | C3 - - - - - | D3 - - - - -
        F2 - - - - - | C3 - - - - - | G2 - - - - - | A2 - - - - -
        F2 - - - - - | C3 - - - - - | D3 - - - - - | G2 - - A2 - -`,
    },
    { instrument: bongo, gain: 0.25, notes: 'x . . . . x | x . . x . .' },
    {
      instrument: drip,
      gain: 0.14,
      echoSteps: 1,
      notes: '. . . . . . | . . . . . . | . . . . . . | . . x . . .',
    },
  ],
};

/** Hammers and bellows, with E as home. */
const emberForge: Song = {
  stepMs: 185,
  peak: 0.13,
  parts: [
    {
      instrument: horn,
      gain: 0.6,
      notes: `
        E4 -  -  G4 -  -  B4 -  | A4 -  G4 -  E4 -  -  .  | F4 -  -  A4 -  -  G4 F4 | E4 -  -  -  -  -  .  .
        E4 -  -  G4 -  -  B4 -  | D5 -  B4 -  G4 -  -  .  | C5 -  -  A4 -  -  F4 -  | B4 -  -  -  -  -  .  .
        C5 -  -  E5 -  -  C5 B4 | A4 -  -  -  .  .  A4 C5 | B4 -  -  D5 -  -  B4 A4 | G4 -  -  -  .  .  .  .
        A4 -  -  C5 -  -  A4 G4 | F4 -  -  D4 -  -  F4 -  | E4 -  -  -  -  -  .  .  | .  .  .  .  .  .  .  .`,
    },
    {
      instrument: hardBass,
      gain: 0.9,
      notes: `
        E2 .  E2 E3 .  E2 B2 .  | E2 .  E2 E3 .  E2 B2 .  | F2 .  F2 F3 .  F2 C3 .  | E2 .  E2 E3 .  D3 B2 G2
        E2 .  E2 E3 .  E2 B2 .  | G2 .  G2 G3 .  G2 D3 .  | F2 .  F2 F3 .  F2 C3 .  | E2 .  E2 E3 .  E2 G2 .
        A2 .  A2 A3 .  A2 E3 .  | A2 .  A2 A3 .  A2 E3 .  | G2 .  G2 G3 .  G2 D3 .  | G2 .  G2 G3 .  D3 B2 G2
        F2 .  F2 F3 .  F2 C3 .  | D3 .  D3 A2 .  D3 F2 .  | E2 .  E2 E3 .  E2 B2 .  | E3 .  D3 B2 .  G2 F2 .`,
    },
    { instrument: kick, gain: 0.45, notes: 'x . . x . . x .' },
    { instrument: brush, gain: 0.22, notes: '. . . . x . . .' },
    {
      instrument: anvil,
      gain: 0.16,
      notes: '. . . . . . . . | . . . . x . . . | . . . . . . . . | . . x . x . . .',
    },
  ],
};

/** A music box, with F as home. It keeps below the diamond's chime. */
const crystalHeart: Song = {
  stepMs: 225,
  peak: 0.12,
  parts: [
    {
      instrument: bell,
      gain: 0.9,
      echoSteps: 3,
      notes: `
        A5 -  -  E5 -  -  C5 -  | B4 -  D5 -  G5 -  -  -  | A5 -  -  E5 -  -  C5 E5 | D5 -  -  -  .  .  .  .
        G5 -  -  E5 -  -  B4 -  | C5 -  E5 -  A5 -  -  -  | B5 -  -  G5 -  -  D5 -  | E5 -  -  -  .  .  .  .
        F5 -  E5 -  D5 -  A4 -  | G5 -  -  E5 -  -  B4 -  | A5 -  G5 -  F5 -  C5 -  | B5 -  -  G5 -  -  D5 -
        C5 -  E5 -  A5 -  G5 -  | D5 -  -  B4 -  -  G4 -  | A4 -  C5 -  F5 -  -  -  | .  .  .  .  .  .  .  .`,
    },
    {
      instrument: harp,
      gain: 0.32,
      notes: `
        F3 C4 E4 A4 .  E4 C4 .  | G3 D4 G4 B4 .  G4 D4 .  | F3 C4 E4 A4 .  E4 C4 .  | G3 D4 G4 B4 .  G4 D4 .
        E3 B3 E4 G4 .  E4 B3 .  | A3 C4 E4 A4 .  E4 C4 .  | G3 D4 G4 B4 .  G4 D4 .  | G3 C4 E4 G4 .  E4 C4 .
        F3 A3 D4 F4 .  D4 A3 .  | E3 B3 E4 G4 .  E4 B3 .  | F3 C4 F4 A4 .  F4 C4 .  | G3 D4 G4 B4 .  G4 D4 .
        A3 C4 E4 A4 .  E4 C4 .  | G3 B3 D4 G4 .  D4 B3 .  | F3 C4 E4 A4 .  E4 C4 .  | F3 C4 G4 B4 C5 B4 G4 .`,
    },
    {
      instrument: softBass,
      gain: 0.45,
      notes: `
        F2 - - - - - - - | F2 - - - - - - - | F2 - - - - - - - | G2 - - - - - - -
        E2 - - - - - - - | A2 - - - - - - - | G2 - - - - - - - | C3 - - - - - - -
        D3 - - - - - - - | E3 - - - - - - - | F3 - - - - - - - | G2 - - - - - - -
        A2 - - - - - - - | G2 - - - - - - - | F2 - - - - - - - | F2 - - - - - - -`,
    },
    { instrument: shaker, gain: 0.1, echoSteps: 1, notes: '. . . . x . . .' },
  ],
};

/** A far voice over a heartbeat, in A minor. It never comes to rest. */
const endlessDeep: Song = {
  stepMs: 310,
  peak: 0.12,
  parts: [
    {
      instrument: flute,
      gain: 0.8,
      echoSteps: 3,
      notes: `
        .  .  E4 -  A4 -  B4 -  | C5 -  -  -  -  -  .  .  | .  .  G4 -  C5 -  E5 -  | D5 -  -  -  B4 -  -  .
        .  .  A4 -  D5 -  F5 -  | E5 -  -  -  C5 -  -  .  | .  .  A4 -  C5 -  A4 -  | B4 -  -  -  -  -  .  .
        .  .  C5 -  A4 -  F4 -  | G4 -  -  -  E4 -  -  .  | .  .  F4 -  A4 -  D4 -  | E4 -  -  -  -  -  .  .`,
    },
    {
      instrument: choir,
      gain: 0.22,
      notes: `
        C4+E4 - - - - - - - | A3+E4 - - - - - - - | G3+E4 - - - - - - - | B3+D4 - - - - - - -
        A3+F4 - - - - - - - | C4+E4 - - - - - - - | A3+C4 - - - - - - - | G3+B3 - - - - - - -
        A3+C4 - - - - - - - | G3+C4 - - - - - - - | F3+A3 - - - - - - - | G3+B3 - - - - - - -`,
    },
    {
      instrument: softBass,
      gain: 0.6,
      notes: `
        A2 - - - - - A2 - | F2 - - - - - F2 - | C3 - - - - - C3 - | G2 - - - - - G2 -
        D3 - - - - - D3 - | A2 - - - - - A2 - | F2 - - - - - F2 - | E2 - - - - - E2 -
        F2 - - - - - F2 - | C3 - - - - - C3 - | D3 - - - - - D3 - | E3 - - - - - E2 -`,
    },
    { instrument: kick, gain: 0.4, notes: 'x x . . . . . .' },
    { instrument: shaker, gain: 0.08, echoSteps: 3, notes: '. . . . x . . .' },
  ],
};

/** A loop for each world, in order. */
export const music = {
  'mossy-hollow': mossyHollow,
  'timber-mine': timberMine,
  'sunken-temple': sunkenTemple,
  'ember-forge': emberForge,
  'crystal-heart': crystalHeart,
  'endless-deep': endlessDeep,
};
