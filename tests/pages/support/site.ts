import { expect } from 'vitest';
import { serveFolder } from '../../../scripts/static-server.ts';
import { browser, uncaught } from './browser.ts';
import { installProbes } from './probes.ts';

export const SCRIPT = '<script src="maze-dig-game.js"></script>';
export const LOADER = '<script src="maze-dig-game-loader.js"></script>';
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
/** Room to walk, with nothing that moves. */
export const FIELD = ['@........', '.........', '.........', '......*.X'].join('\n');

export const site = await serveFolder('dist');
/** A second origin. */
export const elsewhere = await serveFolder('dist');

let pageCount = 0;

export const tag = (attributes = '', level?: string) =>
  `<maze-dig-game ${attributes}>${level ? `<script type="text/plain">${level}</script>` : ''}</maze-dig-game>`;

/** No charset is declared, as on many an old page. */
export const documentOf = (body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title><body>${body}`;

export const publish = (body, headers?) => site.put(`page-${++pageCount}.html`, documentOf(body), headers);

/**
 * A tab in a browser profile of its own, or in that of the page `beside`. Any uncaught error fails the test.
 * With `fakeClock`, time passes as usual, and `page.clock.runFor` makes more of it pass at once.
 */
export async function newTab({ before = undefined, beside = undefined, fakeClock = false, ...options } = {}) {
  const context =
    beside?.context() ?? (await browser.newContext({ viewport: { width: 760, height: 700 }, ...options }));
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => uncaught.push(error.stack));
  // The clock comes first, or it would replace the probes that count timers and frames.
  if (fakeClock) await page.clock.install();
  await page.addInitScript(installProbes);
  if (before) await page.addInitScript(before);
  return page;
}

/** Opens a page with the script and this body, and waits for its games. */
export async function visit(body, { headers = undefined, ...options } = {}) {
  const page = await newTab(options);
  await page.goto(publish(SCRIPT + body, headers));
  await ready(page);
  return page;
}

/** Waits for `ready` alone, which under the loader comes before the shell. */
export async function firstBoard(page) {
  await page.waitForSelector('maze-dig-game .frame', { state: 'attached' });
  await page.evaluate(() => Promise.all(games().map((game) => game.ready)));
}

/** Waits until the games are whole. Under the loader, an export resolves once the shell has taken over. */
export async function ready(page) {
  await firstBoard(page);
  await page.evaluate(async () => {
    if (!document.querySelector('script[src*="maze-dig-game-loader"]')) return;
    await Promise.all(games().map((game) => game.exportRecords().then(() => game.ready)));
  });
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** From now on, time passes only by `page.clock.runFor`. The clock needs a moment that is surely still ahead. */
export const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);

/** Waits for what the browser does frame by frame, such as scrolling, which a fake clock cannot hurry. */
export const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** Waits until WebGL has taken over, which redraws the board. */
export const webglStarted = (page) => page.waitForFunction(() => probe.copies > 0);

/** The board's picture once WebGL has taken over, its sprites are decoded, and nothing changes. */
export async function steadyPicture(page) {
  await webglStarted(page);
  await page.evaluate(() => probe.decoded);
  for (let last; ;) {
    await frames(page, 12);
    const picture = await page.evaluate(() => pictureOf(games()[0]));
    if (picture === last) return picture;
    last = picture;
  }
}

export const stateOf = (page, index = 0) => page.evaluate((index) => games()[index].state, index);
/** The part of the element's state that a replay code carries. The rest is the player's record. */
export const recordedIn = (state) =>
  Object.fromEntries(Object.entries(state).filter(([key]) => !['stars', 'progress', 'daily'].includes(key)));
export const movesOf = async (page, index = 0) => (await stateOf(page, index)).moves;

/** A write to localStorage reaches other tabs a moment later. No player changes tabs that fast, but a test does. */
async function tabsAgree(page) {
  const tabs = page.context?.().pages() ?? [];
  const storedIn = (tab) =>
    tab.evaluate(() => JSON.stringify(Object.entries(localStorage).sort())).catch(() => undefined);
  const alike = tabs.filter(
    (tab) => tab !== page && new URL(tab.url()).origin === new URL(page.url()).origin,
  );
  for (const tab of alike)
    await expect.poll(async () => (await storedIn(tab)) === (await storedIn(page))).toBe(true);
}

export async function play(page, moves, index = 0) {
  await tabsAgree(page);
  await page.evaluate(([moves, index]) => games()[index].play(moves), [moves, index]);
}
export const focus = (page, index = 0) => page.evaluate((index) => games()[index].focus(), index);
export const button = (page, command) => page.locator(`[data-command="${command}"]:not([inert] *)`).first();
export const textOf = async (page, selector) =>
  (await page.locator(selector).first().textContent()).replace(/\s+/g, ' ').trim();

/** Opens the page of high scores. */
export async function scoreRows(page) {
  await button(page, 'menu').click();
  await button(page, 'scores').click();
  await page.waitForSelector('.page input');
  return (await page.locator('tr:has(td)').allInnerTexts()).map((row) => row.replace(/\s+/g, ' '));
}

const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

export async function walk(page, moves) {
  for (const move of moves) await page.keyboard.press(ARROWS[move]);
}

/** Checks that a game shows a picture of many colours, and that a key moves its player. */
export async function expectPlayable(page, frame = page) {
  await ready(frame);
  await expect.poll(() => frame.evaluate(() => coloursIn(games()[0]))).toBeGreaterThan(20);
  await frame
    .locator('.hud')
    .first()
    .click({ position: { x: 4, y: 4 } });
  await walk(page, 'RDLU');
  expect(await movesOf(frame)).toBeGreaterThan(0);
}

/** For `before`: the browser has no WebGL. */
export const withoutWebgl = () => {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === '2d' ? getContext.call(this, kind, options) : null;
  };
};
