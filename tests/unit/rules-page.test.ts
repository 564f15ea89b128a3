import { expect, it } from 'vitest';
import { addDays, dailyDifficulty } from '../../src/core/daily.ts';
import { generate } from '../../src/games/dig/api.ts';
import { DEMOS } from '../../src/games/dig/demos.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { rulesFor } from '../../src/shell/pages/rules.ts';

const needs = (level) =>
  rulesFor({ rules: digRules, demos: DEMOS }, level).map(({ caption }) => caption.split('.').at(-1));

it('each example of the help is found to need its own rule, and no later one', () => {
  expect(DEMOS.map(({ level, moves }) => needs({ text: level, solution: moves }))).toEqual([
    ['boulder'],
    ['arrow'],
    ['boulder', 'bomb'],
    ['boulder', 'log'],
    ['arrow', 'hop'],
    ['arrow', 'chain'],
  ]);
});

it('every daily of a fortnight has a rule to offer, and none for a piece that it lacks', () => {
  const PIECES = { boulder: /O/, arrow: /[<>]/, bomb: /!/, log: /[/\\]/, hop: /O/, chain: /[O<>][^]*[O<>]/ };
  for (let day = 0; day < 14; day++) {
    const seed = addDays('2027-01-04', day);
    const maze = generate({ seed, difficulty: dailyDifficulty(seed) });
    const rules = needs(maze);
    expect(rules.length).toBeGreaterThan(0);
    for (const rule of rules) expect(maze.text.split('\n\n')[1]).toMatch(PIECES[rule]);
  }
});
