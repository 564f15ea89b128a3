import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { Rng } from '../../src/core/rng.ts';
import { finish } from '../../src/core/task.ts';
import { generate, GENERATOR_VERSION, replay, solve } from '../../src/games/slide/api.ts';
import { generateLevel } from '../../src/games/slide/generator/generate.ts';
import { eventsOf, findIdle, Judge } from '../../src/games/slide/generator/judge.ts';
import { parseLevel } from '../../src/games/slide/rules/parse.ts';
import { boardAfter, slideRules } from '../../src/games/slide/rules/rules.ts';
import { play } from '../../src/games/slide/rules/turn.ts';
import { advise } from '../../src/games/slide/solver/advise.ts';
import { solveBoard } from '../../src/games/slide/solver/solve.ts';
import pinned from '../fixtures/slide-seeds.json';
import { lake } from './support/lakes.ts';

const { countMoves } = slideRules;

/** Par by the plainest search there is, which merges no positions but equal ones. */
function plainPar(text: string) {
  const seen = new Set();
  const actions = ['1', '2'].flatMap((agent) => Array.from('udlrUDLR', (move) => agent + move));
  for (let layer = [boardAfter(text)]; layer.length > 0;) {
    const next = layer.flatMap((state) => actions.map((action) => play(state, action)));
    const won = next.find(({ status }) => status === 'won');
    if (won) return won.moves;
    layer = next.filter(({ status, cells, riders }) => {
      const key = `${cells} ${riders}`;
      return status === 'playing' && !seen.has(key) && seen.add(key);
    });
  }
  return undefined;
}

describe('the solver', () => {
  it('agrees with a plain search on random levels', () => {
    const rng = new Rng('solver');
    const own = { s: 'slide = 2', b: 'bounce = 1', g: 'kind = "bouncy"\ngoal = 1' };
    const pars = Array.from({ length: 80 }, () => {
      const glyphs = `@@${rng.pick('XYg')}oo###${rng.pick('rIl')}${rng.pick('Bsb')}`.padEnd(25, '.');
      const picture = rng
        .shuffled([...glyphs])
        .join('')
        .replace(/.{5}(?!$)/g, '$& ');
      const text = lake(
        picture,
        rng.chance(50) ? own : { ...own, facing: '["down", "left"]' },
        'moves = 7\n',
      );
      const { verdict, moves } = solve(text);
      const par = plainPar(text);
      expect(verdict, picture).toBe(par ? 'solvable' : 'impossible');
      if (par) expect(replay(text, moves), picture).toMatchObject({ status: 'won', moves: par });
      return par;
    });
    expect(pars.filter((par) => par > 3).length).toBeGreaterThan(10);
    expect(pars).toContain(undefined);
  });

  it('heeds the move limit, and the moves so far', () => {
    const text = lake('#.@.X', {}, 'moves = 3\n');
    expect(solve(text, 'L')).toEqual({ verdict: 'solvable', moves: 'Rr' });
    expect(solve(text, 'RL')).toEqual({ verdict: 'impossible' });
    expect(solve(text, 'Rr')).toEqual({ verdict: 'solvable', moves: '' });
  });

  it('says "unknown", not "impossible", when its budget ends', () => {
    expect(finish(solveBoard(boardAfter(lake('#.@.X')), 1))).toEqual({ verdict: 'unknown' });
  });

  it('finds the last position that can be won', () => {
    const [{ text }] = slideRules.readPack(lake('#.@.I.# ....... ...X...'));
    expect(finish(advise(structuredClone(slideRules.start(text)), 'RRLR', []))).toEqual({
      verdict: 'impossible',
      fallback: { keep: 1, moves: 'Dd' },
    });
  });
});

describe('the generator', () => {
  it.each(pinned.levels)('keeps its promises for $options', ({ options, hash }) => {
    const { text, solution } = generate(options);
    const level = parseLevel(text);
    expect(GENERATOR_VERSION).toBe(pinned.version);
    expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(hash);
    expect(replay(text, solution).status).toBe('won');
    expect(countMoves(solution)).toBe(plainPar(text));
    expect(countMoves(solution)).toBeGreaterThanOrEqual(
      { easy: 5, normal: 10, hard: 16 }[options.difficulty],
    );
    expect(findIdle(level, eventsOf(level, solution))).toEqual([]);
    if (options.difficulty !== 'easy') expect(finish(new Judge().needsTeamwork(level))).toBe(true);
  });

  it.each([2, 3, 4, 5, 7, 9])('makes a level that can be won in %i moves', (moveLimit) => {
    const { text, solution } = generate({ seed: 'tight', difficulty: 'hard', moveLimit });
    expect(parseLevel(text).moveLimit).toBe(moveLimit);
    expect(replay(text, solution).status).toBe('won');
  });

  it('teaches one thing at a time', () => {
    const signs = {
      basics: 'goal = 1',
      team: /agents = 1[^]*agents = 1/,
      floe: 'big-breakable',
      portal: '[[portal]]',
      slow: /slide = \d/,
      bouncy: 'bouncy',
      lily: 'small-breakable',
      pair: 'goal = 2',
    };
    Object.entries(signs).forEach(([lesson, sign], index) => {
      const made = finish(generateLevel({ seed: 'class', level: index + 1 }));
      expect(made.lesson).toBe(lesson);
      expect(made.text).toMatch(sign);
    });
  });

  it('tells teamwork from two who go their own ways', () => {
    const teamwork = (picture) => finish(new Judge().needsTeamwork(parseLevel(lake(picture))));
    expect(teamwork('@..Y..@')).toBe(false);
    expect(teamwork('...@ @... ...# ..X.')).toBe(true);
  });

  it('refuses options that make no sense', () => {
    expect(() => generate({ seed: 1, moveLimit: 1 })).toThrow('1 is no move limit');
  });
});
