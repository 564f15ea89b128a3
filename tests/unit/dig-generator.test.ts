import { describe, expect, it } from 'vitest';
import { Rng } from '../../src/core/rng.ts';
import { finish } from '../../src/core/task.ts';
import { generate, replay, solve } from '../../src/games/dig/api.ts';
import { BOOK, GRADES } from '../../src/games/dig/generator/book.ts';
import { drawFor, LESSONS, WORLDS } from '../../src/games/dig/generator/course.ts';
import { HINTS } from '../../src/games/dig/generator/hints.ts';
import { vary } from '../../src/games/dig/generator/vary.ts';
import { createBoard } from '../../src/games/dig/rules/board.ts';
import { formatLevel } from '../../src/games/dig/rules/level.ts';
import { parseLevel } from '../../src/games/dig/rules/parse.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { generateMaze } from '../../src/games/dig/generator/generate.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import { isWinnable } from '../../src/games/dig/solver/game-graph.ts';
import { ideasIn } from '../../src/games/dig/solver/ideas.ts';
import { study } from '../../src/games/dig/solver/study.ts';
import { strings as english } from '../../src/languages/en/strings.ts';
import { sharedMaze } from './support/mazes.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => `test ${index}`);
const levels = (count, first = 1) => Array.from({ length: count }, (_, index) => first + index);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const careless = (end, board) => finish(carelessAlways(end, board, 100_000));
const PUZZLES = Object.values(BOOK).flat();
const SHOWPIECES = [...BOOK.showpieces, ...BOOK.finales];

function puzzleAt(seed, difficulty, level) {
  const { deck, index } = drawFor(seed, difficulty, level);
  return deck[index];
}

/** Generates a maze, and checks what is true of every one. */
function sound(options) {
  const { text, solution } = sharedMaze(options);
  const level = parseLevel(text);
  const board = boardAfter(text);
  const found = study(board, 10_000);
  expect(replay(text, solution)).toMatchObject({ status: 'won', moves: solution.length });
  expect([level.par, found.solution.length]).toEqual([solution.length, solution.length]);
  expect(text).toBe(formatLevel(level));
  expect(english[`dig.title.${level.title}`]).toBe(level.title);
  expect(board.diamondsLeft).toBeGreaterThan(0);
  for (const move of 'UDLR') expect(replay(text, move).status).toBe('playing');
  return { ...level, ...found, text, solution, board };
}

it.each(['😀', 'x'.repeat(256), '__proto__', 0, -1.5])('a seed can be %j', (seed) => {
  sound({ seed });
});

it.each(PUZZLES)('a variation of $title is the same puzzle', (puzzle) => {
  const { rows, solution } = finish(vary(new Rng(puzzle.rows.join()), puzzle, Infinity));
  const [found, original] = [rows, puzzle.rows].map((each) => study(createBoard(each), 10_000));
  const piecesOf = (each) => each.join('').replace(/[#.:]/g, '').length;
  expect(replay(rows.join('\n'), solution)).toMatchObject({ status: 'won', moves: found.solution.length });
  expect(ideasIn(found.needs)).toEqual(expect.arrayContaining([...puzzle.ideas]));
  expect(found).toMatchObject({ isFair: true, releases: original.releases, chain: original.chain });
  expect(piecesOf(rows)).toBe(piecesOf(puzzle.rows));
  expect(rows.length).toBeLessThanOrEqual(GRADES[puzzle.grade].height);
  expect(rows[0].length).toBeLessThanOrEqual(GRADES[puzzle.grade].width);
});

describe.each([
  { difficulty: 'easy', par: [12, 24], factor: 2 },
  { difficulty: 'normal', par: [18, 36], factor: 1.75 },
  { difficulty: 'hard', par: [25, 55], factor: 1.5 },
])('$difficulty mazes', ({ difficulty, par, factor }) => {
  const mazes = () => seeds(40).map((seed) => sound({ seed, difficulty }));

  it('are short, varied, and beat the careless player', () => {
    const made = mazes();
    expect(median(made.map((maze) => maze.par))).toBeGreaterThanOrEqual(par[0]);
    expect(median(made.map((maze) => maze.par))).toBeLessThanOrEqual(par[1]);
    expect(new Set(made.map(({ rows }) => rows.join())).size).toBe(made.length);
    for (const maze of made) {
      expect(maze.moveLimit).toBe(Math.ceil(factor * maze.par));
      expect(maze.hint).toBe(HINTS[BOOK[difficulty].find(({ title }) => title === maze.title).ideas[0]]);
      expect(careless('loses', maze.board)).toBe(true);
    }
  });

  it('come in runs that use every puzzle before any returns, with each fourth a showpiece', () => {
    const run = levels(4 * BOOK[difficulty].length).map((level) => puzzleAt('run', difficulty, level));
    const shows = run.filter((_, index) => index % 4 === 3);
    const others = run.filter((_, index) => index % 4 !== 3);
    expect(new Set(others.slice(0, BOOK[difficulty].length))).toEqual(new Set(BOOK[difficulty]));
    const showpieces = difficulty === 'easy' ? BOOK['easy-showpieces'] : SHOWPIECES;
    expect(new Set(shows.slice(0, showpieces.length))).toEqual(new Set(showpieces));
  });
});

describe('a move limit', () => {
  it.each([2, 3, 10, 16, 22, 45])('of %i is kept', (moveLimit) => {
    const games = [
      ...[1, 3, 8, 16, 39, 50].map((level) => ({ level })),
      ...['easy', 'normal', 'hard'].map((difficulty) => ({ difficulty })),
    ];
    for (const [index, game] of games.entries()) {
      const maze = sound({ seed: `${moveLimit} ${index}`, ...game, moveLimit });
      expect(maze.moveLimit).toBe(moveLimit);
      if (moveLimit > 20) expect(maze.releases).toBeGreaterThan(0);
    }
  });

  it('leaves alone a maze that fits it', () => {
    for (const seed of seeds(12)) {
      const usual = generate({ seed, difficulty: 'normal' });
      for (const moveLimit of [usual.solution.length, 999_999_999_999_999, 'none', null]) {
        const { text, solution } = generate({ seed, difficulty: 'normal', moveLimit });
        expect(solution).toBe(usual.solution);
        expect(parseLevel(text)).toEqual({
          ...parseLevel(usual.text),
          moveLimit: typeof moveLimit === 'number' ? moveLimit : null,
        });
      }
    }
  });

  it('that rules out many puzzles still repeats none early', () => {
    const run = levels(16).map((level) => sound({ seed: 1, difficulty: 'normal', level, moveLimit: 24 }));
    expect(new Set(run.map(({ title }) => title)).size).toBe(16);
  });
});

describe('the adventure', () => {
  const RULES = Object.values(LESSONS);
  const lessonOf = (options) => finish(generateMaze({ seed: 1, ...options })).lesson;
  const levelOf = (lesson) => seeds(12).map((seed) => sound({ seed, level: RULES.indexOf(lesson) + 1 }));

  it('names a lesson, which has a text, where a rule or an idea is new', () => {
    const lessons = levels(48).map((level) => lessonOf({ level }));
    const later = WORLDS.flatMap((ideas) => ideas.flatMap((idea) => [idea, ...Array(3).fill(undefined)]));
    expect(lessons).toEqual([...RULES, ...later, ...Array(8).fill(undefined)]);
    expect(lessonOf({ difficulty: 'easy' })).toBeUndefined();
    for (const lesson of lessons.filter(Boolean)) expect(english).toHaveProperty([`dig.lesson.${lesson}`]);
  });

  const isForgiving = ({ graph }) => graph.positions.every(isWinnable);
  const needs = (maze, idea) => ideasIn(maze.needs).includes(idea);
  /** Whether no win is left once these tiles are rock. */
  const hangsOn = ({ rows }, tiles) =>
    !study(createBoard(rows.map((row) => row.replace(tiles, '#'))), 10_000);

  it.each([
    [
      'basics',
      /[<>!/\\]/,
      (maze) => maze.par <= 20 && maze.chain >= 5 && isForgiving(maze) && !maze.graph.canKill,
    ],
    ['boulder', /[<>!/\\]/, (maze) => hangsOn(maze, /O/g) && isForgiving(maze)],
    ['order', /[<>!/\\]/, (maze) => needs(maze, 'bury') && careless('loses', maze.board)],
    ['arrow', /[!/\\]/, (maze) => hangsOn(maze, /[<>]/g) && maze.chain >= 4],
    ['bomb', /[/\\]/, (maze) => hangsOn(maze, /!/g)],
    ['log', /^$/, (maze) => hangsOn(maze, /[/\\]/g)],
    ['hop', /^$/, (maze) => needs(maze, 'ramp')],
    ['chain', /^$/, (maze) => needs(maze, 'relay') && needs(maze, 'ramp') && maze.chain >= 5],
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

  it('shows each idea bare, then with a twist, and joins them in a finale, with no title twice', () => {
    for (const seed of seeds(300)) {
      const { deck } = drawFor(seed, 'auto', 1);
      expect(new Set(deck.map(({ title }) => title)).size).toBe(40);
      WORLDS.forEach((ideas, index) => {
        const world = deck.slice(8 * index + 8, 8 * index + 16);
        const untaught = WORLDS.slice(index + 1).flat();
        expect([world[0].ideas[0], world[4].ideas[0]]).toEqual(ideas);
        for (const place of [1, 2, 5, 6]) expect(world[place].ideas).toContain(ideas[place >> 2]);
        expect(BOOK.showpieces.includes(world[3]) && BOOK.finales.includes(world[7])).toBe(true);
        expect(world[7].ideas).toEqual(expect.arrayContaining([...ideas]));
        expect(world.flatMap((puzzle) => puzzle.ideas).filter((idea) => untaught.includes(idea))).toEqual([]);
      });
    }
  });

  it('goes on for ever, through the puzzles that it has not used', () => {
    const run = levels(400).map((level) => puzzleAt('run', 'auto', level));
    for (const shelf of [BOOK.normal, BOOK.hard, SHOWPIECES])
      expect(new Set(run.filter((puzzle) => shelf.includes(puzzle)).slice(0, shelf.length)).size).toBe(
        shelf.length,
      );
    sound({ seed: 1, level: 1e300 });
  });
});
