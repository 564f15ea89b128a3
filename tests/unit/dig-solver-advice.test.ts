import { describe, expect, it } from 'vitest';
import { Rng } from '../../src/core/rng.ts';
import { finish } from '../../src/core/task.ts';
import { replay } from '../../src/games/dig/api.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { generateMaze } from '../../src/games/dig/generator/generate.ts';
import { search } from '../../src/games/dig/search.ts';
import { sharedMaze } from './support/mazes.ts';

const clean = (...lines) => digRules.readPack(lines.join('\n'))[0].text;
// Cloned, as it is on its way to the worker.
const advise = (text, moves, known = []) =>
  finish(search.advise(structuredClone(digRules.start(text)), moves, known));

/** The boulder shuts the corridor behind whoever takes the diamond under it, so the far diamond comes first. */
const SEALED = clean('title: moves: 2', '##O###', 'X.*@.*');

describe('advise', () => {
  it('answers at once on a known solution', () => {
    const { text, solution } = sharedMaze({ seed: 1, difficulty: 'normal' });
    expect(search.advise(digRules.start(text), solution.slice(0, 50), [solution]).next()).toEqual({
      done: true,
      value: { verdict: 'solvable', moves: solution.slice(50) },
    });
  });

  it('rejoins a known solution without walking back', () => {
    const text = clean('@....*X', '.......');
    expect(advise(text, 'DRRR', ['RRRRRR']).moves).toHaveLength(4);
  });

  it('ignores a known solution that does not win', () => {
    expect(advise(clean('@*X'), '', ['R', 'LLL'])).toEqual({ verdict: 'solvable', moves: 'RR' });
  });

  it.each([[[]], [['RRLLLLL']]])('goes back to just before a trap closed, knowing %j', (known) => {
    expect(advise(SEALED, 'RLLL', known)).toEqual({
      verdict: 'impossible',
      fallback: { keep: 2, moves: 'RRLLLLL' },
    });
  });

  it('goes back from a death', () => {
    expect(advise(clean('!.@*X'), 'LL')).toEqual({
      verdict: 'impossible',
      fallback: { keep: 1, moves: 'RRR' },
    });
  });

  it('goes back to when there were moves enough', () => {
    const text = clean('moves: 6', '....@*X');
    expect(advise(text, 'LLLL', ['RR'])).toEqual({
      verdict: 'impossible',
      fallback: { keep: 2, moves: 'RRRR' },
    });
  });

  it('has nowhere to go back to in a level that cannot be won', () => {
    expect(advise(clean('.@X#*'), 'L')).toEqual({ verdict: 'impossible' });
  });

  it('always leads a wanderer to a win, onward or from an earlier position', () => {
    const rng = new Rng('wanderer');
    for (let seed = 0; seed < 16; seed++) {
      const { text, solution } = sharedMaze({ seed, difficulty: seed % 2 ? 'easy' : 'normal' });
      const stray = Array.from({ length: 12 }, () => rng.pick(['U', 'D', 'L', 'R'])).join('');
      const run = solution.slice(0, rng.below(solution.length)) + stray;
      const { moves, fallback } = advise(text, run, [solution]);
      const whole = fallback ? run.slice(0, fallback.keep) + fallback.moves : run + moves;
      expect(replay(text, whole).status).toBe('won');
    }
  });
});

it('gives the same results when tasks take turns', () => {
  const { text, solution } = sharedMaze({ seed: 5, difficulty: 'normal' });
  const makers = [
    () => generateMaze({ seed: 1, difficulty: 'normal' }),
    () => generateMaze({ seed: 2, difficulty: 'normal', moveLimit: 40 }),
    () => search.advise(digRules.start(text), '', []),
    () => search.advise(digRules.start(text), `${solution.slice(0, 30)}UULLDDRR`, [solution]),
  ];
  const tasks = makers.map((make) => make());
  const results = new Map();
  while (results.size < tasks.length) {
    for (const task of tasks.filter((task) => !results.has(task))) {
      const { done, value } = task.next();
      if (done) results.set(task, value);
    }
  }
  expect(tasks.map((task) => results.get(task))).toEqual(makers.map((make) => finish(make())));
});
