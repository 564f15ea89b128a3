import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digRules, replay } from '../../src/games/dig/rules/rules.ts';
import cases from '../fixtures/dig-cases.json';
import { anyLevel, anyMoves, SEEDED } from './support/arbitraries.ts';

function lastEvents(level, moves) {
  let step = { state: digRules.start(level), events: [] };
  for (const move of moves) step = digRules.step(step.state, move);
  return step.events.map((event) => event.type).join(' ');
}

const count = (rows, glyph) => rows.join('').split(glyph).length - 1;

describe('worked examples', () => {
  it.each(cases)('$name', ({ level, moves, expect: expected }) => {
    expect(replay(level, moves)).toEqual(expected);
  });
});

describe('corner cases', () => {
  it.each([
    ['a boulder at rest on a log spares the player beside it', '@.O\n../\nX..', 'R', null, '.@O ../ X..'],
    [
      'a moving boulder kills the player beside a log',
      '..O\n@..\n../\nX..',
      'R',
      'boulder',
      '... ..O ../ X..',
    ],
    ['a boulder with no way past the player stops', '..O\n@..\n.#/\nX..', 'R', null, '... .@O .#/ X..'],
    [
      'a deflection clears bombs on both its squares',
      '@.O.\n...!\n..\\!\nX...',
      'R',
      null,
      '.@.. .... ..\\. X..O',
    ],
    ['a boulder on the last move is the cause', 'moves: 2\n.O.\n@:.\nX..', 'RD', 'boulder', '... .O. X..'],
    ['a bomb wakes nothing', '..O\n@!.\nX..', 'R', 'bomb', '..O ... X..'],
    ['the exit wakes nothing', '..O\n@X.', 'R', null, '..O .X.'],
    ['death leaves the queue unrun', '.O.\n.@.\nO..\n..X', 'D', 'boulder', '... .O. O.. ..X'],
  ])('%s', (_, level, moves, cause, rows) => {
    expect(replay(level, moves)).toMatchObject({ cause, rows: rows.split(' ') });
  });

  it('ignores moves after the end', () => {
    expect(replay('@X.', 'RRL')).toMatchObject({ status: 'won', moves: 1 });
  });

  it('reads moves in either case with spaces, and names a stranger', () => {
    expect(replay('@..X', 'r, R\nr').status).toBe('won');
    expect(() => replay('@..X', 'RRq')).toThrow('"q" at position 3 is no move');
  });

  it('runs an avalanche on the largest board', () => {
    const rows = [
      ...Array(63).fill('O'.repeat(128)),
      '@' + '.'.repeat(127),
      ...Array(63).fill('.'.repeat(128)),
      '#'.repeat(127) + 'X',
    ];
    const after = replay(rows.join('\n'), 'R');
    expect(count(after.rows, 'O')).toBe(63 * 128);
    expect(after.rows[126]).toContain('O');
  });
});

describe('events', () => {
  it.each([
    ['@:X', 'R', 'walked dug'],
    ['@*X', 'R', 'walked collected exit-opened'],
    ['@X', 'R', 'walked won'],
    ['@!X', 'R', 'walked bomb-burst died'],
    ['@.O\n..!\nX..', 'R', 'walked moved bomb-burst moved stopped'],
    ['@...X\n.>.O.', 'D', 'walked moved deflected moved moved stopped'],
    ['@.O\nX.#', 'R', 'walked'],
    ['.O.\n@:.\nX..', 'RD', 'walked moved died'],
    ['@#X', 'R', ''],
  ])('%j after %s reports "%s"', (level, moves, expected) => {
    expect(lastEvents(level, moves)).toBe(expected);
  });
});

describe('on any board', () => {
  it('every turn ends, and boulders and arrows are neither made nor lost', () => {
    fc.assert(
      fc.property(anyLevel, anyMoves, (level, moves) => {
        const [before, after] = [replay(level, ''), replay(level, moves)];
        for (const glyph of 'O<>#/\\X') expect(count(after.rows, glyph)).toBe(count(before.rows, glyph));
        expect(count(after.rows, '*') + after.score).toBe(count(before.rows, '*'));
        expect(count(after.rows, '@')).toBe(after.status === 'playing' ? 1 : 0);
      }),
      SEEDED,
    );
  });

  it('a step leaves its input alone and agrees with a replay', () => {
    fc.assert(
      fc.property(anyLevel, anyMoves, (level, moves) => {
        let state = digRules.start(level);
        for (const move of moves) {
          const before = digRules.report(state);
          const step = digRules.step(state, move);
          expect(digRules.report(state)).toEqual(before);
          expect(step.state === state).toBe(step.events.length === 0);
          state = step.state;
        }
        expect(digRules.report(state)).toEqual(replay(level, moves));
      }),
      SEEDED,
    );
  });
});
