import { describe, expect, it } from 'vitest';
import { finish } from '../../src/core/task.ts';
import { HINTS } from '../../src/games/dig/generator/hints.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { generateMaze } from '../../src/games/dig/generator/generate.ts';
import { keyPiece as findKeyPiece } from '../../src/games/dig/solver/key-runner.ts';
import { isLost } from '../../src/games/dig/solver/solve.ts';
import { hasSpot, sealedSpots } from '../../src/games/dig/solver/spots.ts';

const named = (spot) => spot && `${spot.thing} ${spot.x},${spot.y}`;
const mazes = Array.from({ length: 24 }, (_, index) =>
  finish(generateMaze({ seed: 'spots', level: index + 1 })),
);

describe('what is sealed off', () => {
  it.each([
    ['nothing, while the boulder hangs', '##O##\n@.:.X\n#..##\n##*##', 'RR', []],
    ['the diamond under a boulder', '##O##\n@.:.X\n#..##\n##*##', 'RRR', ['diamond 2,3']],
    ['the exit under a boulder', '##O##\n@.:.*\n#..##\n##X##', 'RRR', ['exit 2,3']],
    ['no exit, while another is in reach', '##O###\n@.:.*X\n#..###\n##X###', 'RRR', []],
    ['all that lies behind it, the exit first', '##O###\n@.:.*X', 'RRL', ['exit 5,1', 'diamond 4,1']],
  ])('is %s', (_, level, moves, sealed) => {
    expect(sealedSpots(boardAfter(level, moves)).map(named)).toEqual(sealed);
  });

  it('is nothing anywhere along a win', () => {
    for (const { text, solution } of mazes) {
      const sealed = Array.from(solution, (_, at) => sealedSpots(boardAfter(text, solution.slice(0, at))));
      expect(sealed.flat()).toEqual([]);
    }
  });
});

describe('the key piece', () => {
  const keyPiece = (level: string, played: string, win: string, hint?: string) =>
    finish(findKeyPiece({ start: boardAfter(level), movesSoFar: played, win, hint }, isLost));
  /** The first boulder falls out of the way. The second lands on soil that the player could have dug. */
  const TWO = '##O##O##\n@.:..:.X\n##.#..##\n####*:##';
  const WIN = 'RRRRDDUURRR';

  it.each([
    ['the runner that the idea is about, though another moves first', HINTS.brake, 'boulder 5,0'],
    ["the next to move, under an author's own hint", 'Mind the soil.', 'boulder 2,0'],
    ['the next to move, if the idea is not ahead', HINTS.reload, 'boulder 2,0'],
  ])('is %s', (_, hint, piece) => {
    expect(boardAfter(TWO, WIN).status).toBe('won');
    expect(named(keyPiece(TWO, '', WIN, hint))).toBe(piece);
  });

  it('is named where it stands now, though it shows the idea on its second run', () => {
    const level = '#O##O##\n@:..:.#\n#.##..#\n####:.X\n####.##';
    const win = 'RRRRRDDLRR';
    expect(boardAfter(level, win).status).toBe('won');
    expect(named(keyPiece(level, '', win, HINTS.stages))).toBe('boulder 4,0');
  });

  it('is nothing once no runner has to move', () => {
    expect(keyPiece('O..\n#..\n@*X', '', 'RR')).toBeUndefined();
  });

  it('is a runner on the board, at every step of a generated maze that has one to come', () => {
    for (const { text, solution, hint } of mazes.filter((maze) => maze.hint)) {
      expect(keyPiece(text, '', solution, hint)?.thing).toMatch(/boulder|arrow/);
      for (let at = 1; at < solution.length; at += 3) {
        const piece = keyPiece(text, solution.slice(0, at), solution.slice(at), hint);
        if (piece) expect(hasSpot(boardAfter(text, solution.slice(0, at)), piece)).toBe(true);
      }
    }
  });
});
