import { expect, it } from 'vitest';
import { fingerOn } from './support/finger.ts';
import { connectGamepad } from './support/gamepad.ts';
import { button, frames, PHONE, play, stateOf, tag, visit } from './support/site.ts';

const DODGE = tag('mode="dodge" seed="212"');

const until = (page, test) => page.waitForFunction(`(${test})(games()[0].state)`);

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
