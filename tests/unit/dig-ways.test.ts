import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { tap, walker } from '../../src/games/dig/ways.ts';
import { anyLevel, SEEDED } from './support/arbitraries.ts';

describe('a tap', () => {
  it.each([
    ['beside the player is a plain step, even a deadly one', '@!X', 1, 0, 'R'],
    ['further off walks there', '@.:*X', 4, 0, 'RRRR'],
    ['digs as little as it can', '@:X\n...', 1, 1, 'DR'],
    ['goes round a bomb', '@!.\n...\nX##', 2, 0, 'DRRU'],
    ['stops short if the last step would set something off', '...O\n@...\nX...', 2, 1, 'R'],
    ['finds no way past a boulder that would fall', '#O#X\n@:..\n####', 3, 1, undefined],
    ['on rock does nothing', '@.#X', 2, 0, undefined],
    ['outside the board does nothing', '@.X', -3, 9, undefined],
  ])('%s', (_, level, x, y, moves) => {
    expect(tap(digRules.start(level), { x, y })).toBe(moves);
  });

  it('on a far square never sets anything off or kills', () => {
    fc.assert(
      fc.property(anyLevel, fc.nat(8), fc.nat(7), (level, x, y) => {
        let state = digRules.start(level);
        const moves = tap(state, { x, y }) ?? '';
        for (const move of moves.length > 1 ? moves : '') {
          const step = digRules.step(state, move);
          expect([step.state !== state, walker.setsOff(step.events), step.state.cause]).toEqual([
            true,
            false,
            null,
          ]);
          state = step.state;
        }
      }),
      SEEDED,
    );
  });
});
