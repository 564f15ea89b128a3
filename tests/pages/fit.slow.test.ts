// The layout at any size and in any font: the board keeps half, nothing collides, and no number is cut.
import { describe, expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/setup/browser.js';
import { MODES } from '../../src/games/registry.ts';
import { EASY, figures, visitAt, winToday } from './support/daily.ts';
import { misfitsAt, type Size } from './support/fit.ts';
import { choose } from './support/levels.ts';
import { button, FIELD, focus, PHONE, stateOf, tag, textOf, visit, walk } from './support/site.ts';

const WIDTHS = [280, 374, 460, 559, 600, 700, 1000];
const HEIGHTS = [240, 260, 272, 304, 376, 481, 540, undefined];
const SIZES = WIDTHS.flatMap((width) => HEIGHTS.map((height): Size => [width, height]));
const WINDOW = { viewport: { width: 1020, height: 1100 }, reducedMotion: 'reduce' };
const DEVICES = { mouse: WINDOW, touch: { ...WINDOW, hasTouch: true } };
const ON_EACH = MODES.flatMap((mode) => Object.keys(DEVICES).map((device) => [mode, device]));

/** Begins to play, and holds the widget still with the numbers of a very long run. */
async function lateInRun(mode: string, options) {
  const page = await visit(tag(`mode="${mode}" seed="42" lang="de" effects="off"`), options);
  if ((await stateOf(page)).phase) {
    await button(page, 'start').click();
    await page.waitForFunction(() => games()[0].state.ticks > 0);
  }
  await page.evaluate(() => document.fonts.ready);
  await page.locator('.counter .value').evaluateAll((values) => {
    games()[0].shouldUpdate = () => false;
    const last = values[0].closest('.live') ? '1.234.567' : '12.345';
    values.forEach(
      (value, at) => (value.lastChild.data = at === values.length - 1 ? last : at ? '99' : '128'),
    );
  });
  return page;
}

async function setFontSize(page, size: number) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: size, fixed: size } });
  await expect.poll(() => fontSizeOf(page, '.frame')).toBe(size);
}

const fontSizeOf = (page, selector: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((part) => parseFloat(getComputedStyle(part).fontSize));

const collisions = async (page, sizes = SIZES) =>
  (await misfitsAt(page, sizes)).filter((fault) => !fault.includes('the board has'));

it.each(ON_EACH)('%s fits every size, by %s, and in a font of 24 pixels', async (mode, device) => {
  const page = await lateInRun(mode, DEVICES[device]);
  expect(await misfitsAt(page, SIZES)).toEqual([]);
  await setFontSize(page, 24);
  const roomy = SIZES.filter(([, height = Infinity]) => height > 240);
  expect(await collisions(page, roomy)).toEqual([]);
});

it.each(Object.keys(DEVICES))("a daily's heading is whole before its first day, by %s", async (device) => {
  const daily = tag('seed="daily" date="2026-12-25" difficulty="hard" lang="de"');
  const page = await visitAt(daily, '2027-01-13T12:00Z', DEVICES[device]);
  expect(await textOf(page, '.headline .overline')).toBe('2026-12-25 · Schwer');
  expect(await misfitsAt(page, SIZES)).toEqual([]);
});

it('a replay fits every size', async () => {
  const page = await visit(tag('lang="pl"', FIELD), DEVICES.touch);
  await page.evaluate(() => (games()[0].play('RRD'), (games()[0].replay = games()[0].replayCode())));
  await page.waitForSelector('.scrub');
  expect(await misfitsAt(page, SIZES)).toEqual([]);
});

it('is no higher than a window of 240 pixels', async () => {
  const page = await visit(tag('', FIELD), { ...PHONE, viewport: { width: 600, height: 240 } });
  expect((await page.locator('.frame').boundingBox()).height).toBe(240);
});

it('shows a message on a narrow phone on its side', async () => {
  const page = await visit(tag('', FIELD), { ...PHONE, viewport: { width: 440, height: 300 } });
  await focus(page);
  await walk(page, 'U');
  expect(await page.locator('.message').getByText('Blocked by rock.').isVisible()).toBe(true);
});

it.each([
  ['dig', 374, 640, ['hud', 'message', 'pad', 'tools']],
  ['dig', 700, 300, ['pad']],
  ['dodge', 374, 640, ['hud', 'message', 'tools']],
  ['quest', 374, 640, ['hud', 'message', 'pad']],
])(
  '%s at %i by %i gives the board the space of each part that is hidden',
  async (mode, width, height, parts) => {
    const page = await lateInRun(mode, DEVICES.touch);
    await misfitsAt(page, [[width, height]]);
    const area = () => page.locator('.board').evaluate((board) => board.offsetWidth * board.offsetHeight);
    for (const part of parts) {
      const before = await area();
      await page.addStyleTag({ content: `maze-dig-game::part(${part}) { display: none }` });
      expect(await area(), part).toBeGreaterThan(before);
    }
  },
);

describe("the browser's font size", () => {
  it("sets the text's, whatever the page's own is", async () => {
    const page = await visit(`<style>html { font-size: 62.5% }</style>${tag('', FIELD)}`, WINDOW);
    const sizes = async () => [await fontSizeOf(page, '.strip p'), await fontSizeOf(page, '.value')];
    expect(await sizes()).toEqual([16, 24]);
    await setFontSize(page, 24);
    expect(await sizes()).toEqual([24, 36]);
  });

  it('does so as a minimum too, at which nothing collides', async () => {
    const browser = await launchBrowser('--blink-settings=minimumFontSize=24');
    onTestFinished(() => browser.close());
    const context = await browser.newContext(DEVICES.touch);
    const page = await lateInRun('classic', { beside: await context.newPage() });
    expect(await fontSizeOf(page, '.counter .value')).toBe(36);
    expect(await collisions(page)).toEqual([]);
  });

  it('leaves the result and every page readable', async () => {
    const sizes = WIDTHS.flatMap((width): Size[] => [[width], [width, 304]]);
    const page = await visitAt(`<div lang="de">${EASY}</div>`, '2027-01-13T12:00Z', WINDOW);
    await setFontSize(page, 24);
    await winToday(page);
    await page.waitForSelector('.week');
    expect(await collisions(page, sizes)).toEqual([]);
    await figures(page);
    expect(await collisions(page, sizes)).toEqual([]);
    for (const [command, content] of [
      ['help', '.legend'],
      ['scores', 'table'],
      ['share', 'textarea'],
    ]) {
      await button(page, 'close').click();
      await choose(page, command);
      await page.waitForSelector(content);
      expect(await collisions(page, sizes), command).toEqual([]);
    }
  });
});
