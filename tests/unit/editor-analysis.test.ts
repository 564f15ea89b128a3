import { describe, expect, it } from 'vitest';
import { finish } from '../../src/core/task.ts';
import { Pars } from '../../src/editor/model/pars.ts';
import { fileAsTyped, readPassage } from '../../src/editor/model/typed-text.ts';
import { replay } from '../../src/games/dig/api.ts';
import { editing as dig } from '../../src/games/dig/editing.ts';
import { search } from '../../src/games/dig/reviewer.ts';
import { createBoard } from '../../src/games/dig/rules/board.ts';
import { editing as slide } from '../../src/games/slide/editing.ts';

const review = (text, mostSquares = 1e6) => finish(search.review(createBoard(text.split('\n')), mostSquares));

describe('the analysis', () => {
  const trapdoor = '...#.##\n.@O..##\n..:.::<\n..!!X.#\n...<..#\n!*<..##';

  it('finds the shortest win, the idle pieces and the steps that lose', () => {
    const { solution, idle, traps } = review(trapdoor);
    expect(replay(trapdoor, solution)).toMatchObject({ status: 'won', moves: 19 });
    expect(idle).toEqual([{ x: 6, y: 2 }]);
    expect(traps).toEqual([{ x: 1, y: 4, direction: 'D', after: 0 }]);
  });

  it('tells a level without a win from one that is too large', () => {
    expect(review('@#*X')).toEqual({ traps: [] });
    expect(review(trapdoor, 500)).toBeUndefined();
    expect(review(trapdoor, 5000)).toMatchObject({ solution: expect.any(String), idle: undefined });
  });
});

describe('a par', () => {
  const parsOf = (mode) => new Pars({ read: () => undefined }, 'any', mode);
  const winIn = (moves, more = {}) => ({ kind: 'winnable', win: { moves }, ...more });

  it("is the author's unless it is proven to be out of reach", () => {
    const pars = parsOf(dig);
    const [low, high] = dig.read('par: 2\n@.*X\n---\npar: 9\n@.*X');
    pars.note(low, winIn(3));
    expect([low, high].map((level) => pars.fill(level).par)).toEqual([2, 9]);
    pars.note(low, winIn(3, { review: {} }));
    expect([low, high].map((level) => pars.fill(level).par)).toEqual([3, 9]);
  });

  it('goes when its board is painted or resized', () => {
    const mode = parsOf(dig).droppingStale();
    const [level] = mode.read('par: 9\n@.*X');
    expect(mode.paint(level, [{ x: 1, y: 0 }], { key: '.' }).par).toBe(9);
    expect(mode.paint(level, [{ x: 1, y: 0 }], { key: '*' }).par).toBeUndefined();
    expect(mode.resizing.resize(level, { width: 5, height: 1 }).par).toBeUndefined();
  });

  it('goes when its board is retyped, until another is typed', () => {
    const pars = parsOf(dig);
    let level;
    const texts = [
      'par: 3\n@.*X',
      'moves: 8\npar: 3\n@.*X',
      'par: 3\n@..*X',
      'title: A\npar: 3\n@..*X',
      'par: 6\n@..*X',
    ];
    const found = texts.map((text) => (level = pars.retyped(level, dig.read(text)[0])).par);
    expect(found).toEqual([3, 3, undefined, undefined, 6]);
  });

  it('is brought up to date in text that is saved with its comments', () => {
    const lake = 'dimension = [2, 1]\n[[block]]\nat = [0, 0]\nagents = 1\n[[block]]\nat = [1, 0]\ngoal = 1\n';
    const file = (first, second) => `# Two lakes\n---\n${first}\n${lake}---\n${second}\n${lake}`;
    const text = file('par = 7 # easy', 'par = 8');
    const { levels, typed } = readPassage(slide, [], { text, first: 0, count: 0 });
    expect(fileAsTyped(slide, levels, typed)).toBe(text);
    const changed = [1, undefined].map((par, index) => ({ ...levels[index], par }));
    expect(fileAsTyped(slide, changed, typed)).toBe(file('par = 1 # easy', ''));
  });
});
