import { expect, it } from 'vitest';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { narrator } from '../../src/games/dig/speech.ts';

it.each([
  ['under a boulder', 'O*\n@.\n.X', 'dig.advice.boulder'],
  ["at an arrow's tip", '>@.\n*.X', 'dig.advice.arrow'],
  ['beside a bomb', '@!*X', 'dig.advice.bomb'],
  ['where a log would send the boulder after a step aside', 'O.*\n@.#\n\\.X', 'dig.careful'],
])('a learner %s is warned, and nobody else', (_, level, tip) => {
  const state = digRules.start(level);
  expect([narrator.tip(state, true), narrator.tip(state, false)]).toEqual([tip, undefined]);
});
