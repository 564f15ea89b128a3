import { describe, expect, it } from 'vitest';
import { generate, GENERATOR_VERSION, replay } from '../../src/games/dig/api.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import pinnedOfVersion2 from '../fixtures/pinned-seeds-2.json';
import pinned from '../fixtures/pinned-seeds-3.json';
import pinnedOfVersion1 from '../fixtures/pinned-seeds.json';
import { runOf } from './support/recordings.ts';

describe('a seed', () => {
  it.each(pinned)('names the same maze as ever: $options', ({ options, text, solution }) => {
    expect({ version: GENERATOR_VERSION, ...generate(options) }).toStrictEqual({
      version: 3,
      text,
      solution,
    });
  });

  it.each([
    [1, pinnedOfVersion1],
    [2, pinnedOfVersion2],
  ])(
    'of version %i left mazes that still play, and codes that are of another generator',
    async (generator, mazes) => {
      for (const { text, solution } of mazes) expect(replay(text, solution).status).toBe('won');
      const [{ text, solution }] = mazes;
      const code = encodeRecording(runOf([{ text, moves: solution }], { seed: '42', generator }));
      expect(await verify(code, { expect: 'any' })).toMatchObject({
        status: 'won',
        origin: 'other-generator',
      });
    },
  );

  it('is the same as a number, as text and with space around it', () => {
    expect(generate({ seed: ' 42\n' })).toEqual(generate({ seed: 42 }));
  });

  it('gives another maze for each seed, level and difficulty', () => {
    const variants = [{}, { seed: 'b' }, { seed: 'A' }, { level: 2 }, { level: 6 }, { difficulty: 'easy' }];
    expect(new Set(variants.map((variant) => generate({ seed: 'a', ...variant }).text)).size).toBe(6);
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
