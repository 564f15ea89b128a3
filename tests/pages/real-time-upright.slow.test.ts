import { expect, it } from 'vitest';
import { fingerOn } from './support/finger.ts';
import { connectGamepad } from './support/gamepad.ts';
import { button, frames, PHONE, play, stateOf, tag, visit } from './support/site.ts';

const DODGE = tag('mode="dodge" seed="212"');
const QUEST = tag('mode="quest" seed="1"');
const EDGE_TO_EDGE = '<style>body { margin: 0 }</style>';

const until = (page, test) => page.waitForFunction(`(${test})(games()[0].state)`);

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
    await until(page, ({ ticks }) => ticks > 0);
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

async function expectRunAtGo(page, level) {
  await until(page, `({ level, moment }) => level === ${level} && moment === 'count-in'`);
  const { player } = await stateOf(page);
  await until(page, `({ player }) => player.x > ${player.x}`);
  expect((await stateOf(page)).level).toBe(level);
}

it.each([
  ['key', (page) => page.keyboard.down('ArrowRight')],
  ["gamepad's stick", (page) => page.evaluate(() => (pad.axes[0] = 1))],
  ['thumb', async (page) => (await fingerOn(page)).lean([page.locator('.stick'), 40, 0])],
])("runs at Go with a %s that has been held since dodge's last cave", async (_, hold) => {
  const page = await visit(DODGE, { ...PHONE, before: connectGamepad });
  await button(page, 'start').tap();
  await hold(page);
  await play(page, 'R400');
  await expectRunAtGo(page, 2);
});

it('runs at Go with a key that went down before Start', async () => {
  const page = await visit(DODGE);
  await button(page, 'start').focus();
  await page.keyboard.down('d');
  await button(page, 'start').click();
  await expectRunAtGo(page, 1);
});

it('does not run with a key that was let go outside the widget', async () => {
  const page = await visit(`${DODGE}<input id="comment">`);
  await button(page, 'start').focus();
  await page.keyboard.down('d');
  await page.focus('#comment');
  await frames(page, 2);
  await page.keyboard.up('d');
  await button(page, 'start').click();
  const { player } = await stateOf(page);
  await until(page, ({ ticks }) => ticks > 90);
  expect((await stateOf(page)).player).toEqual(player);
});
