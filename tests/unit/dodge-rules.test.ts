import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LevelError } from '../../src/core/level-error.ts';
import { formatLevel, parseLevel } from '../../src/games/dodge/rules/text.ts';
import { cave, generate, rules, run } from './support/caves.ts';

const SPIKES = 'spikes x=60 y=100';
const typesOf = (events) => events.map(({ type }) => type).filter((type) => type !== 'stepped');
const placesOf = (states, index = 0) => states.map((state) => rules.report(state).dangers[index]);

describe('the miner', () => {
  it.each([
    ['R', 1, 0],
    ['L', -1, 0],
    ['U', 0, -1],
    ['D', 0, 1],
    ['UR', 1, -1],
    ['UL', -1, -1],
    ['DR', 1, 1],
    ['DL', -1, 1],
  ])('moves freely in eight directions, a diagonal no faster than straight: %s', (keys, across, down) => {
    const { x, y } = run(cave(), `.3 ${keys}10`).player;
    expect([Math.sign(x - 20), Math.sign(y - 100)]).toEqual([across, down]);
    expect(Math.hypot(x - 20, y - 100)).toBeLessThanOrEqual(10);
    expect(Math.hypot(x - 20, y - 100)).toBeGreaterThan(9.9);
  });

  it('stops dead, stands still between opposite keys, and stays on the floor', () => {
    expect(run(cave(), '.3 R5 .9 LR9 UD9').player).toEqual({ x: 25, y: 100 });
    expect(run(cave(), 'UL300').player).toEqual({ x: 8, y: 8 });
    expect(run(cave(), 'DR600').player).toEqual({ x: 296, y: 184 });
  });

  it('is heard to step only while he gets anywhere', () => {
    const steps = (inputs) => run(cave(), inputs).events.filter(({ type }) => type === 'stepped').length;
    expect(['.3 R28', '.31', 'L300'].map(steps)).toEqual([2, 0, 0]);
  });

  it('waits for a count of three, while patrols already run', () => {
    const text = cave('cart x=100 y=20 range=32 speed=64 phase=0').replace('countIn=3', 'countIn=30');
    const { events, player, dangers } = run(text, 'R30');
    expect(events.map(({ type, number }) => number ?? type)).toEqual([3, 2, 1, 'released']);
    expect([player.x, dangers[0].x]).toEqual([20, 130]);
  });
});

describe('obstacles', () => {
  it('stand still if they are spikes', () => {
    expect(run(cave(SPIKES), '.50').dangers).toEqual([{ kind: 'spikes', x: 60, y: 100 }]);
  });

  it.each([
    ['cart', 1, 0],
    ['spider', 0, 1],
    ['beetle', 1, -1],
    ['drill', 1, 1],
  ])('patrol to and fro within a range of their own: %s', (kind, across, down) => {
    const places = placesOf(run(cave(`${kind} x=100 y=100 range=32 speed=50 phase=0`), '.200').states);
    const along = places.map(({ x, y }) => (across ? x - 100 : y - 100));
    expect(places).toEqual(along.map((far) => ({ kind, x: 100 + across * far, y: 100 + down * far })));
    expect(along.every((far) => far >= 0 && far <= 32)).toBe(true);
    const turn = along.findIndex((far) => far > 31);
    expect(along.slice(turn).some((far) => turn > 0 && far < 1)).toBe(true);
  });

  const meeting = cave(
    'cart x=100 y=20 range=96 speed=64 phase=0',
    'cart x=100 y=20 range=96 speed=64 phase=50',
  );
  const blocked = cave('spikes x=160 y=20', 'cart x=100 y=20 range=96 speed=64 phase=0');
  const bouncy = (text) => text.replace('bounce=0', 'bounce=1');
  const furthest = (text, index) => Math.max(...placesOf(run(text, '.300').states, index).map(({ x }) => x));

  it('pass through each other', () => {
    expect([furthest(meeting, 0), furthest(blocked, 1)]).toEqual([196, 196]);
    expect(rules.optionsOf(meeting)).toEqual([]);
  });

  it('squeeze past even with the option, where they have no room to bounce', () => {
    const tight = cave('spikes x=104 y=20', 'spikes x=120 y=20', 'cart x=112 y=20 range=32 speed=64 phase=0');
    expect(furthest(bouncy(tight), 2)).toBeGreaterThan(140);
  });

  it('bounce off each other with the option, and go back the way that they came', () => {
    expect([furthest(bouncy(meeting), 0), furthest(bouncy(blocked), 1)]).toEqual([142, 148]);
    expect(run(bouncy(meeting), '.84').dangers.map(({ x }) => x)).toEqual([100, 196]);
    expect(rules.optionsOf(bouncy(meeting))).toEqual(['bounce']);
  });
});

describe('a chaser', () => {
  const text = cave('bat x=150 y=30 speed=32 sleep=10');

  it('sleeps, then follows the miner wherever he goes, never above its speed', () => {
    expect(run(text, '.13').dangers[0]).toMatchObject({ x: 150, y: 30 });
    const { states, events } = run(text, '.13 D60 U150');
    const places = placesOf(states).slice(12);
    const strides = places.slice(1).map(({ x, y }, at) => Math.hypot(x - places[at].x, y - places[at].y));
    expect(strides.every((stride) => stride <= 0.5 && stride > 0.42)).toBe(true);
    expect(places[60].y).toBeGreaterThan(places[0].y);
    expect(places.at(-1).y).toBeLessThan(places.at(-10).y);
    expect(typesOf(events).filter((type) => type === 'woke')).toHaveLength(1);
    expect(run(text, '.14').events.at(-1)).toEqual({ type: 'woke', kind: 'bat' });
  });
});

describe('a touch', () => {
  it.each([
    SPIKES,
    ...['cart', 'spider', 'beetle', 'drill'].map((kind) => `${kind} x=60 y=100 range=8 speed=2 phase=0`),
    ...['golem', 'bat'].map((kind) => `${kind} x=60 y=100 speed=2 sleep=0`),
  ])('costs a life and points, is shown, and restarts the same level: %s', (line) => {
    const first = { ...rules.start(cave(line)), score: 50 };
    const { states, events } = run(first, 'R45');
    const hit = states.findIndex(({ lives }) => lives === 2);
    expect(events).toContainEqual({ type: 'hit', by: line.split(' ')[0], points: 20, last: false });
    expect(states[hit + 4]).toEqual({ ...states[hit], frozen: 1 });
    expect(states[hit + 5]).toEqual({ ...first, lives: 2, score: 30 });
  });

  it('never takes the score below 0, and ends the run with the last life', () => {
    const end = run({ ...rules.start(cave(SPIKES)), score: 25 }, 'R200');
    expect(end.events.filter(({ type }) => type === 'hit').map(({ points }) => points)).toEqual([20, 5, 0]);
    expect(end).toMatchObject({ status: 'dead', cause: 'spikes', lives: 0, score: 0 });
  });

  it('needs more than the pictures to overlap', () => {
    expect(run(cave('spikes x=60 y=109'), 'R80').lives).toBe(3);
    expect(run(cave('spikes x=60 y=108'), 'R45').lives).toBe(2);
  });
});

describe('a mushroom', () => {
  const text = cave('mushroom x=40 y=100 lives=1 points=10', SPIKES);

  it('gives its lives and points once', () => {
    expect(run(text, 'R25')).toMatchObject({ lives: 4, score: 10, mushrooms: [] });
  });

  it('does not come back when the level restarts', () => {
    const again = run(text, 'R70');
    expect(typesOf(again.events).filter((type) => type !== 'counted' && type !== 'released')).toEqual([
      'ate',
      'hit',
      'restarted',
    ]);
    expect(again).toMatchObject({ lives: 3, mushrooms: [] });
    expect(again.player.x).toBeGreaterThan(40);
  });
});

describe('the door', () => {
  it('scores less for a longer time, down to half', () => {
    const scores = [3, 300, 900, 2000].map((wait) => run(cave(), `.${wait} R270`).score);
    expect(scores).toEqual([179, 154, 104, 100]);
  });

  it('wins a tie with a danger', () => {
    expect(run(cave('spikes x=286 y=100'), 'R270')).toMatchObject({ status: 'won', lives: 3 });
  });

  it('leads on with the lives and score of the run', () => {
    const { state } = run(cave('big-mushroom x=40 y=100 lives=3 points=30'), 'R270');
    expect(rules.start(cave(), state)).toMatchObject({ status: 'playing', lives: 6, score: 209, tick: 0 });
  });
});

describe('a level’s text', () => {
  it('is read back as it was written', () => {
    const { text } = generate('text', 6, 'auto', ['bounce']);
    expect(formatLevel(parseLevel(text))).toBe(text);
  });

  it.each([
    ['', 'start the line with one of'],
    [cave('constructor x=1 y=1'), 'line 6, column 1: start the line'],
    [cave('spikes x=1'), 'write spikes x=N y=N'],
    [cave('spikes x=-1 y=1'), 'write x= and a whole number from 0 to 304'],
    [cave('spikes y=1 x=1'), 'write x='],
    [cave('spikes x=1 y=1e1'), 'write y='],
    [cave('cart x=1 y=1 range=0 speed=9 phase=0'), 'write range='],
    [cave('cart x=1 y=1 range=16 speed=999 phase=0'), 'write speed='],
    [cave('beetle x=1 y=1 range=16 speed=9 phase=0'), 'leaves the field'],
    [cave('bat x=1 y=1 speed=64 sleep=0'), 'slower than the miner'],
    [cave('hit freeze=5 penalty=20'), 'exactly one "hit" line'],
    [cave().replace(/door.*\n/, ''), 'exactly one "door" line'],
    [cave(...Array(80).fill(SPIKES)), 'at most 80 short lines'],
    [cave() + ' '.repeat(9000), 'at most 80 short lines'],
  ])('is refused if it is absurd: %#', (text, message) => {
    expect(() => rules.start(text)).toThrow(LevelError);
    expect(() => rules.start(text)).toThrow(message);
  });
});

describe('a state', () => {
  const { text } = generate('state', 6, 'auto', ['bounce']);
  const stored = (state) => JSON.parse(JSON.stringify(rules.save(state)));

  it('holds whole numbers only, is never changed by a tick, and outlasts a save', () => {
    const hold = fc.tuple(fc.constantFrom('.', 'R', 'UR', 'DR', 'U', 'DL'), fc.integer({ min: 1, max: 120 }));
    const property = fc.property(fc.array(hold, { maxLength: 12 }), (holds) => {
      const { state } = run(text, holds.flat().join(''));
      const before = structuredClone(state);
      rules.step(state, 8);
      expect(state).toEqual(before);
      expect(JSON.stringify(stored(state))).not.toContain('.');
      expect(rules.revive(text, stored(state))).toEqual(state);
    });
    fc.assert(property, { seed: 8, numRuns: 40 });
  });

  it('is not revived from a damaged save', () => {
    const good = stored(rules.start(text));
    const derailed = good.patrols.map((runner) => ({ ...runner, x: runner.x + 1 }));
    const changes = [{ lives: 0 }, { score: -1 }, { frozen: 3 }, { chasers: [] }, { patrols: derailed }];
    for (const change of changes) expect(() => rules.revive(text, { ...good, ...change })).toThrow();
    expect(() => rules.revive(text, null)).toThrow();
  });
});
