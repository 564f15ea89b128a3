import { expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { narrator } from '../../src/games/dig/speech.ts';
import { seemsStuck } from '../../src/games/dig/ways.ts';

it.each([
  ['under a boulder', 'O*\n@.\n.X', 'dig.advice.boulder'],
  ["at an arrow's tip", '>@.\n*.X', 'dig.advice.arrow'],
  ['beside a bomb', '@!*X', 'dig.advice.bomb'],
  ['where a log would send the boulder after a step aside', 'O.*\n@.#\n\\.X', 'dig.careful'],
])('a learner %s is warned, and nobody else', (_, level, tip) => {
  const state = digRules.start(level);
  expect([narrator.tip(state, true), narrator.tip(state, false)]).toEqual([tip, undefined]);
});

it.each([
  ['walled off from the last diamond', '@.O*X', true],
  ['walled off from the open exit', '@.#X', true],
  ['not with a diamond in reach', '@:*#X', false],
  ['not while something can be set off', '..O#*\n@.:#X', false],
])('a player seems stuck: %s', (_, level, stuck) => {
  expect(seemsStuck(digRules.start(level))).toBe(stuck);
});

it('nobody seems stuck on the way to a win', () => {
  for (const level of [1, 5, 10]) {
    const { text, solution } = generate({ seed: 'stuck', level });
    let state = digRules.start(text);
    for (const move of solution) {
      expect(seemsStuck(state)).toBe(false);
      ({ state } = digRules.step(state, move));
    }
  }
});
