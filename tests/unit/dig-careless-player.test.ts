import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../src/core/geometry.ts';
import { finish } from '../../src/core/task.ts';
import { generate } from '../../src/games/dig/api.ts';
import { copyBoard, offsetOf } from '../../src/games/dig/rules/board.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { EMPTY, PLAYER } from '../../src/games/dig/rules/tiles.ts';
import { advance } from '../../src/games/dig/rules/turn.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import { isSafeStart } from '../../src/games/dig/solver/safe-start.ts';
import { anyLevel, SEEDED } from './support/arbitraries.ts';

const board = (...rows) => boardAfter(rows.join('\n'));
const always = (end, start) => finish(carelessAlways(end, start, 100_000));

/** The careless player's next steps, worked out the slow way: every step on the board is played. */
function plainChoices(start) {
  const seen = new Set([start.player]);
  let toRunner;
  for (let ring = new Map([[start.player, []]]); ring.size > 0;) {
    const [next, goals, runners] = [new Map(), [], []];
    for (const [cell, firsts] of ring) {
      for (const move of DIRECTIONS) {
        const trial = copyBoard(start);
        trial.cells[start.player] = EMPTY;
        trial.cells[(trial.player = cell)] = PLAYER;
        const events = [];
        if (!advance(trial, move, events) || trial.status === 'dead') continue;
        const opening = cell === start.player ? [move] : firsts;
        if (events.some(({ type }) => type === 'collected' || type === 'won')) goals.push(...opening);
        if (events.some(({ type }) => type === 'moved')) runners.push(...opening);
        const to = cell + offsetOf(start, move);
        if (!seen.has(to)) next.set(to, [...new Set([...(next.get(to) ?? []), ...opening])]);
      }
    }
    if (goals.length > 0) return new Set(goals);
    if (runners.length > 0) toRunner ??= runners;
    for (const cell of next.keys()) seen.add(cell);
    ring = next;
  }
  return new Set(toRunner);
}

/** The ends that the careless player can come to, or undefined if there are too many positions. */
function plainEnds(start) {
  const ends = new Set();
  const boards = new Map([['', { ...start, moveLimit: null }]]);
  for (const position of boards.values()) {
    if (boards.size > 1500) return undefined;
    const choices = position.status === 'won' ? new Set() : plainChoices(position);
    if (choices.size === 0) ends.add(position.status === 'won' ? 'wins' : 'loses');
    for (const move of choices) {
      const next = copyBoard(position);
      advance(next, move);
      boards.set(String.fromCharCode(...next.cells), next);
    }
  }
  return ends;
}

describe('the careless player', () => {
  it.each([
    ['walks to a win', ['@*.*X'], true, false],
    ['ignores the move limit', ['moves: 2', '@*.*X'], true, false],
    ['takes the bait', ['##O###', 'X.*@.*'], false, true],
    ['wins by one tie and loses by the other', ['##O##', 'X.*@*'], false, false],
    ['sets off what is in the way', ['##O##', '@.:##', '#.!*X', '##.##'], true, false],
  ])('%s', (_, rows, wins, loses) => {
    expect([always('wins', board(...rows)), always('loses', board(...rows))]).toEqual([wins, loses]);
  });

  const agrees = (start) => {
    const ends = plainEnds(start);
    if (!ends) return false;
    expect([always('wins', start), always('loses', start)]).toEqual([!ends.has('loses'), !ends.has('wins')]);
    return true;
  };

  it('comes to the same ends as a plain model on small boards', () => {
    fc.assert(
      fc.property(anyLevel, (text) => fc.pre(agrees(boardAfter(text)))),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  it('and in mazes', () => {
    const starts = [1, 2, 3].map((seed) => boardAfter(generate({ seed, level: 8 }).text));
    expect(starts.filter(agrees).length).toBeGreaterThan(1);
  });
});

it('a start is unsafe if a first move kills', () => {
  expect([board('@*X'), board('!@*X'), board('>@*X')].map(isSafeStart)).toEqual([true, false, false]);
});
