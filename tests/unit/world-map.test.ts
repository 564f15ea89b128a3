import { expect, it } from 'vitest';
import { drawMap, sheet } from '../../src/games/dig/worlds/worlds.ts';
import { DrawList } from '../../src/stage/draw-list.ts';
import { legsFrom, MAP_SIZE } from '../../src/stage/journey.ts';

const FIRSTS = [1, 9, 17, 25, 33, 41, 49];

it.each(FIRSTS)('the way from level %i leads down past eight mazes, to where the next begins', (first) => {
  const legs = legsFrom(first);
  const squares = legs.flat();
  expect(legs).toHaveLength(9);
  expect(squares.map(({ y }) => y)).toEqual(squares.map(({ y }) => y).sort((a, b) => a - b));
  expect(squares.at(-1)).toEqual({ x: legsFrom(first + 8)[0][0].x, y: MAP_SIZE.height });
  expect(squares.filter(({ x }) => Math.abs(x - (MAP_SIZE.width - 1) / 2) > 4)).toEqual([]);
});

it.each(FIRSTS)(
  'the picture from level %i is dug, and its doors open, as far as the player has come',
  (firstLevel) => {
    const countsAfter = (won) => {
      const reached = Array.from({ length: 9 }, (_, leg) => leg <= won);
      const drawing = new DrawList(sheet, {
        x: 0,
        y: 0,
        width: MAP_SIZE.width * 16,
        height: MAP_SIZE.height * 16,
      });
      drawMap(drawing, { firstLevel, open: reached, dug: reached });
      const { items } = drawing.changesSince(undefined);
      return ['exit-open', 'exit', 'soil'].map(
        (name) => items.filter(({ sprite }) => sprite === name).length,
      );
    };
    const [fresh, halfway, done] = [0, 4, 8].map(countsAfter);
    expect([fresh.slice(0, 2), halfway.slice(0, 2), done]).toEqual([
      [1, 7],
      [5, 3],
      [8, 0, 0],
    ]);
    expect(halfway[2]).toBeLessThan(fresh[2]);
  },
);
