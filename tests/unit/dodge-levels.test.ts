import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { formatInputs, parseInputs } from '../../src/core/inputs.ts';
import { DIFFICULTIES } from '../../src/core/search.ts';
import { finish } from '../../src/core/task.ts';
import { Planner } from '../../src/games/dodge/generator/planner.ts';
import { recipeFor } from '../../src/games/dodge/generator/recipes.ts';
import { GENERATOR_VERSION } from '../../src/games/dodge/generator/version.ts';
import { parseLevel } from '../../src/games/dodge/rules/text.ts';
import { cave, generate, rules, run } from './support/caves.ts';

const made = (...options) => {
  const { text, solution } = generate(...options);
  return { text, solution, level: parseLevel(text) };
};
/** Levels 1 to 21 of one game. */
const game = Array.from({ length: 21 }, (_, index) => made('levels', index + 1));
const levels = game.map(({ level }) => level);
const others = DIFFICULTIES.flatMap((difficulty) => [
  made('others', 6, difficulty, ['bounce']),
  made('others', 1, difficulty),
]);
const all = [...game, ...others];

const numbersWith = (kind) =>
  levels.filter(({ chasers }) => chasers.some((chaser) => chaser.kind === kind)).map(({ number }) => number);
const rises = (values) => values.slice(1).every((value, index) => value > values[index]);
const countOf = ({ spikes, patrols }) => spikes.length + patrols.length;

describe('a game', () => {
  it('is the same for the same seed, and another for another', () => {
    expect(generate('levels', 3).text).toBe(game[2].text);
    expect(generate('other', 3).text).not.toBe(game[2].text);
  });

  it('changes only with the version of the generator', () => {
    const hash = createHash('sha256')
      .update(all.map(({ text }) => text).join())
      .digest('hex');
    expect([GENERATOR_VERSION, hash.slice(0, 16)]).toEqual([1, '25abe81055e450a4']);
  });

  it('starts with three lives on the left, with the door on the right and all five obstacles between', () => {
    for (const { text, level } of all) {
      const { player, door, dangers, lives } = rules.report(rules.start(text));
      expect([lives, player.x < 16, door.x > 288]).toEqual([3, true, true]);
      const kinds = dangers.slice(0, countOf(level)).map(({ kind }) => kind);
      expect(new Set(kinds)).toEqual(new Set(['spikes', 'cart', 'spider', 'beetle', 'drill']));
    }
  });

  it('has a slow chaser on even levels and a faster one on every third, both slower than the miner', () => {
    expect(numbersWith('golem')).toEqual([2, 4, 6, 8, 10, 12, 14, 16, 18, 20]);
    expect(numbersWith('bat')).toEqual([3, 6, 9, 12, 15, 18, 21]);
    for (const { chasers, miner } of [levels[5], levels[17]])
      expect(rises([...chasers.map(({ speed }) => speed), miner.speed])).toBe(true);
  });

  it('has small mushrooms of 1 life and 10 points, and large ones of 3 and 30, that can be fetched', () => {
    const kinds = levels.flatMap(({ mushrooms }) => mushrooms.map((m) => `${m.kind} ${m.lives} ${m.points}`));
    expect(new Set(kinds)).toEqual(new Set(['mushroom 1 10', 'big-mushroom 3 30']));
    for (const { text, level } of [game[0], game[4], game[19]]) {
      const way = finish(new Planner(level, 3).find([...level.mushrooms, level.door]));
      const lives = 3 + level.mushrooms[0].lives;
      expect(run(text, formatInputs(way.holds))).toMatchObject({ status: 'won', lives });
    }
  });

  it('scores more for a harder level', () => {
    expect(rises(levels.slice(0, 20).map(({ door }) => door.worth))).toBe(true);
  });

  it('leaves points after the slowest first level and three lost lives', () => {
    expect(levels[0].door.worth / 2).toBeGreaterThan(3 * levels[1].hit.penalty);
    expect(recipeFor(1, 'easy').worth / 2).toBeGreaterThan(3 * levels[1].hit.penalty);
  });

  it('has more obstacles and faster ones on each level, up to a ceiling at level 20', () => {
    const speedOf = ({ patrols }) => Math.min(...patrols.map(({ speed }) => speed));
    for (const measure of [countOf, speedOf]) {
      expect(rises(levels.slice(0, 20).map(measure))).toBe(true);
      expect(measure(levels[20])).toBe(measure(levels[19]));
      expect(measure(made('far', Number.MAX_SAFE_INTEGER).level)).toBe(measure(levels[19]));
    }
    expect(rises(levels.slice(0, 20).map(({ number }) => recipeFor(number, 'easy').speeds.patrol))).toBe(
      true,
    );
  });

  it('is slower on easy, and starts further on at normal and hard', () => {
    const firsts = ['easy', 'auto', 'normal', 'hard'].map((difficulty) => made('grade', 1, difficulty).level);
    expect(rises(firsts.map(({ patrols }) => patrols[0].speed))).toBe(true);
    expect(firsts.map(countOf)).toEqual([0, 0, 3, 8].map((index) => countOf(levels[index])));
  });

  it('has three backgrounds, which change after every two levels', () => {
    const caves = game.slice(0, 8).map(({ text }) => rules.report(rules.start(text)).cave);
    expect(caves.join(' ')).toBe('mine mine ice ice moss moss mine mine');
  });

  it('has obstacles that bounce only if that is asked for', () => {
    expect(levels.some(({ bounce }) => bounce)).toBe(false);
    const { text } = others[0];
    expect(run(text, '.130').dangers).not.toEqual(run(text.replace('bounce=1', 'bounce=0'), '.130').dangers);
  });
});

describe('every level', () => {
  it('lets nothing touch a player who stands still for the first second', () => {
    for (const { text, level } of all) expect(run(text, `.${level.countIn + 60}`).lives).toBe(3);
  });

  it('is won by the planner, which turns at most five times a second and keeps three pixels clear', () => {
    for (const { text, solution, level } of all) {
      const { states, status } = run(text, solution);
      expect(status).toBe('won');
      const turns = parseInputs(solution).slice(0, -1);
      expect(Math.min(...turns.map(({ ticks }) => ticks))).toBeGreaterThanOrEqual(12);
      const gaps = states
        .map(rules.report)
        .map(({ player, dangers }) =>
          Math.min(...dangers.map(({ x, y }) => Math.hypot(x - player.x, y - player.y))),
        );
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(level.reach.danger + 3);
    }
  });

  it('after the first hits a player who only holds right', () => {
    for (const { text } of game.slice(1))
      expect(run(text, 'R372').events).toContainEqual(expect.objectContaining({ type: 'hit' }));
  });
});

it('finds no way through a fence whose only gap is too narrow for a person', () => {
  const posts = [8, 24, 40, 56, 72, 89, 111, 128, 144, 160, 176, 192];
  const text = cave(...posts.map((y) => `spikes x=100 y=${y}`));
  const level = parseLevel(text);
  expect(run(text, 'R270').status).toBe('won');
  expect(finish(new Planner(level, 3).find([level.door]))).toBeUndefined();
});
