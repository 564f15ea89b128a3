import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DrawList } from '../../src/stage/draw-list.ts';
import { SEEDED } from './support/arbitraries.ts';

const sheet = {
  png: '',
  sprites: {
    small: { x: 0, y: 0, width: 5, height: 5, frames: 2 },
    large: { x: 0, y: 5, width: 20, height: 18, frames: 1 },
  },
};
const VIEW = { x: 3, y: -2, width: 40, height: 35 };

function sketchOf(strokes) {
  const list = new DrawList(sheet, VIEW);
  for (const { name, x, y, ...style } of strokes) {
    if (name in sheet.sprites) list.sprite(name, x, y, style);
    else list.fill({ x, y, width: 9, height: 2 }, name, style.opacity);
  }
  return list;
}

const covers = ({ x, y, width, height }, at) => {
  const [column, row] = [at % VIEW.width, Math.floor(at / VIEW.width)];
  return column >= x && column < x + width && row >= y && row < y + height;
};

/** Each pixel lists the items over it. Pixels outside the changed patches keep what they had. */
function repaint(pixels, { patches, items }) {
  return pixels.map((pixel, at) =>
    patches.some((patch) => covers(patch, at))
      ? JSON.stringify(items.filter((item) => covers(item, at)))
      : pixel,
  );
}

it('drawing only the changes gives the same picture as drawing it all', () => {
  const place = fc.integer({ min: -20, max: 45 });
  const stroke = fc.record({
    name: fc.constantFrom('small', 'large', '#ff0000', '#00ff00'),
    x: place,
    y: place,
    frame: fc.nat(1),
    flipX: fc.boolean(),
    opacity: fc.constantFrom(1, 0.2, 0.22),
  });
  const frames = fc.array(stroke, { minLength: 1 }).chain((strokes) => {
    const restyled = fc.tuple(
      fc.nat(strokes.length - 1),
      stroke,
      fc.constantFrom('name', 'x', 'frame', 'flipX', 'opacity'),
    );
    const changed = restyled.map(([at, other, key]) =>
      strokes.with(at, { ...strokes[at], [key]: other[key] }),
    );
    return fc.tuple(fc.constant(strokes), fc.oneof(changed, fc.shuffledSubarray(strokes)));
  });
  const blank = Array(VIEW.width * VIEW.height).fill('');
  fc.assert(
    fc.property(frames, (both) => {
      const [before, after] = both.map(sketchOf);
      const patched = repaint(repaint(blank, before.changesSince(undefined)), after.changesSince(before));
      expect(patched.join()).toBe(repaint(blank, after.changesSince(undefined)).join());
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

it('a small move touches only its own patches, and a still picture none', () => {
  const scene = (x) =>
    sketchOf([
      { name: 'large', x: 22, y: 16 },
      { name: 'small', x, y: 0 },
    ]);
  expect(scene(5).changesSince(scene(5))).toEqual({ patches: [], items: [] });
  expect(scene(6).changesSince(scene(5))).toMatchObject({
    patches: [{ x: 0, y: 0, width: 16, height: 16 }],
    items: [{ sprite: 'small' }],
  });
});
