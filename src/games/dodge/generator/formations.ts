// The ways to fill a hall with patrols. Places and ranges here are in squares.
import type { Rng } from '../../../core/rng.ts';
import { FIELD, type Patrol } from '../rules/level.ts';

export const SQUARE = 16;
export const ROWS = FIELD.height / SQUARE;

/** A strip of the field, from top to bottom. */
export interface Hall {
  readonly left: number;
  readonly width: number;
}

export type Track = Omit<Patrol, 'speed'>;
/** Gives exactly `count` tracks. */
export type Formation = (rng: Rng, hall: Hall, count: number) => Track[];

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** The nth of `count` whole numbers that are spread evenly from 0 to `last`. */
function spread(index: number, count: number, last: number): number {
  return count === 1 ? last >> 1 : Math.floor((2 * index * last + count - 1) / (2 * (count - 1)));
}

/** Like `spread`, but centres each in its share of the range, so that a small count is not wasted on the ends. */
function spaced(index: number, count: number, last: number): number {
  return Math.floor(((2 * index + 1) * (last + 1)) / (2 * count));
}

/** Picks the phases for a row of patrols: a wave in either direction, or alternate ones in opposite phase. */
function rhythm(rng: Rng): (index: number) => number {
  const first = rng.below(100);
  const lag = rng.pick([12, 20, 50, 80, 88]);
  return (index) => (first + index * lag) % 100;
}

/** Rails across the hall, one under another. */
const sidings: Formation = (rng, { left, width }, count) => {
  const phaseOf = rhythm(rng);
  return times(count, (index) => {
    return {
      kind: 'cart',
      x: left,
      y: spaced(index, count, ROWS - 1),
      range: width - 1,
      phase: phaseOf(index),
    };
  });
};

/** Double lines, whose carts pass each other. */
const doubleLines: Formation = (rng, { left, width }, count) => {
  const phaseOf = rhythm(rng);
  const lines = Math.ceil(count / 2);
  return times(count, (index) => {
    const [line, side] = [index >> 1, index % 2];
    const y = spaced(line, lines, ROWS - 2) + side;
    return { kind: 'cart', x: left, y, range: width - 1, phase: (phaseOf(line) + 50 * side) % 100 };
  });
};

/** Full-height threads. If there are more spiders than threads, they share one, evenly spaced. */
const curtain: Formation = (rng, { left, width }, count) => {
  const phaseOf = rhythm(rng);
  const threads = Math.min(count, Math.ceil(width / 2));
  return times(count, (index) => {
    const thread = index % threads;
    const sharing = Math.ceil((count - thread) / threads);
    const phase = (phaseOf(thread) + Math.floor((100 * Math.floor(index / threads)) / sharing)) % 100;
    return { kind: 'spider', x: left + spread(thread, threads, width - 1), y: 0, range: ROWS - 1, phase };
  });
};

/** Pairs of spiders that close on the middle like jaws. */
const jaws: Formation = (rng, { left, width }, count) => {
  const pairs = Math.ceil(count / 2);
  if (pairs > width) return curtain(rng, { left, width }, count);
  const phaseOf = rhythm(rng);
  const bite = rng.between(4, 7);
  return times(count, (index) => {
    const pair = index >> 1;
    const x = left + spread(pair, pairs, width - 1);
    return index % 2 === 0
      ? { kind: 'spider', x, y: 0, range: bite, phase: phaseOf(pair) }
      : { kind: 'spider', x, y: bite, range: ROWS - 1 - bite, phase: (phaseOf(pair) + 50) % 100 };
  });
};

/** A diagonal across the hall, whose upper end is in the row `top`. */
function slope({ left, width }: Hall, rising: boolean, top: number, phase: number): Track {
  const range = width - 1;
  return { kind: rising ? 'beetle' : 'drill', x: left, y: rising ? top + range : top, range, phase };
}

/** Crossed tracks, one above another. */
const crosses: Formation = (rng, hall, count) => {
  const phaseOf = rhythm(rng);
  const lag = rng.pick([0, 50]);
  const pairs = Math.ceil(count / 2);
  return times(count, (index) => {
    const [pair, side] = [index >> 1, index % 2];
    return slope(
      hall,
      side === 0,
      spread(pair, pairs, ROWS - hall.width),
      (phaseOf(pair) + lag * side) % 100,
    );
  });
};

/** Parallel tracks that lean one way in the upper half, and the other way in the lower. */
const chevrons: Formation = (rng, hall, count) => {
  const phaseOf = rhythm(rng);
  const opening = rng.chance(50);
  return times(count, (index) => {
    const top = spaced(index, count, ROWS - hall.width);
    return slope(hall, index < count / 2 === opening, top, phaseOf(index));
  });
};

/** Every level has a hall of each family, so all four patrols are in it. */
export const FAMILIES = {
  carts: [sidings, doubleLines],
  spiders: [curtain, jaws],
  diagonals: [crosses, chevrons],
} as const;
