import { expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { openLevel, openMap, pick, win } from './support/levels.ts';
import { PHONE, stateOf, tag, textOf, visit } from './support/site.ts';

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

it.each([296, 390, 1280])(
  'at %i px the map winds down through five worlds, with the miner in view',
  async (width) => {
    const viewport = { width, height: 760 };
    const page = await visit(`<main><h1>Map</h1>${tag('seed="42"')}</main>`, {
      ...(width < 600 && PHONE),
      viewport,
    });
    await openLevel(page, 17);
    await win(page);
    await openMap(page);
    await expect.poll(() => page.locator('.path > canvas').count()).toBe(5);
    const stops = await boxesOf(page, '.stop');
    const [frame] = await boxesOf(page, '.worlds');
    expect(stops).toHaveLength(40);
    expect(stops.map(({ y }) => y)).toEqual(stops.map(({ y }) => y).sort((a, b) => a - b));
    expect(stops.filter(({ left, right }) => left < frame.left || right > frame.right)).toEqual([]);
    expect(await textOf(page, '.stop:has(.sprite)')).toBe('18');
    const [[miner], [view]] = [await boxesOf(page, '.stop .sprite'), await boxesOf(page, '.content')];
    expect([miner.top > view.top, miner.bottom < view.bottom, miner.left >= frame.left]).toEqual([
      true,
      true,
      true,
    ]);
    expect(await faultsOf(page)).toEqual([]);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await stateOf(page)).level).toBe(25);
  },
);

it('a game without worlds has the same way, as a line, also under a strict security policy', async () => {
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  const page = await visit(tag('mode="slide" seed="1"'), { headers });
  await openMap(page);
  expect(await page.locator('.trail').count()).toBe(5);
  const stops = await boxesOf(page, '.stop');
  expect(new Set(stops.map(({ x, y }) => `${x},${y}`)).size).toBe(40);
  await pick(page, 9);
  expect((await stateOf(page)).level).toBe(9);
});
