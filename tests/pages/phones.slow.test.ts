// Phones on their side, and what Safari is known to do, by simulated events.
import { describe, expect, it } from 'vitest';
import { iframeSnippet } from '../../src/embed/snippets.ts';
import { MODES } from '../../src/games/registry.ts';
import { decodeRecording } from '../../src/replay/code.ts';
import { fingerOn } from './support/finger.ts';
import { connectGamepad } from './support/gamepad.ts';
import { choose } from './support/levels.ts';
import * as site from './support/site.ts';
import {
  button,
  FIELD,
  focus,
  movesOf,
  newTab,
  PHONE,
  publish,
  ready,
  stateOf,
  tag,
  visit,
  walk,
} from './support/site.ts';

const SIDEWAYS = { ...PHONE, viewport: { width: 568, height: 320 } };
const TALL = '<div style="height: 2000px"></div>';
const phaseOf = async (page) => (await stateOf(page)).phase;

async function begin(page) {
  await page.locator('.card [data-command=start]').tap();
  await expect.poll(() => phaseOf(page)).toBe('running');
}

it.each(MODES)(
  'on its side, %s has half the height at any width, its buttons within it, and a way to scroll on',
  async (mode) => {
    const page = await visit(`<h1>Post</h1>${tag(`mode="${mode}" seed="42"`)}${TALL}`, SIDEWAYS);
    await page.evaluate(() => games()[0].scrollIntoView());
    if (await phaseOf(page)) await begin(page);
    else await focus(page);
    for (const width of [280, 380, 459, 460, 552, 560]) {
      const found = await page.evaluate((width) => {
        const [game] = games();
        game.style.width = `${width}px`;
        const frame = game.getBoundingClientRect();
        const parts = [...game.shadowRoot.querySelectorAll('.layout button, .stick')].map((part) =>
          part.getBoundingClientRect(),
        );
        const outside = parts.filter(
          ({ width, right, bottom }) => width && (right > frame.right + 1 || bottom > frame.bottom + 1),
        );
        return {
          width,
          tall: game.shadowRoot.querySelector('.board').offsetHeight >= 160,
          fits: frame.height <= 320,
          outside: outside.length,
        };
      }, width);
      expect(found).toEqual({ width, tall: true, fits: true, outside: 0 });
    }
    const before = await page.evaluate(() => scrollY);
    await (await fingerOn(page)).swipe(page.locator('.counter').first(), 0, -100);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(before);
  },
);

describe('in real time', () => {
  it.each([
    ['hold', async (page) => (await phaseOf(page)) === 'paused'],
    ['menu', (page) => page.isVisible('.page')],
  ])('%s works while a thumb is on the stick', async (command, worked) => {
    const page = await visit(tag('mode="quest" seed="42"'), PHONE);
    await begin(page);
    await page.waitForTimeout(500);
    await (await fingerOn(page)).tapBeside(page.locator('[data-stick=move]'), button(page, command));
    await expect.poll(() => worked(page)).toBe(true);
  });

  it('turning the phone pauses, and Resume brings picture and sticks into view', async () => {
    const page = await visit(
      `<div style="height: 120px"></div>${tag('mode="quest" seed="42"')}${TALL}`,
      PHONE,
    );
    await begin(page);
    await page.setViewportSize({ width: 760, height: 390 });
    await expect.poll(() => phaseOf(page)).toBe('paused');
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator('.tools [data-command=resume]').dispatchEvent('click');
    await expect.poll(() => phaseOf(page)).toBe('running');
    const { y, height } = await page.locator('[data-stick=move]').boundingBox();
    expect(y + height).toBeLessThanOrEqual(390);
  });

  it('Resume resumes in the documented iframe, when that has to be scrolled to', async () => {
    const page = await newTab(PHONE);
    const iframe = iframeSnippet({
      folder: `${site.elsewhere.origin}/`,
      attributes: { mode: 'quest', seed: '42' },
    });
    await page.goto(publish(iframe + TALL));
    const game = page.frames()[1];
    await ready(game);
    await begin(game);
    await page.evaluate(() => scrollTo(0, 340));
    await expect.poll(() => phaseOf(game)).toBe('paused');
    const { x, y } = await game.locator('.tools [data-command=resume]').boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect.poll(() => phaseOf(game)).toBe('running');
    expect(await page.evaluate(() => scrollY)).toBeLessThan(20);
  });

  it('a trigger that rests at -1 on a gamepad of another mapping attacks nothing', async () => {
    const page = await visit(tag('mode="quest" seed="42"'), { before: connectGamepad });
    await page.evaluate(() => void Object.assign(pad, { mapping: '' }));
    await button(page, 'start').click();
    await page.evaluate(() => (pad.axes[2] = -1));
    await expect.poll(async () => (await stateOf(page)).ticks).toBeGreaterThan(30);
    const { levels } = await decodeRecording(await page.evaluate(() => games()[0].replayCode()));
    expect(levels[0].moves).not.toMatch(/[a-z]/);
  });
});

describe('as Safari may', () => {
  it.each([
    ['coming back', () => document.dispatchEvent(new Event('visibilitychange'))],
    ['a page from the cache', () => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))],
    ['a lost context', () => probe.gl.at(-1).getExtension('WEBGL_lose_context').loseContext()],
  ])('with its canvases and images dropped, all is drawn again after %s', async (_, event) => {
    const before = () => {
      const decode = createImageBitmap;
      window.bitmaps = [];
      window.createImageBitmap = async (...given) => bitmaps[bitmaps.push(await decode(...given)) - 1];
    };
    const page = await visit(tag('', FIELD), { before, reducedMotion: 'reduce' });
    const colours = () =>
      page.evaluate(() =>
        [...games()[0].shadowRoot.querySelectorAll('canvas')].map(
          (canvas) =>
            canvas.width > 0 &&
            new Set(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data).size > 5,
        ),
      );
    await site.steadyPicture(page);
    await page.evaluate(() => {
      for (const bitmap of bitmaps) bitmap.close();
      for (const canvas of games()[0].shadowRoot.querySelectorAll('canvas')) canvas.getContext('2d').reset();
    });
    expect(await colours()).toEqual([false, false]);
    await page.evaluate(event);
    await expect.poll(colours).toEqual([true, true]);
  });

  it.each([
    ['stays interrupted', { state: 'interrupted' }],
    ['runs with a stopped clock', { state: 'running', currentTime: 7 }],
  ])('an audio context that %s is replaced at the next gesture', async (_, stuck) => {
    const page = await visit(tag('', FIELD));
    await focus(page);
    await walk(page, 'R');
    await page.evaluate((stuck) => {
      for (const [name, value] of Object.entries(stuck))
        Object.defineProperty(probe.audio[0], name, { value });
      document.dispatchEvent(new Event('visibilitychange'));
    }, stuck);
    await page.waitForTimeout(400);
    await walk(page, 'R');
    await expect.poll(() => page.evaluate(() => probe.audio[1]?.state)).toBe('running');
    await page.waitForTimeout(400);
    await walk(page, 'R');
    expect(await page.evaluate(() => probe.audio.length)).toBe(2);
  });

  it("an iPad fills the window, since a swipe would leave the browser's full screen", async () => {
    const before = () => Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
    const page = await visit(tag('', FIELD), {
      ...PHONE,
      before,
      userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15',
    });
    await choose(page, 'fullscreen');
    await page.waitForSelector('.frame:popover-open');
    expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
  });

  it('a quick second tap zooms nothing, and counts once', async () => {
    const before = () => addEventListener('touchend', (event) => (window.lastEnd = event), true);
    const page = await visit(tag('', FIELD), { ...PHONE, before });
    await focus(page);
    const { x, y } = await button(page, 'R').boundingBox();
    await Promise.all([page.touchscreen.tap(x + 20, y + 20), page.touchscreen.tap(x + 20, y + 20)]);
    expect([await movesOf(page), await page.evaluate(() => lastEnd.defaultPrevented)]).toEqual([2, true]);
  });

  it('Tab can reach every button, since each has an index', async () => {
    const page = await visit(tag('seed="42"'));
    await choose(page, 'levels');
    await page.waitForSelector('.worlds');
    expect(await page.locator('button:not([tabindex])').count()).toBe(0);
  });
});
