import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSamePoint } from '../../src/core/geometry.ts';
import { finish } from '../../src/core/task.ts';
import { generate } from '../../src/games/dig/api.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { search } from '../../src/games/dig/search.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import { isLost } from '../../src/games/dig/solver/solve.ts';
import { tap, walker } from '../../src/games/dig/ways.ts';
import { narrator } from '../../src/games/dig/speech.ts';
import { findWay, wayToTap } from '../../src/stage/tiles/pathfinding.ts';
import { anyLevel, SEEDED } from './support/arbitraries.ts';

describe('a tap', () => {
  it.each([
    ['beside the player is a plain step, even a deadly one', '@!X', 1, 0, 'R'],
    ['further off walks there', '@.:*X', 4, 0, 'RRRR'],
    ['digs as little as it can', '@:X\n...', 1, 1, 'DR'],
    ['digs as little as it can, whichever way that is', '@.X\n:..', 1, 1, 'RD'],
    ['goes round a bomb', '@!.\n...\nX##', 2, 0, 'DRRU'],
    ['walks on past what falls and does no harm', '...O\n@...\nX...', 2, 1, 'RR'],
    ['takes a diamond from under a boulder', '..O.\n@.*.\nX...', 2, 1, 'RR'],
    ['stops short if the last step would shut a diamond in', '###O#\n@...*\nX####', 2, 1, 'R'],
    ['finds no way past a boulder that would fall into it', '#O#X\n@:..\n####', 3, 1, undefined],
    ['on rock does nothing', '@.#X', 2, 0, undefined],
    ['outside the board does nothing', '@.X', -3, 9, undefined],
  ])('%s', (_, level, x, y, moves) => {
    expect(tap(digRules.start(level), { x, y }, () => search)).toBe(moves);
  });

  it('on a far square never kills, and never spoils a maze by what it sets off', () => {
    fc.assert(
      fc.property(anyLevel, fc.nat(8), fc.nat(7), (level, x, y) => {
        const start = { ...digRules.start(level), moveLimit: null };
        const moves = tap(start, { x, y }, () => search) ?? '';
        let [state, setOff] = [start, false];
        for (const move of moves.length > 1 ? moves : '') {
          const step = digRules.step(state, move);
          expect([step.state !== state, step.state.cause]).toEqual([true, null]);
          setOff ||= walker.setsOff(step.events);
          state = step.state;
        }
        if (setOff && state.status === 'playing' && finish(isLost(start, moves)))
          expect(finish(isLost(start, ''))).toBe(true);
      }),
      SEEDED,
    );
  });

  it('takes the way that the plain rules find when every step is tried, and leaves the position alone', () => {
    const plain = { ...walker, step: (state, direction) => digRules.step(state, direction) };
    fc.assert(
      fc.property(anyLevel, fc.nat(8), fc.nat(7), (level, x, y) => {
        const start = digRules.start(level);
        const arrives = (_, target) => isSamePoint(target, { x, y });
        fc.pre(!arrives(start, walker.squareOf(start)));
        expect(findWay(walker, start, { arrives, onlyOnward: true })).toBe(
          findWay(plain, start, { arrives }),
        );
        expect(start).toEqual(digRules.start(level));
      }),
      SEEDED,
    );
  });

  it('across the largest board plays about one step a square, on few positions', () => {
    const start = digRules.start(['@X'.padEnd(128, ':'), ...Array(127).fill(':'.repeat(128))].join('\n'));
    const states = [];
    const step = (...given) => {
      const made = walker.step(...given);
      states.push(made.state);
      return made;
    };
    expect(wayToTap({ ...walker, step }, start, { x: 127, y: 127 })).toHaveLength(254);
    expect(states.length).toBeLessThan(1.1 * 128 * 128);
    expect(new Set(states).size).toBeLessThan(2 * 128);
  });
});

describe('the spoken way', () => {
  /** Says only the way, as moves between angle brackets. */
  const text = (key, { way, direction, count } = {}) => {
    if (key.startsWith('direction.')) return key.at(-1);
    return key === 'dig.say.steps' ? direction.repeat(count) : way ? `<${way}>` : '';
  };
  const wayFrom = (state) => /<(.*)>/.exec(narrator.describe(state, text))?.[1].replaceAll(', ', '') ?? '';

  it('includes a step back, where that is what sets something off', () => {
    expect(wayFrom(digRules.start('##O#\n@.:#\n##.#\n##!X\n##*#'))).toBe('RRL');
  });

  it('is never at a loss on a lesson without a trap, and mostly wins within the move limit', () => {
    const starts = Array.from({ length: 70 }, (_, seed) =>
      digRules.start(generate({ seed, level: [1, 2, 4, 6][seed % 4] }).text),
    );
    const trapless = starts.filter((start) => finish(carelessAlways('wins', start, 100_000))).slice(0, 30);
    expect(trapless).toHaveLength(30);
    const ends = trapless.map((state) => {
      for (let way = wayFrom(state); way && state.status === 'playing'; way = wayFrom(state)) {
        for (const move of way) state = digRules.step(state, move).state;
      }
      return state.cause ?? state.status;
    });
    expect(ends.filter((end) => end !== 'won' && end !== 'moves')).toEqual([]);
    expect(ends.filter((end) => end === 'won').length).toBeGreaterThanOrEqual(24);
  });
});
