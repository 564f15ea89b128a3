import { expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { search } from '../../src/games/dig/search.ts';
import { narrate, narrator, tip } from '../../src/games/dig/speech.ts';
import { strings as digStrings } from '../../src/games/dig/strings.ts';
import { seemsStuck, tap } from '../../src/games/dig/ways.ts';
import { createTranslate, shellStrings } from '../../src/shell/strings.ts';

const text = createTranslate(() => [digStrings, shellStrings]);

it.each([
  ['under a boulder', 'O*\n@.\n.X', 'dig.advice.boulder'],
  ["at an arrow's tip", '>@.\n*.X', 'dig.advice.arrow'],
  ['beside a bomb', '@!*X', 'dig.advice.bomb'],
  ['where a log would send the boulder after a step aside', 'O.*\n@.#\n\\.X', 'dig.careful'],
])('a learner %s is warned, and nobody else', (_, level, warning) => {
  const state = digRules.start(level);
  expect([narrator.tip(state, true), narrator.tip(state, false)]).toEqual([warning, undefined]);
});

it.each([
  ['backing away from a boulder', '.O.\n.*.\n.@.\nX..', 'UD', 'boulder'],
  ['backing away from an arrow', '>:.\n.@X', 'UR', 'arrow'],
  ['a boulder that a log turned', 'O.*\n@.#\n\\.X', 'R', 'log'],
  ['an arrow that hopped', '....\n.>.O\n..@X', 'UU', 'hop'],
  ['a boulder that another woke', '.O..\n..O.\n..@X', 'L', 'chain'],
  ['a bomb', '@!X', 'R', 'bomb'],
  ['the move limit', 'moves: 2\n@...X', 'RR', 'moves'],
])('the advice fits a death by %s', (_, level, moves, advice) => {
  const { state, events } = digRules.step(digRules.start(level, moves.slice(0, -1)), moves.at(-1));
  expect(narrator.advice(state.cause, events)).toBe(`dig.advice.${advice}`);
  expect(digStrings).toHaveProperty([`dig.advice.${advice}`]);
});

it.each([
  ['walled off from the last diamond', '@.O*X', true],
  ['walled off from the open exit', '@.#X', true],
  ['not with a diamond in reach', '@:*#X', false],
  ['not while something can be set off', '..O#*\n@.:#X', false],
])('a player seems stuck: %s', (_, level, stuck) => {
  expect(seemsStuck(digRules.start(level))).toBe(stuck);
});

it('a player is told at once when a boulder shuts him in, and not that the exit is open', () => {
  const start = digRules.start('##O##\n@*..X\n#####');
  const { state, events } = digRules.step(start, 'R');
  expect([tip(start, false), tip(state, false)]).toEqual([undefined, 'dig.say.stuck']);
  expect(narrate(state, events, text)).toMatch(/A boulder fell\. You seem to be stuck/);
});

it.each([
  ['rock', '@.#*X', 'Blocked by rock.'],
  ['a boulder', '@.O*X', 'Boulder: Falls. Stand under it, but leave sideways.'],
  ['an arrow', '@#<*X', 'Arrow: Flies. Never back away from its tip.'],
  ['a bomb', '@.!*X', 'Bomb: Deadly. Hit it with a boulder or arrow.'],
  ['the shut exit', '@.X*', 'Exit: Opens with the last diamond.'],
  ['the open exit behind a wall', '@#X', 'No way there is open.'],
  ['a diamond behind a wall', '@#*X', 'No way there is open.'],
  ['a diamond that takes the last move', 'moves: 2\n\n@.*X', 'That is too far for the moves left.'],
  [
    'a diamond that an arrow would guard',
    '@.*##\n#.<##\nX.###',
    'Things would move on the way. Go step by step.',
  ],
])('a tap on %s says why it walks nowhere', (_, level, answer) => {
  const [state, square] = [digRules.start(level), { x: 2, y: 0 }];
  expect([tap(state, square, () => search), narrator.noWay(state, square, text)]).toEqual([
    undefined,
    answer,
  ]);
});

it('nobody seems stuck on the way to a win', () => {
  for (const level of [1, 5, 10]) {
    const maze = generate({ seed: 'stuck', level });
    let state = digRules.start(maze.text);
    for (const move of maze.solution) {
      expect(seemsStuck(state)).toBe(false);
      ({ state } = digRules.step(state, move));
    }
  }
});
