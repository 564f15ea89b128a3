import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EDITOR_MODES } from '../../src/editor/registry.ts';
import { editing as classic } from '../../src/games/classic/editing.ts';
import { editing as slide } from '../../src/games/slide/editing.ts';
import { lake } from './support/lakes.ts';

/** Uses the brushes of some keys, one after another, on a square of the top row. */
const dab = (mode, level, keys, x = 0) =>
  Array.from(keys).reduce((painted, key) => mode.paint(painted, [{ x, y: 0 }], { key }), level);

describe.each([...EDITOR_MODES])('the brushes of %s', (_, mode) => {
  it('each have a key of their own that no tool takes, and a picture', () => {
    const keys = mode.brushes.map(({ key }) => key);
    expect(new Set([...keys, ...'PBFVE']).size).toBe(keys.length + 5);
    const blank = mode.brushes.filter(({ sprite }) => !(sprite in mode.game.sheet.sprites));
    expect(blank).toEqual([mode.eraser]);
  });

  it('make only levels that can be read again', () => {
    const stroke = fc.tuple(
      fc.constantFrom(...mode.brushes).map(({ key }) => key),
      fc.nat(3),
    );
    fc.assert(
      fc.property(fc.array(stroke, { maxLength: 30, size: 'max' }), (strokes) => {
        const text = mode.write([
          strokes.reduce((level, [key, x]) => dab(mode, level, key, x), mode.blank()),
        ]);
        expect(mode.write(mode.read(text))).toBe(text);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('slide', () => {
  const levelOf = (...picture) => slide.read(lake(...picture))[0];
  const rowOf = (level) => Array.from({ length: level.width }, (_, x) => slide.describe(level, { x, y: 0 }));

  it.each([
    ['C', 'cracked rock'],
    ['CC', 'reeds'],
    ['CCC', 'bouncy rock'],
    ['CCCC', 'cracked rock'],
    ['@XC', 'cracked rock'],
    ['C#', 'rock'],
    ['@@I', 'ice, miners: 2'],
    ['@@@@', 'raft'],
    ['#X', 'pier, flag for 1'],
    ['SS', 'raft, slides 2'],
    ['LOO', 'rubber ring, bounces 1'],
    ['WR', 'raft'],
    ['R.', 'water'],
  ])('paints %s as %s', (keys, thing) => {
    expect(rowOf(dab(slide, levelOf('...'), keys))).toEqual([thing, 'water', 'water']);
  });

  it('places a pair of whirlpools, moves its twin and turns its way out', () => {
    const paired = dab(slide, levelOf('...'), 'W');
    expect(rowOf(paired)).toEqual(['whirlpool A', 'water', 'whirlpool A']);
    expect(rowOf(dab(slide, paired, 'T', 1))).toEqual(['whirlpool A', 'whirlpool A', 'water']);
    expect(dab(slide, paired, 'WW').portals[0].facing).toEqual(['D', 'U']);
  });

  it('adds no tenth miner, but can still take some away', () => {
    const full = levelOf('@8.', { 8: 'agents = 8' });
    expect(dab(slide, full, '@', 2)).toBe(full);
    expect(rowOf(dab(slide, full, '@'))[0]).toBe('raft');
  });

  it('cuts off what a smaller lake has no room for, with its twin', () => {
    const cut = slide.resizing.resize(levelOf('@oXo'), { width: 2, height: 1 });
    expect(cut).toMatchObject({ blocks: [{ agents: 1 }], portals: [] });
  });

  it.each([
    ['..', ['a miner', 'a flag']],
    ['@.', ['a flag']],
    ['.X', ['a miner']],
    ['!.', ['a flag that is still to be reached']],
    ['@X', []],
  ])('finds that %s lacks %j', (picture, lacks) => {
    expect(slide.lacks(levelOf(picture, { '!': 'agents = 1\ngoal = 1' }))).toEqual(lacks);
  });
});

it.each([
  ['M', '@ M'],
  ['A', '@ A'],
  ['S', '@SS'],
  ['.', '@  '],
])('classic paints %s on two squares as "%s"', (key, row) => {
  const painted = dab(classic, dab(classic, classic.blank(), key, 1), key, 2);
  expect(painted.rows[0].slice(0, 3)).toBe(row);
});
