import { describe, expect, it } from 'vitest';
import { Rng } from '../../src/core/rng.ts';
import { finish } from '../../src/core/task.ts';
import { generate, GENERATOR_VERSION, replay, solve } from '../../src/games/dig/api.ts';
import { formatLevel } from '../../src/games/dig/rules/level.ts';
import { parseLevel } from '../../src/games/dig/rules/parse.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { search } from '../../src/games/dig/search.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import {
  BOMBS,
  eventsOf,
  kindsSetOff,
  lockedDiamonds,
  LOGS,
  needs,
  timesOrderMatters,
} from '../../src/games/dig/solver/measures.ts';
import pinned from '../fixtures/pinned-seeds.json';

const seeds = (count) => Array.from({ length: count }, (_, index) => `test ${index}`);
const NINE_THINGS = [/#/, /:/, /\*/, /!/, /X/, /[/\\]/, /O/, /[<>]/, /@/];

/** Generates a maze, and checks what is true of every one. */
function sound(options) {
  const { text, solution } = generate(options);
  const { rows, moveLimit } = parseLevel(text);
  expect(replay(text, solution)).toMatchObject({ status: 'won', moves: solution.length });
  expect(text).toBe(formatLevel({ rows, moveLimit }));
  for (const thing of NINE_THINGS) expect(rows.join('')).toMatch(thing);
  for (const move of 'UDLR') expect(replay(text, move).status).toBe('playing');
  return { text, solution, moveLimit, board: boardAfter(text) };
}

describe('a seed', () => {
  it.each(pinned)('names the same maze as ever: $options', ({ options, text, solution }) => {
    expect({ version: GENERATOR_VERSION, ...generate(options) }).toStrictEqual({
      version: 1,
      text,
      solution,
    });
  });

  it('is the same as a number, as text and with space around it', () => {
    expect(generate({ seed: ' 42\n' })).toEqual(generate({ seed: 42 }));
  });

  it('gives another maze for each seed, level and difficulty', () => {
    const variants = [{}, { seed: 'b' }, { seed: 'A' }, { level: 2 }, { level: 6 }, { difficulty: 'easy' }];
    expect(new Set(variants.map((variant) => generate({ seed: 'a', ...variant }).text)).size).toBe(6);
  });

  it.each(['😀', 'x'.repeat(256), '__proto__', 0, -1.5])('can be %j', (seed) => {
    sound({ seed });
  });
});

describe.each([
  { difficulty: 'easy', count: 40, size: [16, 10], factor: 2, locked: 0 },
  { difficulty: 'normal', count: 15, size: [20, 13], factor: 1.5, locked: 1 },
  { difficulty: 'hard', count: 4, size: [28, 16], factor: 1.25, locked: 2 },
])('$difficulty mazes', ({ difficulty, count, size, factor, locked }) => {
  it('ask for as much thought as they should', () => {
    for (const seed of seeds(count)) {
      const { board, solution, moveLimit } = sound({ seed, difficulty });
      expect([board.width, board.height]).toEqual(size);
      expect(moveLimit).toBe(Math.ceil(factor * solution.length));
      expect(kindsSetOff(board, solution).size).toBe(2);
      expect(lockedDiamonds(board)).toBeGreaterThanOrEqual(locked);
      expect(finish(carelessAlways(locked > 0 ? 'loses' : 'wins', board, 100_000))).toBe(true);
      if (locked > 0) expect([needs(board, BOMBS), needs(board, LOGS)]).toEqual([true, true]);
      expect(timesOrderMatters(board, solution)).toBeGreaterThanOrEqual(locked);
    }
  });
});

describe('a move limit', () => {
  it.each([2, 10, 30, 60])('of %i is kept, in a board that is still a maze', (moveLimit) => {
    for (const [index, difficulty] of [
      'auto',
      'auto',
      'easy',
      'easy',
      moveLimit < 60 ? 'normal' : 'hard',
    ].entries()) {
      const maze = sound({ seed: `${moveLimit} ${index}`, difficulty, moveLimit });
      expect(maze.moveLimit).toBe(moveLimit);
      expect(maze.board.width * maze.board.height).toBeGreaterThanOrEqual(100);
      if (moveLimit >= 30) expect(kindsSetOff(maze.board, maze.solution).size).toBeGreaterThan(0);
    }
  });

  it('leaves alone a maze that fits it', () => {
    const usual = generate({ seed: 7, difficulty: 'normal' });
    for (const moveLimit of [usual.solution.length, 999_999_999_999_999, 'none', null]) {
      const { text, solution } = generate({ seed: 7, difficulty: 'normal', moveLimit });
      expect(solution).toBe(usual.solution);
      expect(parseLevel(text)).toEqual({
        rows: parseLevel(usual.text).rows,
        moveLimit: typeof moveLimit === 'number' ? moveLimit : null,
      });
    }
  });
});

describe('auto', () => {
  const LESSONS = ['basics', 'boulder', 'arrow', 'log', 'bomb'];

  it('names a lesson on its first five levels only', () => {
    const lessonOf = (options) => finish(search.generate({ seed: 1, ...options })).lesson;
    expect([1, 2, 3, 4, 5, 6].map((level) => lessonOf({ level }))).toEqual([...LESSONS, undefined]);
    expect(lessonOf({ difficulty: 'easy' })).toBeUndefined();
  });

  it.each(LESSONS.map((lesson, index) => [lesson, index + 1]))(
    'brings in %s, and nothing later',
    (_, level) => {
      for (const seed of seeds(15)) {
        const { board, solution } = sound({ seed, level });
        const happens = (kind) => eventsOf(board, solution).some(({ type }) => type === kind);
        expect(lockedDiamonds(board) > 0).toBe(level >= 2);
        expect(kindsSetOff(board, solution).size).toBe(level >= 3 ? 2 : 1);
        if (level <= 4) expect(happens('deflected')).toBe(level === 4);
        expect(happens('bomb-burst')).toBe(level === 5);
      }
    },
  );

  it('starts with a maze in which no amount of stumbling kills or traps', () => {
    const rng = new Rng('stumbling');
    for (const seed of [42, ...seeds(40)]) {
      const { text } = generate({ seed, moveLimit: 'none' });
      const moves = Array.from({ length: 1500 }, () => rng.pick(['U', 'D', 'L', 'R'])).join('');
      expect(solve(text, moves).verdict).toBe('solvable');
    }
  });

  it('rises to hard, and stays there', () => {
    const widths = [1, 6, 7, 9, 12, 1e300].map((level) => sound({ seed: 1, level }).board.width);
    expect(widths).toEqual([15, 16, 18, 20, 24, 28]);
  });
});

it.each([
  [undefined, TypeError, 'undefined is no seed'],
  [{ seed: null }, TypeError, 'null is no seed'],
  [{ seed: NaN }, TypeError, 'NaN is no seed'],
  [{ seed: ' ' }, RangeError, '" " is no seed'],
  [{ seed: 'x'.repeat(257) }, RangeError, '256 characters'],
  [{ seed: 1, level: 0 }, RangeError, '0 is no level'],
  [{ seed: 1, level: 1.5 }, RangeError, '1.5 is no level'],
  [{ seed: 1, level: '2' }, RangeError, '"2" is no level'],
  [{ seed: 1, difficulty: 'toString' }, RangeError, '"toString" is no difficulty'],
  [{ seed: 1, moveLimit: 1 }, RangeError, '1 is no move limit'],
  [{ seed: 1, moveLimit: Infinity }, RangeError, 'Infinity is no move limit'],
  [{ seed: 1, moveLimit: 1e15 }, RangeError, '15 digits'],
])('refuses %j', (options, kind, message) => {
  expect(() => generate(options)).toThrow(kind);
  expect(() => generate(options)).toThrow(message);
});
