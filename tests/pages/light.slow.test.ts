import { expect, it } from 'vitest';
import recorded from '../fixtures/quest-game.json';
import { focus, frames, play, steadyPicture, tag, visit, walk, withoutWebgl } from './support/site.ts';

/** The rock right of the miner shades the square behind it. The square as far to his left is in the light. */
const CAVE = ['O..........', ':..........', '.....@#....', '...........', '/!<.......*', '##########X'].join(
  '\n',
);
const CALM = { reducedMotion: 'reduce' };

/** At this width the board is scaled by whole pixels, so its canvas is in art pixels. */
const cave = (effects) => tag(`effects="${effects}" style="width: 720px"`, CAVE);
const setEffects = (page, effects) =>
  page.evaluate((effects) => void (games()[0].effects = effects), effects);

/** The pixels of the middle of a square, as `[red, green, blue]`. The board is centred in the picture. */
const squareOf = (page, column, row) =>
  page.evaluate(
    ([column, row]) => {
      const canvas = games()[0].shadowRoot.querySelector('.board canvas');
      const pixels = pixelsOf(games()[0]);
      const [left, top] = [canvas.width / 2 + (column - 5.5) * 16, canvas.height / 2 + (row - 3) * 16];
      return Array.from({ length: 16 }, (_, at) => {
        const pixel =
          pixels[(Math.floor(top) + 6 + (at >> 2)) * canvas.width + Math.floor(left) + 6 + (at % 4)];
        return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
      });
    },
    [column, row],
  );

const redOf = async (page, column, row) =>
  (await squareOf(page, column, row)).reduce((sum, [red]) => sum + red, 0) / 16;
/** The back wall has next to no red of its own, and the painted glow does not reach this far. */
const isLit = async (page) => (await redOf(page, 3, 2)) > 35;

it('lights the cave from the helmet, with a shadow behind rock, and changes no piece', async () => {
  const page = await visit(cave('off'), CALM);
  const plain = await steadyPicture(page);
  const pieces = () =>
    Promise.all(
      [
        [0, 0],
        [0, 1],
        [0, 4],
        [1, 4],
        [10, 4],
        [10, 5],
      ].map(([x, y]) => squareOf(page, x, y)),
    );
  const unlit = await pieces();
  expect(await isLit(page)).toBe(false);

  await setEffects(page, 'on');
  await expect.poll(() => isLit(page)).toBe(true);
  expect(await redOf(page, 7, 2)).toBeLessThan(0.7 * (await redOf(page, 3, 2)));
  expect(await pieces()).toEqual(unlit);

  await setEffects(page, 'off');
  expect(await steadyPicture(page)).toBe(plain);
});

it.each([1, 17, 25])('leaves no stale patch in level %i, beside another lit game', async (level) => {
  const pack = Array(level).fill(CAVE).join('\n---\n');
  const page = await visit(tag(`effects="on" level="${level}"`, pack) + tag('effects="on"', '@.*X'), {
    ...CALM,
    viewport: { width: 500, height: 1300 },
  });
  await steadyPicture(page);
  for (const move of 'DLLUU') {
    await play(page, move);
    await play(page, move === 'L' ? 'L' : 'R', 1);
    await frames(page, 4);
  }
  const patched = await steadyPicture(page);
  // Coming back to the page has all of it drawn again.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  expect(await steadyPicture(page)).toBe(patched);
});

it('gives way on auto where frames are slow, and stays when it is on', async () => {
  const before = () => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
      const untilMs = performance.now() + (window.slow && source instanceof HTMLCanvasElement ? 20 : 0);
      while (performance.now() < untilMs);
      drawImage.call(this, source, ...rest);
    };
  };
  const page = await visit(cave('on'), { ...CALM, before });
  const pace = async () => {
    for (const move of 'LR'.repeat(12)) {
      await walk(page, move);
      await frames(page, 6);
    }
    await steadyPicture(page);
  };
  await focus(page);
  await page.evaluate(() => (window.slow = true));
  await pace();
  expect(await isLit(page)).toBe(true);
  await setEffects(page, 'auto');
  await steadyPicture(page);
  expect(await isLit(page)).toBe(true);
  await pace();
  expect(await isLit(page)).toBe(false);
});

it('draws the board without light where its shaders do not compile', async () => {
  const before = () => {
    const { shaderSource } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.includes('u_light') ? 'nonsense' : source);
    };
  };
  const [broken, plain] = [await visit(cave('on'), { ...CALM, before }), await visit(cave('off'), CALM)];
  expect(await steadyPicture(broken)).toBe(await steadyPicture(plain));
});

it("tints quest's hurt hero alike with WebGL and without", async () => {
  const pinkIn = async (options) => {
    const page = await visit(tag(`mode="quest" seed="${recorded.seed}" effects="off"`), {
      ...CALM,
      ...options,
    });
    if (!options.before) await steadyPicture(page);
    // The recorded game's way into its first dungeon.
    await play(page, recorded.moves.match(/^[^u]*?\.\d+/)[0]);
    const count = async () => {
      await frames(page, 4);
      // His white body under the red tint.
      const isPink = (pixel) =>
        [230, 130, 136].every((part, at) => Math.abs(((pixel >> (8 * at)) & 255) - part) <= 2);
      return (await page.evaluate(() => [...new Set(pixelsOf(games()[0]))])).filter(isPink).length;
    };
    const unhurt = await count();
    await page.evaluate(() => {
      const [game] = games();
      while (game.state.health === game.state.maxHealth) game.play('.1');
    });
    return [unhurt, await count()];
  };
  expect([await pinkIn({}), await pinkIn({ before: withoutWebgl })]).toEqual([
    [0, 1],
    [0, 1],
  ]);
});
