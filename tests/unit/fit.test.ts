import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Camera } from '../../src/stage/camera.ts';
import { fitScene, fitUpright } from '../../src/stage/fit.ts';
import { SEEDED } from './support/arbitraries.ts';

const board = (columns, rows) => ({ width: columns * 16, height: rows * 16 });

describe('fitting a board', () => {
  it.each([
    ['whole pixels where they waste little', board(20, 13), 700, 455, 1, { scale: 2, needsCamera: false }],
    ['smoothing, and a rim, where they would waste more', board(20, 13), 574, 455, 1, { scale: 1.75 }],
    ['the whole board down to 18 pixels a tile', board(20, 13), 360, 300, 2, { needsCamera: false }],
    ['a camera below that', board(20, 13), 359, 300, 2, { scale: 3, needsCamera: true }],
  ])('uses %s', (_, scene, width, height, ratio, expected) => {
    expect(fitScene(scene, { width, height }, ratio)).toMatchObject(expected);
  });

  it.each([1, 2, 2.625, 3])(
    'shows a normal maze at 24 pixels a square on a phone of 360, at ratio %d',
    (ratio) => {
      const { scale, needsCamera } = fitScene(board(14, 11), { width: 344, height: 275 }, ratio);
      expect(needsCamera).toBe(false);
      expect((16 * scale) / ratio).toBeGreaterThanOrEqual(24);
    },
  );

  it.each([
    [8, 6, 48],
    [12, 10, 32],
  ])('gives a board of %i by %i squares of %i pixels on a phone', (columns, rows, pixels) => {
    expect(fitScene(board(columns, rows), { width: 390, height: 446 }, 3).scale * (16 / 3)).toBeCloseTo(
      pixels,
    );
  });

  it('keeps a board off the bars above and below it', () => {
    for (const ratio of [1, 2, 3]) {
      for (let height = 200; height <= 700; height++) {
        const { scale } = fitScene(board(12, 10), { width: 1280, height }, ratio);
        expect((height * ratio) / scale - 160).toBeGreaterThan(3.99);
      }
    }
  });

  it("fills an upright phone's height with a wide scene, and leaves other frames alone", () => {
    const scene = { width: 320, height: 180 };
    expect(fitUpright(scene, { width: 390, height: 405 }, 2)).toMatchObject({
      scale: 4.5,
      view: { width: 174, height: 180 },
    });
    expect(fitUpright(scene, { width: 320, height: 900 }, 2).view.width).toBe(160);
    expect(fitUpright(scene, { width: 480, height: 280 }, 2)).toBeUndefined();
    expect(fitUpright(scene, { width: 768, height: 800 }, 2)).toBeUndefined();
  });

  it('always covers the frame, with tiles of 18 pixels or more, or the whole board on a map', () => {
    const side = fc.integer({ min: 1, max: 128 });
    const length = fc.integer({ min: 150, max: 3840 });
    const ratios = fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3);
    fc.assert(
      fc.property(
        side,
        side,
        length,
        length,
        ratios,
        fc.boolean(),
        (columns, rows, width, height, ratio, map) => {
          const scene = board(columns, rows);
          const { scale, view, shrink, needsCamera } = fitScene(scene, { width, height }, ratio, map);
          expect(view.width * scale).toBeGreaterThan(width * ratio - 0.01);
          expect(Math.max(view.width, view.height) / shrink).toBeLessThanOrEqual(2048);
          if (!map) expect((scale * 16) / ratio).toBeGreaterThanOrEqual(18 - 1e-9);
          if (map || !needsCamera)
            expect(view.width >= scene.width && view.height >= scene.height).toBe(true);
        },
      ),
      SEEDED,
    );
  });
});

describe('the camera', () => {
  const view = board(10, 10);

  it('centres a board that fits', () => {
    expect(new Camera().follow({ x: 8, y: 8 }, board(6, 4), view, 0)).toMatchObject({ x: -32, y: -48 });
  });

  it('glides after the player, comes to rest, and stops just past the edge', () => {
    const camera = new Camera();
    expect(camera.follow({ x: 8, y: 8 }, board(40, 40), view, 0)).toMatchObject({ x: -8, y: -8 });
    const midway = camera.follow({ x: 632, y: 8 }, board(40, 40), view, 45);
    expect([midway.x, camera.moving]).toEqual([240, true]);
    const arrived = camera.follow({ x: 632, y: 8 }, board(40, 40), view, 1000);
    expect([arrived.x, camera.moving]).toEqual([488, false]);
  });
});
