import { describe, expect, it } from 'vitest';
import { Rng } from '../../src/core/rng.ts';
import { finish } from '../../src/core/task.ts';
import { generate, replay, solve } from '../../src/games/dig/api.ts';
import { formatLevel } from '../../src/games/dig/rules/level.ts';
import { parseLevel } from '../../src/games/dig/rules/parse.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { ARROW_LEFT, ARROW_RIGHT, BOULDER } from '../../src/games/dig/rules/tiles.ts';
import { search } from '../../src/games/dig/search.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import {
  BOMBS,
  eventsOf,
  lockedDiamonds,
  LOGS,
  needs,
  timesOrderMatters,
} from '../../src/games/dig/solver/measures.ts';
import { paceOf } from '../../src/games/dig/solver/pace.ts';
import { strings as digStrings } from '../../src/games/dig/strings.ts';
import { sharedMaze } from './support/mazes.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => `test ${index}`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const careless = (end, board) => finish(carelessAlways(end, board, 100_000));

/** Generates a maze, and checks what is true of every one. */
function sound(options) {
  const { text, solution } = sharedMaze(options);
  const level = parseLevel(text);
  const board = boardAfter(text);
  expect(replay(text, solution)).toMatchObject({ status: 'won', moves: solution.length });
  expect(text).toBe(formatLevel(level));
  expect(digStrings[`dig.title.${level.title}`]).toBe(level.title);
  expect(board.diamondsLeft).toBeGreaterThan(0);
  for (const move of 'UDLR') expect(replay(text, move).status).toBe('playing');
  return { ...level, ...paceOf(board, solution), text, solution, board, par: solution.length };
}

describe('a seed', () => {
  it.each(['😀', 'x'.repeat(256), '__proto__', 0, -1.5])('can be %j', (seed) => {
    sound({ seed });
  });
});

describe.each([
  { difficulty: 'easy', count: 60, size: [11, 9], par: [15, 40], chain: 3, quiet: 6, factor: 2, locked: 1 },
  {
    difficulty: 'normal',
    count: 15,
    size: [14, 11],
    par: [35, 70],
    chain: 4,
    quiet: 8,
    factor: 1.5,
    locked: 1,
    order: 2,
  },
  {
    difficulty: 'hard',
    count: 5,
    size: [18, 13],
    par: [60, 120],
    chain: 6,
    quiet: 10,
    factor: 1.25,
    locked: 2,
    order: 4,
  },
])('$difficulty mazes', ({ difficulty, count, size, par, chain, quiet, factor, locked, order }) => {
  let made;
  const mazes = () => (made ??= seeds(count).map((seed) => sound({ seed, difficulty })));

  it('are small and eventful', () => {
    for (const maze of mazes()) {
      expect(maze.board.width).toBeLessThanOrEqual(size[0]);
      expect(maze.board.height).toBeLessThanOrEqual(size[1]);
      expect(maze.par).toBeGreaterThanOrEqual(par[0]);
      expect(maze.par).toBeLessThanOrEqual(par[1]);
      expect(maze.moveLimit).toBe(Math.ceil(factor * maze.par));
      expect(maze.payingChain).toBeGreaterThanOrEqual(chain);
    }
    expect(median(mazes().map((maze) => maze.releases / maze.par))).toBeGreaterThanOrEqual(0.15);
    expect(median(mazes().map((maze) => maze.retrodden / maze.par))).toBeLessThanOrEqual(0.25);
    expect(median(mazes().map((maze) => maze.longestQuiet))).toBeLessThanOrEqual(quiet);
  });

  it('can be read by eye', () => {
    for (const { board, things, parts, idleParts, foreseeable } of mazes()) {
      expect(things / board.width / board.height).toBeLessThanOrEqual(0.25);
      expect(idleParts / parts).toBeLessThanOrEqual(0.1);
      expect(foreseeable).toBe(true);
    }
  });

  it('ask for as much thought as they should', () => {
    for (const { board } of mazes()) expect(lockedDiamonds(board)).toBeGreaterThanOrEqual(locked);
    const lost = mazes().filter(({ board }) => careless('loses', board)).length / count;
    if (order) {
      expect(lost).toBe(1);
      expect(
        median(mazes().map(({ board, solution }) => timesOrderMatters(board, solution))),
      ).toBeGreaterThanOrEqual(order);
    } else {
      expect(lost).toBeGreaterThanOrEqual(0.3);
      expect(lost).toBeLessThanOrEqual(0.6);
    }
  });
});

describe('mazes', () => {
  const count = 50;
  const made = seeds(count).map((seed) => parseLevel(sharedMaze({ seed, difficulty: 'easy' }).text));

  it('have many ideas, and some are symmetric', () => {
    const turned = (row) =>
      [...row]
        .reverse()
        .join('')
        .replace(/[<>/\\]/g, (glyph) => '><\\/'['<>/\\'.indexOf(glyph)]);
    expect(new Set(made.map(({ title }) => title)).size).toBeGreaterThanOrEqual(10);
    expect(new Set(made.map(({ rows }) => rows.join())).size).toBe(count);
    expect(made.some(({ rows }) => rows.every((row) => row === turned(row)))).toBe(true);
  });
});

describe('a move limit', () => {
  it.each([2, 3, 10, 22, 45])('of %i is kept', (moveLimit) => {
    const games = [
      {},
      { level: 3 },
      { level: 8 },
      { difficulty: 'easy' },
      { difficulty: moveLimit === 22 ? 'hard' : 'normal' },
    ];
    for (const [index, game] of games.entries()) {
      const maze = sound({ seed: `${moveLimit} ${index}`, ...game, moveLimit });
      expect(maze.moveLimit).toBe(moveLimit);
      if (moveLimit > 20) expect(maze.payingChain).toBeGreaterThan(0);
    }
  });

  it('leaves alone a maze that fits it', () => {
    const usual = generate({ seed: 7, difficulty: 'normal' });
    for (const moveLimit of [usual.solution.length, 999_999_999_999_999, 'none', null]) {
      const { text, solution } = generate({ seed: 7, difficulty: 'normal', moveLimit });
      expect(solution).toBe(usual.solution);
      expect(parseLevel(text)).toEqual({
        ...parseLevel(usual.text),
        moveLimit: typeof moveLimit === 'number' ? moveLimit : null,
      });
    }
  });
});

describe('auto', () => {
  const LESSONS = ['basics', 'boulder', 'order', 'arrow', 'bomb', 'log', 'hop', 'chain'];
  const levelOf = (lesson) => seeds(8).map((seed) => sound({ seed, level: LESSONS.indexOf(lesson) + 1 }));

  it('names a lesson, which has a text, on its first eight levels only', () => {
    const lessonOf = (options) => finish(search.generate({ seed: 1, ...options })).lesson;
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => lessonOf({ level }))).toEqual([...LESSONS, undefined]);
    expect(lessonOf({ difficulty: 'easy' })).toBeUndefined();
    for (const lesson of LESSONS) expect(digStrings).toHaveProperty([`dig.lesson.${lesson}`]);
  });

  it.each([
    ['basics', /[<>!/\\]/, ({ par, firstRelease }) => par <= 15 && firstRelease <= 3],
    ['boulder', /[<>!/\\]/, ({ board }) => needs(board, [BOULDER]) && careless('wins', board)],
    ['order', /[<>!/\\]/, ({ board, par }) => careless('loses', board) && par <= 25],
    ['arrow', /[!/\\]/, ({ board }) => needs(board, [ARROW_LEFT, ARROW_RIGHT])],
    ['bomb', /[/\\]/, ({ board }) => needs(board, BOMBS)],
    ['log', /^$/, ({ board }) => needs(board, LOGS)],
    [
      'hop',
      /^$/,
      ({ board, solution }) =>
        needs(board, [BOULDER]) && eventsOf(board, solution).some(({ by }) => by === BOULDER),
    ],
    ['chain', /^$/, ({ payingChain }) => payingChain >= 5],
  ])('makes the player use %s, and holds nothing that comes later', (lesson, later, usesIt) => {
    for (const maze of levelOf(lesson)) {
      expect(usesIt(maze), maze.text).toBe(true);
      expect(maze.rows.join('')).not.toMatch(later);
    }
  });

  it('starts with a maze in which no amount of stumbling kills or traps', () => {
    const rng = new Rng('stumbling');
    for (const seed of [42, ...seeds(40)]) {
      const { text } = generate({ seed, moveLimit: 'none' });
      const moves = Array.from({ length: 1500 }, () => rng.pick(['U', 'D', 'L', 'R'])).join('');
      expect(solve(text, moves).verdict).toBe('solvable');
    }
  });

  it('rises through worlds with ideas of their own, a breather and a finale, and goes on', () => {
    const [breather, finale, second, hard, deep] = [13, 16, 17, 33, 1e300].map((level) =>
      sound({ seed: 1, level }),
    );
    expect([finale.title, second.title, hard.title]).toEqual(['Avalanche', 'Volley', 'Crossfire']);
    expect(careless('wins', breather.board)).toBe(true);
    expect(finale.payingChain).toBeGreaterThanOrEqual(6);
    for (const maze of [hard, deep]) expect(maze.par).toBeGreaterThanOrEqual(60);
  });
});
