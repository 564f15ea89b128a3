import { expect, it } from 'vitest';
import { button, PHONE, tag, visit } from './support/site.ts';

const DODGE = tag('mode="dodge" seed="212"');
const QUEST = tag('mode="quest" seed="1"');
const EDGE_TO_EDGE = '<style>body { margin: 0 }</style>';

it.each([
  [390, 844],
  [360, 640],
  [320, 568],
])('gives the picture 45%% of the height of a phone of %i by %i', async (width, height) => {
  for (const game of [DODGE, QUEST]) {
    const page = await visit(EDGE_TO_EDGE + game, {
      ...PHONE,
      viewport: { width, height },
      deviceScaleFactor: 3,
    });
    await button(page, 'start').tap();
    await page.waitForFunction(() => games()[0].state.ticks > 0);
    // What the board's outline encloses, since quest covers the rest.
    const shown = await page
      .locator('.board')
      .evaluate((board) => parseFloat(getComputedStyle(board, '::after').height));
    expect(shown / height, game).toBeGreaterThanOrEqual(0.45);
  }
});

it.each([
  ['a phone with a keyboard', PHONE],
  ['a narrow window', { viewport: { width: 340, height: 700 } }],
  ['a wide window', {}],
])("keeps the names of quest's keys off their pictures on %s", async (_, options) => {
  const page = await visit(QUEST, options);
  await button(page, 'start').click();
  await page.keyboard.press('ArrowUp');
  await page.waitForSelector('.items kbd');
  const overlaps = await page.locator('.items button').evaluateAll((buttons) =>
    buttons.map((button) => {
      const [key, picture] = ['kbd', '.sprite'].map((part) =>
        button.querySelector(part).getBoundingClientRect(),
      );
      return key.bottom > picture.top && key.right > picture.left;
    }),
  );
  expect(overlaps).toEqual(Array(5).fill(false));
});
