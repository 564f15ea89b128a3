import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { replay, solve } from '../../src/games/dig/api.ts';
import { formatLevel } from '../../src/games/dig/rules/level.ts';
import { parsePack } from '../../src/games/dig/rules/parse.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { GLYPHS } from '../../src/games/dig/rules/tiles.ts';

const pack = parsePack(readFileSync('levels/dig-tutorial.txt', 'utf8'));

/** Each turn's events in words, such as "walked dug moved O deflected O / stopped O". */
function turnsOf(text, moves) {
  let state = digRules.start(text);
  return [...moves].map((move) => {
    const turn = digRules.step(state, move);
    state = turn.state;
    return turn.events
      .flatMap(({ type, runner, by }) => [type, GLYPHS[runner] ?? [], GLYPHS[by] ?? []].flat())
      .join(' ');
  });
}

const variant = (number, change) =>
  formatLevel({ ...pack[number - 1], rows: pack[number - 1].rows.map(change) });

describe('the tutorial', () => {
  it('has ten levels with titles of their own', () => {
    expect(new Set(pack.map(({ title }) => title).filter(Boolean)).size).toBe(10);
    expect(pack).toHaveLength(10);
  });

  it.each([
    [1, /dug/, ':'],
    [2, /exit-opened/, ':'],
    [3, /moved O/, 'O'],
    [4, /moved O/, ':'],
    [5, /moved >/, '>'],
    [5, /moved </, '<'],
    [6, /deflected > O/, 'O'],
    [7, /deflected O \//, '/'],
    [8, /moved O bomb-burst/, 'O'],
    [8, /moved > bomb-burst/, '>'],
    [9, /stopped > .*stopped O .*stopped O/, '>'],
    [10, /deflected O \\/, '\\'],
    [10, /deflected > O/, '>'],
  ])('level %i is won by way of %s, and not with rock for %s', (number, mechanism, glyph) => {
    const text = formatLevel(pack[number - 1]);
    const { moves } = solve(text);
    expect(replay(text, moves).status).toBe('won');
    expect(turnsOf(text, moves)).toContainEqual(expect.stringMatching(mechanism));
    const spoilt = variant(number, (row) => row.replaceAll(glyph, '#'));
    expect(solve(spoilt).verdict).toBe('impossible');
  });

  it('level 2 keeps its exit shut at first', () => {
    expect(replay(formatLevel(pack[1]), 'UU')).toMatchObject({ status: 'playing', moves: 1 });
  });

  it('level 4 punishes a step back', () => {
    expect(replay(formatLevel(pack[3]), 'LLLUUD').cause).toBe('boulder');
  });

  it('level 9 is lost by setting off the chain first', () => {
    expect(solve(formatLevel(pack[8]), 'LDU').verdict).toBe('impossible');
  });

  it('level 10 leaves few moves to spare', () => {
    expect(pack[9].moveLimit - solve(formatLevel(pack[9])).moves.length).toBeLessThan(10);
  });
});
