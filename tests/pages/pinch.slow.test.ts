import { expect, it } from 'vitest';
import { MODES } from '../../src/games/registry.ts';
import { decodeRecording } from '../../src/replay/code.ts';
import { fingerOn } from './support/finger.ts';
import {
  button,
  FIELD,
  focus,
  movesOf,
  newTab,
  PHONE,
  play,
  site,
  stateOf,
  tag,
  visit,
} from './support/site.ts';

const zoomOf = (page) => page.evaluate(() => visualViewport.scale);
const middleOfScreen = (page) =>
  page.evaluate(() => ({ x: visualViewport.width / 2, y: visualViewport.height / 3 }));

async function pinchInAndOut(page, part) {
  const fingers = await fingerOn(page);
  await fingers.pinch(page.locator(part), 50, 200);
  await expect.poll(() => zoomOf(page)).toBeGreaterThan(1.5);
  // One pinch may not go the whole way back.
  const pinchOut = async () => {
    const middle = await middleOfScreen(page);
    await fingers.pinch(middle, middle.x * 1.8, 4);
    return zoomOf(page);
  };
  await expect.poll(pinchOut, { timeout: 90_000 }).toBe(1);
}

it.each(MODES)('two fingers zoom in and out on the board of %s in play, and make no move', async (mode) => {
  const page = await visit(tag(`mode="${mode}" seed="42" effects="off"`), PHONE);
  const live = !!(await stateOf(page)).phase;
  if (live) {
    await button(page, 'start').tap();
    await page.waitForFunction(() => games()[0].state.ticks > 0);
  } else await focus(page);
  await pinchInAndOut(page, '.board');
  if (!live) return expect(await movesOf(page)).toBe(0);
  const { levels } = await decodeRecording(await page.evaluate(() => games()[0].replayCode()));
  expect(levels[0].moves).not.toMatch(/[a-z]/i);
  expect((await stateOf(page)).phase).toBe('paused');
});

it('two fingers zoom a board that has no focus', async () => {
  const page = await visit(tag('', FIELD), PHONE);
  await pinchInAndOut(page, '.board');
  expect(await movesOf(page)).toBe(0);
});

it.each(['.pad', '.tools'])('two fingers on %s zoom, and press nothing', async (part) => {
  const page = await visit(tag('', FIELD), PHONE);
  await focus(page);
  await play(page, 'RD');
  const { x, y, width } = await page
    .locator(`${part} button`)
    .nth(part === '.pad' ? 1 : 0)
    .boundingBox();
  await (await fingerOn(page)).pinch({ x: x + width, y: y + 20 }, 30, 260);
  await expect.poll(() => zoomOf(page)).toBeGreaterThan(1.2);
  expect(await movesOf(page)).toBe(2);
});

it("the editor's board zooms its own view, until the page is zoomed in", async () => {
  const page = await newTab(PHONE);
  await page.goto(`${site.origin}/editor.html`);
  const fingers = await fingerOn(page);
  await fingers.pinch(page.locator('.board'), 50, 200);
  expect(await zoomOf(page)).toBe(1);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await expect.poll(() => page.locator('.board').evaluate(({ style }) => style.touchAction)).not.toBe('');
  const { y } = await page.locator('.board').boundingBox();
  await fingers.pinch({ x: 95, y: y + 20 }, 170, 4);
  await expect.poll(() => zoomOf(page)).toBeLessThan(2);
});
