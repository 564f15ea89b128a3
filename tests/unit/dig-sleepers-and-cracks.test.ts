import { expect, it } from 'vitest';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { DigScene } from '../../src/games/dig/scene/scene.ts';
import { DrawList } from '../../src/stage/draw-list.ts';

/** The squares that have this sprite's middle, after some moves. */
function squaresWith(name, level, moves = '') {
  const scene = new DigScene({ reached: () => {}, settled: () => {} }, () => new Promise(() => {}));
  scene.show(digRules.start(level, moves));
  const list = new DrawList(scene.sheet, { x: 0, y: 0, ...scene.size });
  scene.draw(list);
  const items = list.changesSince(undefined).items.filter(({ sprite }) => sprite === name);
  return items.map(({ x, y, width, height }) => `${(x + width / 2) >> 4},${(y + height / 2) >> 4}`);
}

it.each([
  ['a boulder over a gap', '@..O\n....\nX...', '', ['3,0']],
  ['that boulder once it has fallen', '@..O\n....\nX...', 'RR', []],
  ['a boulder on soil', '@..O\nX..:', '', []],
  ['a boulder that a log would turn', '@..O\nX../', '', ['3,0']],
  ['a boulder on a log with no way round', '@.#O\nX../', '', []],
  ['an arrow before a bomb, and one before rock', '@..!<\nX..#<', '', ['4,0']],
  ['a boulder that the player holds up', 'O.\n@X', '', []],
])('marks as asleep what has room to move: %s', (_, level, moves, squares) => {
  expect(squaresWith('asleep', level, moves)).toEqual(squares);
});

it('cracks rock that is one square thick, and no other', () => {
  const level = ['@......', '.#..##.', '....##.', '.##...X', '.......'].join('\n');
  expect(squaresWith('cracks', level)).toEqual(['1,1', '1,3', '2,3']);
});
