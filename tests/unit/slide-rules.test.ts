import { describe, expect, it } from 'vitest';
import { History } from '../../src/core/history.ts';
import { replay } from '../../src/games/slide/api.ts';
import { boardAfter, slideRules } from '../../src/games/slide/rules/rules.ts';
import cases from '../fixtures/slide-cases.json';
import { lake } from './support/lakes.ts';

it.each(cases)('$name', ({ level, moves, expect: expected }) => {
  expect(replay(level, moves)).toStrictEqual(expected);
});

describe('free combinations', () => {
  const placesAfter = (text, moves) =>
    replay(text, moves)
      .blocks.map((square) => square?.join('') ?? '--')
      .join(' ');

  it.each([
    ['a wall that breaks', '@..a.X', { a: 'kind = "wall"\nbreaks = true' }, 'R', '20 -- 50'],
    [
      'a wall that gives way',
      '@.a..X',
      { a: 'kind = "wall"\nbreaks = true\nstops = false' },
      'R',
      '40 -- 50',
    ],
    ['a wall that bounces', '@.a...X', { a: 'kind = "wall"\nbounce = 2' }, 'R', '10 40 60'],
    [
      'a small breakable that slides',
      'a..X',
      { a: 'kind = "small-breakable"\nslide = 1\nagents = 1' },
      'R',
      '10 30',
    ],
    ['a broken block costs a slow one a square', 'al...X', { a: 'slide = 2\nagents = 1' }, 'R', '20 -- 50'],
    ['a goal that is ridden', '@.a..#', { a: 'goal = 2\nagents = 1' }, '2R', '00 40 50'],
    [
      'a bounce that leaves by the twin',
      '@oX ... o.. B.. ...',
      { B: 'bounce = 1', facing: '["left", "down"]' },
      'R',
      '00 20 04',
    ],
    ['a portal that leads to the mover itself', '.o. .@o .X.', { facing: '["down", "left"]' }, 'R', '11 12'],
  ])('%s', (_, picture, own, moves, places) => {
    expect(placesAfter(lake(picture, own), moves)).toBe(places);
  });

  it('passes two portals in one step', () => {
    const text = `${lake('ao... o.... ....X', { a: 'slide = 1\nagents = 1' })}\n[[portal]]\nends = [[1, 1], [1, 2]]`;
    expect(replay(text, 'R').agents).toEqual([[2, 2]]);
  });
});

describe('an action is refused', () => {
  it.each([
    ['that bounces a block into a wall', '@B#X', {}],
    ['whose bounces go round for ever', 'oa.B.o X.....', { a: 'kind = "bouncy"\nagents = 1' }],
    [
      'whose slow bounces go round for ever',
      'oa.B.o X.....',
      { a: 'bounce = 3\nagents = 1', B: 'bounce = 3' },
    ],
    ['that breaks something on its endless way', 'o@.l.o X.....', {}],
    ['that goes once round, back to its start', 'oa..o X....', { a: 'slide = 3\nagents = 1' }],
  ])('%s', (_, picture, own) => {
    const start = boardAfter(lake(picture, own));
    expect(slideRules.step(start, 'R').state).toBe(start);
    expect(boardAfter(lake(picture, own), 'R')).toEqual(start);
  });

  it('but not one that goes round many times and ends', () => {
    expect(replay(lake('oa..o X....', { a: 'slide = 998\nagents = 1' }), 'R').agents).toEqual([[3, 0]]);
  });
});

describe('the end', () => {
  it.each([
    ['fell', '@.. X..', {}],
    ['fell', '@.a. X...', { a: 'kind = "bouncy"\nagents = 1' }],
    ['sank', '@.a.X', { a: 'kind = "small-breakable"\nagents = 1' }],
    ['goal', '@.a.', { a: 'kind = "bouncy"\ngoal = 1' }],
  ])('has the cause "%s" in %s', (cause, picture, own) => {
    expect(boardAfter(lake(picture, own), 'Rl')).toMatchObject({ status: 'dead', cause, moves: 1, score: 0 });
  });

  it('comes at the move limit, unless that move wins', () => {
    expect(boardAfter(lake('#.@.X', {}, 'moves = 2\n'), 'LR')).toMatchObject({
      status: 'dead',
      cause: 'moves',
    });
    expect(boardAfter(lake('#.@.X', {}, 'moves = 2\n'), 'Rr')).toMatchObject({ status: 'won', score: 98 });
  });

  it('scores at least 10', () => {
    expect(boardAfter(lake('#.@.X'), `${'RL'.repeat(60)}Rr`).score).toBe(10);
  });
});

describe('choosing an agent', () => {
  const text = lake('@..Y..@');

  it('costs no move, and does nothing without such an agent', () => {
    expect(replay(text, '2 1 9 2, L')).toMatchObject({
      moves: 1,
      agents: [
        [0, 0],
        [4, 0],
      ],
    });
    expect(() => replay(text, 'R0')).toThrow('"0" at position 2 is no move');
  });

  it('is undone together with a move', () => {
    const history = new History(slideRules, text, 'R2L1');
    history.undo();
    expect(history.line).toBe('R');
    history.undo();
    expect(history.line).toBe('');
  });
});

it('leaves the state that it steps from as it was', () => {
  const start = boardAfter(lake('@.B.I.X'));
  const copy = structuredClone(start);
  const types = slideRules.step(start, 'R').events.map(({ type }) => type);
  expect(types).toEqual(['launched', 'moved', 'hit', 'bounced', 'moved', 'hit', 'broke']);
  expect(start).toEqual(copy);
});
