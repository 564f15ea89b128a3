import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../src/core/geometry.ts';
import { finish } from '../../src/core/task.ts';
import { LevelError, replay, solve } from '../../src/games/dig/api.ts';
import { copyBoard } from '../../src/games/dig/rules/board.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { advance } from '../../src/games/dig/rules/turn.ts';
import { cutDetours } from '../../src/games/dig/solver/detours.ts';
import { explore } from '../../src/games/dig/solver/explore.ts';
import { solveBoard } from '../../src/games/dig/solver/solve.ts';
import { anyMoves, anyRows, SEEDED } from './support/arbitraries.ts';
import { sharedMaze } from './support/mazes.ts';

/** Plain breadth-first search, step by step: the fewest moves that win, Infinity, or undefined if too large. */
function fullSearch(text, moves = '') {
  const start = boardAfter(text, moves);
  if (start.status !== 'playing') return start.status === 'won' ? 0 : Infinity;
  const boards = [start];
  const seen = new Set();
  for (const board of boards) {
    if (boards.length > 1500) return undefined;
    for (const move of DIRECTIONS) {
      const next = copyBoard(board);
      if (!advance(next, move) || next.status === 'dead') continue;
      if (next.status === 'won') return next.moves - start.moves;
      const key = String.fromCharCode(...next.cells);
      if (!seen.has(key)) boards.push(next);
      seen.add(key);
    }
  }
  return Infinity;
}

describe('solve, against full search on small boards', () => {
  it('gives the same verdict, from any position', () => {
    const counts = { solvable: 0, impossible: 0 };
    fc.assert(
      fc.property(anyRows, anyMoves, (rows, moves) => {
        const [text, played] = [rows.join('\n'), moves.slice(0, moves.length % 4)];
        const fewest = fullSearch(text, played);
        fc.pre(fewest !== undefined);
        const found = solve(text, played);
        expect(found.verdict).toBe(fewest === Infinity ? 'impossible' : 'solvable');
        if (found.verdict === 'solvable') expect(replay(text, played + found.moves).status).toBe('won');
        counts[found.verdict]++;
      }),
      { ...SEEDED, numRuns: 1200 },
    );
    expect(Math.min(counts.solvable, counts.impossible)).toBeGreaterThan(150);
  });

  it('wins within the tightest limit, and proves one move less impossible', () => {
    fc.assert(
      fc.property(anyRows, (rows) => {
        const fewest = fullSearch(rows.join('\n'));
        fc.pre(fewest > 1 && fewest < Infinity);
        const within = (limit) => solve([`moves: ${limit}`, ...rows].join('\n'));
        expect(within(fewest).moves).toHaveLength(fewest);
        expect(within(fewest - 1)).toEqual({ verdict: 'impossible' });
      }),
      SEEDED,
    );
  });
});

describe('solve', () => {
  it.each([
    ['a won position', '@*X', 'RR', { verdict: 'solvable', moves: '' }],
    ['a dead position', '!@*X', 'L', { verdict: 'impossible' }],
    ['the rest of a run', '@.*X', 'r, u', { verdict: 'solvable', moves: 'RR' }],
    ['a limit that a detour has spoilt', 'moves: 3\n.@*X', 'L', { verdict: 'impossible' }],
    ['a walled-in diamond', '@X#*', '', { verdict: 'impossible' }],
    ['a bomb that nothing can clear', '@!X', '', { verdict: 'impossible' }],
  ])('knows %s', (_, text, moves, expected) => {
    expect(solve(text, moves)).toEqual(expected);
  });

  it('finds a win that the nearest walks miss', () => {
    const text = [':XO', './O', '\\O.', '...', ':@:'].join('\n');
    expect(finish(explore(boardAfter(text), { steps: 1e6 }))).toEqual({ moves: undefined, exhausted: true });
    expect(replay(text, solve(text).moves).status).toBe('won');
  });

  it.each(['easy', 'normal', 'hard'])('solves %s mazes from the board alone', (difficulty) => {
    for (const seed of [1, 2]) {
      const { text } = sharedMaze({ seed, difficulty });
      expect(replay(text, solve(text).moves).status).toBe('won');
    }
  });

  it('says unknown, not impossible, when its budget runs out', () => {
    const { text } = sharedMaze({ seed: 1, difficulty: 'normal' });
    expect(finish(solveBoard(boardAfter(text), 5000))).toEqual({ verdict: 'unknown' });
  });

  it('clears the largest board of two thousand diamonds', () => {
    const rows = Array.from({ length: 128 }, () => '::::*:::'.repeat(16));
    const text = rows.with(0, '@X'.padEnd(128, ':')).join('\n');
    expect(replay(text, solve(text).moves).status).toBe('won');
  });

  it('refuses bad text and bad moves', () => {
    expect(() => solve('@%X')).toThrow(LevelError);
    expect(() => solve('@*X', 'RQ')).toThrow(/"Q"/);
  });
});

describe('cutDetours', () => {
  it.each([
    ['a dig that changes nothing', '@*X\n:##', 'DURR', 'RR'],
    ['blocked steps and those after the end', '@*X', 'ULRDRRL', 'RR'],
    ['a stroll', '@.*X\n....', 'DRURR', 'RRR'],
    ['an arrow that need not fly', '@*X\n.##\n.##\n.##\n>..', 'DDDUUURR', 'RR'],
    ['diamonds in a poor order', '@*.*.X\n......', 'DRRRULLRRRR', 'RRRRR'],
  ])('cuts %s', (_, text, long, short) => {
    expect(replay(text, long).status).toBe('won');
    expect(finish(cutDetours(boardAfter(text), long))).toBe(short);
  });
});
