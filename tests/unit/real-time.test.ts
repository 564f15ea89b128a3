import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { eachTick, formatInputs, INPUT, parseInputs } from '../../src/core/inputs.ts';
import { finish } from '../../src/core/task.ts';
import { playTicks } from '../../src/replay/played-ticks.ts';
import { Clock } from '../../src/shell/tick/presenter.ts';
import { inputOfLean, Latch } from '../../src/shell/tick/latch.ts';

const { U, D, L, R } = INPUT;

/** The input of each tick of two seconds, with devices that report between frames as a browser's do. */
function ticksAt(
  framesASecond: number,
  changes: readonly (readonly [atMs: number, source: string, input: number])[],
) {
  const [clock, latch, waiting] = [new Clock(), new Latch(), changes.toSorted((a, b) => a[0] - b[0])];
  const inputs = [];
  for (let frame = 1; frame <= 2 * framesASecond; frame++) {
    const nowMs = (frame * 1000) / framesASecond;
    while (waiting[0]?.[0] <= nowMs) {
      const [atMs, source, input] = waiting.shift();
      latch.set(source, input, atMs);
    }
    for (const agoMs of clock.advance(1000 / framesASecond)) inputs.push(latch.sample(nowMs - agoMs));
  }
  return inputs;
}

describe('the fixed tick', () => {
  it('gives the same run at 30, 60 and 144 frames a second', () => {
    const change = fc.tuple(
      fc.integer({ min: 0, max: 1900 }).map((ms) => ms + 0.1),
      fc.constantFrom('key', 'thumb'),
      fc.constantFrom(0, 0, U, R, D | L),
    );
    fc.assert(
      fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
        const usual = ticksAt(60, changes);
        expect(usual).toHaveLength(120);
        expect(ticksAt(30, changes)).toEqual(usual);
        expect(ticksAt(144, changes)).toEqual(usual);
      }),
      { seed: 1 },
    );
  });

  it('loses no tap between two ticks, nor the gap between two taps', () => {
    const taps = [1, 2, 3, 4].map((atMs) => [atMs, 'key', atMs % 2 ? R : 0] as const);
    expect(ticksAt(60, taps).slice(0, 5)).toEqual([R, 0, R, 0, 0]);
  });

  it('keeps an input while either of two devices holds it', () => {
    const changes = [
      [1, 'key', R],
      [2, 'thumb', R | U],
      [20, 'thumb', 0],
      [40, 'key', 0],
    ] as const;
    expect(ticksAt(60, changes).slice(0, 3)).toEqual([R | U, R, 0]);
  });

  it('ends on what is really held after a backlog of taps', () => {
    const taps = Array.from({ length: 41 }, (_, at) => [at / 10, 'key', at % 2 ? 0 : R] as const);
    expect(ticksAt(60, taps).slice(0, 5)).toEqual([R, 0, R, R, R]);
  });

  it('does not leap after a stall', () => {
    expect(new Clock().advance(5000)).toHaveLength(3);
  });

  it('tells how far a frame lies between two ticks', () => {
    const clock = new Clock();
    expect(clock.advance(1000 / 240)).toEqual([]);
    expect(clock.between).toBeCloseTo(0.25);
    expect(clock.advance(1000 / 48)).toHaveLength(1);
    expect(clock.between).toBeCloseTo(0.5);
  });
});

it.each([
  ['move', 0.1, -0.2, 0],
  ['move', 1, 0.4, R],
  ['move', -0.5, -0.5, L | U],
  ['aim', -0.5, 0.6, INPUT.d],
] as const)('reads a %s stick at %d, %d', (stick, x, y, input) => {
  expect(inputOfLean(stick, { x, y })).toBe(input);
});

describe('inputs as text', () => {
  it('are letters and a count, with any spacing', () => {
    expect([...eachTick(parseInputs('R2, RU1\n.1 u0'))]).toEqual([R, R, R | U, 0]);
    expect(formatInputs(parseInputs('R2 R3 lB1'))).toBe('R5lB1');
  });

  it.each(['RRD', '30', 'R30X2', 'R12345678'])('refuse %s with a remedy', (text) => {
    expect(() => parseInputs(text)).toThrow(/is no input; give the letters/);
  });
});

describe('a real-time recording', () => {
  /** A level is won by holding right for as many ticks as its text says. */
  const rules = {
    start: (text, before) => ({ status: 'playing', left: Number(text), score: before?.score ?? 0 }),
    step: ({ left, score }, input) => {
      const step = input & R ? 1 : 0;
      return {
        state: { status: left > step ? 'playing' : 'won', left: left - step, score: score + step },
        work: 10,
      };
    },
  };
  const play = (...levels) =>
    finish(playTicks(rules, { firstLevel: 3, levels: levels.map(([text, moves]) => ({ text, moves })) }));

  it('carries on from level to level, and drops ticks after an end', () => {
    const [first, second] = play(['400', '.5R999'], ['9', 'R2']);
    expect(first).toHaveLength(405);
    expect(first.marks.map(({ state }) => state.left)).toEqual([400, 105]);
    expect(second).toMatchObject({ number: 4, end: { status: 'playing', score: 402 } });
  });

  it('cannot skip a level', () => {
    expect(() => play(['9', 'R2'], ['9', ''])).toThrow(/level 4 .* the level before it is not won/);
  });

  it('cannot ask for days of work', () => {
    expect(() => play(['9', '.9999999'.repeat(1000)])).toThrow(/longer than 4 hours/);
  });
});
