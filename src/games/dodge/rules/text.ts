import { LevelError, type LevelErrorCode } from '../../../core/level-error.ts';
import { alongTrack, FIELD, FINE, type Level } from './level.ts';

/** These limits bound the work of a tick, even for an untrusted level. */
const MOST_LINES = 80;
const MOST_CHARACTERS = MOST_LINES * 100;

type Bounds = readonly [least: number, most: number];

const PLACE = { x: [0, FIELD.width], y: [0, FIELD.height] } as const;
/** Slow enough that nothing passes through anything between two ticks. */
const SPEED = [2, 3 * FINE] as const;
const REACH = [6, 24] as const;
const PATROL = { ...PLACE, range: [8, FIELD.width], speed: SPEED, phase: [0, 99] } as const;
const CHASER = { ...PLACE, speed: SPEED, sleep: [0, 3600] } as const;
const MUSHROOM = { ...PLACE, lives: [0, 9], points: [0, 100] } as const;

/** The first word of each kind of line, and the numbers that follow it, in order. */
const LINES = {
  level: { number: [1, Number.MAX_SAFE_INTEGER], bounce: [0, 1], countIn: [3, 600] },
  miner: { ...PLACE, speed: SPEED, lives: [1, 9] },
  door: { ...PLACE, worth: [0, 10_000], hurry: [1, 36_000] },
  reach: { danger: REACH, prize: REACH, bounce: REACH },
  hit: { freeze: [1, 600], penalty: [0, 1000] },
  spikes: PLACE,
  cart: PATROL,
  spider: PATROL,
  beetle: PATROL,
  drill: PATROL,
  golem: CHASER,
  bat: CHASER,
  mushroom: MUSHROOM,
  'big-mushroom': MUSHROOM,
} as const satisfies Record<string, Record<string, Bounds>>;

type Word = keyof typeof LINES;
type Numbers<Kind extends Word> = Record<keyof (typeof LINES)[Kind], number>;
type Line = { kind: Word; numbers: Record<string, number> };

export function formatLevel(level: Level): string {
  const line = <Kind extends Word>(kind: Kind, numbers: Numbers<Kind>) => {
    const keys = Object.keys(LINES[kind]) as (keyof Numbers<Kind> & string)[];
    return `${kind} ${keys.map((key) => `${key}=${String(numbers[key])}`).join(' ')}\n`;
  };
  return [
    line('level', { ...level, bounce: Number(level.bounce) }),
    ...(['miner', 'door', 'reach', 'hit'] as const).map((kind) => line(kind, level[kind])),
    ...level.spikes.map((spikes) => line('spikes', spikes)),
    ...level.patrols.map((patrol) => line(patrol.kind, patrol)),
    ...level.chasers.map((chaser) => line(chaser.kind, chaser)),
    ...level.mushrooms.map((mushroom) => line(mushroom.kind, mushroom)),
  ].join('');
}

export function parseLevel(text: string): Level {
  const rows = text.slice(0, MOST_CHARACTERS).trimEnd().split('\n');
  if (text.length > MOST_CHARACTERS || rows.length > MOST_LINES) {
    refuse('too-large', 0, `a level has at most ${MOST_LINES} short lines`);
  }
  const lines = rows.map(parseLine);
  const all = <Kind extends Word>(...kinds: Kind[]) =>
    lines
      .filter(({ kind }) => kinds.includes(kind as Kind))
      .map(({ kind, numbers }) => ({ kind: kind as Kind, ...(numbers as Numbers<Kind>) }));
  const only = <Kind extends Word>(wanted: Kind) => {
    const found = lines.filter(({ kind }) => kind === wanted);
    if (found.length !== 1) refuse('not-a-level', 0, `a level needs exactly one "${wanted}" line`);
    return found[0]!.numbers as Numbers<Kind>;
  };

  const head = only('level');
  const level: Level = {
    ...head,
    bounce: head.bounce === 1,
    miner: only('miner'),
    door: only('door'),
    reach: only('reach'),
    hit: only('hit'),
    spikes: all('spikes').map(({ x, y }) => ({ x, y })),
    patrols: all('cart', 'spider', 'beetle', 'drill'),
    chasers: all('golem', 'bat'),
    mushrooms: all('mushroom', 'big-mushroom'),
  };
  for (const patrol of level.patrols) {
    const { x, y } = alongTrack(patrol, patrol.range);
    if (x > FIELD.width || y < 0 || y > FIELD.height) {
      refuse(
        'off-grid',
        0,
        `the ${patrol.kind} at ${patrol.x}, ${patrol.y} leaves the field; shorten its range`,
      );
    }
  }
  if (level.chasers.some(({ speed }) => speed >= level.miner.speed)) {
    refuse('bad-value', 0, 'a chaser must be slower than the miner');
  }
  return level;
}

function parseLine(row: string, index: number): Line {
  const [word = '', ...pairs] = row.trim().split(/ +/);
  if (!Object.hasOwn(LINES, word)) {
    refuse('bad-key', index, `start the line with one of ${Object.keys(LINES).join(', ')}`);
  }
  const kind = word as Word;
  const fields = Object.entries<Bounds>(LINES[kind]);
  if (pairs.length !== fields.length) {
    refuse('bad-key', index, `write ${kind} ${fields.map(([key]) => `${key}=N`).join(' ')}`);
  }
  const numbers = fields.map(([key, [least, most]], at) => {
    const [, given, digits] = /^(\w+)=(\d+)$/.exec(pairs[at]!) ?? [];
    const value = Number(digits);
    if (given !== key || value < least || value > most) {
      refuse('bad-value', index, `write ${key}= and a whole number from ${least} to ${most}`);
    }
    return [key, value] as const;
  });
  return { kind, numbers: Object.fromEntries(numbers) };
}

function refuse(code: LevelErrorCode, index: number, problem: string): never {
  throw new LevelError(code, index + 1, 1, problem);
}
