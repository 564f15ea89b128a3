import { describe, expect, it } from 'vitest';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { fewMovesLeft, isAlarming, TurnRun } from '../../src/shell/turn/run.ts';

/** The moves left at which `test` holds, while a level with this limit is played to its end. */
function leftWhen(test, moveLimit: number) {
  const states = Array.from({ length: moveLimit }, (_, moves) => ({ status: 'playing', moves, moveLimit }));
  return states.filter(test).map(({ moves }) => moveLimit - moves);
}

describe('the warning of few moves', () => {
  it.each([
    [100, [10, 3, 2, 1]],
    [15, [7, 3, 2, 1]],
    [4, [1]],
  ])('with a limit of %i sounds as it begins, and at the very end', (limit, expected) => {
    expect(leftWhen(isAlarming, limit)).toEqual(expected);
    expect(leftWhen(fewMovesLeft, limit)).toHaveLength(expected[0]);
  });

  it('never comes without a limit, or with a win', () => {
    expect(fewMovesLeft({ status: 'playing', moves: 5000, moveLimit: null })).toBeUndefined();
    expect(isAlarming({ status: 'won', moves: 99, moveLimit: 100 })).toBe(false);
  });
});

it('gives three stars for par, two for a third more, and else one', () => {
  const starsFor = (moves) => {
    const level = { number: 1, text: `@${'.'.repeat(moves - 1)}X`, par: 30 };
    return new TurnRun(digRules, {
      id: '',
      seed: null,
      generator: 0,
      level,
      actions: 'R'.repeat(moves),
      cursor: moves,
    }).stars;
  };
  expect([29, 30, 31, 40, 41].map(starsFor)).toEqual([3, 3, 2, 2, 1]);
});
