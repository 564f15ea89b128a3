import { describe, expect, it } from 'vitest';
import { fingerOn } from './support/finger.ts';
import * as site from './support/site.ts';
import { button, FIELD, focus, movesOf, PHONE, tag, visit, walk } from './support/site.ts';

const TALL = '<div style="height: 3000px"></div>';
const scrollOf = (page) => page.evaluate(() => scrollY);
const activeId = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.localName);

describe("the page stays the page's", () => {
  it('loading moves neither focus nor scroll, restyles nothing, and adds no global', async () => {
    const page = await site.newTab();
    await page.goto(site.publish(`<input id="box"><p>Text</p>${TALL}${tag('seed="42"')}`));
    await page.focus('#box');
    await page.evaluate(() => scrollTo(0, 10));
    const look = () =>
      page.evaluate(() => ({
        globals: Object.getOwnPropertyNames(window).filter((name) => !name.startsWith('__playwright')),
        event: String(Event),
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        attributes: [document.documentElement, document.body].map((node) => node.getAttributeNames()),
        text: ['font', 'color', 'margin'].map((name) => getComputedStyle(document.querySelector('p'))[name]),
        focus: document.activeElement.id,
        scrollY,
      }));
    const before = await look();
    await page.addScriptTag({ url: 'maze-dig-game.js' });
    await site.ready(page);
    expect(await look()).toEqual(before);
  });

  it('keys count only with the focus, and then do not scroll', async () => {
    const page = await visit(`${tag('', FIELD)}<textarea></textarea>${TALL}`);
    await page.locator('textarea').pressSequentially('wasd rz?');
    await walk(page, 'LR');
    expect([await page.inputValue('textarea'), await movesOf(page)]).toEqual(['wasd rz?', 0]);

    await page.locator('.board').click();
    const scrolled = await scrollOf(page);
    await walk(page, 'DDDDD');
    await page.keyboard.press('Space');
    await site.frames(page, 18);
    expect([await movesOf(page), await scrollOf(page)]).toEqual([3, scrolled]);
  });

  it('keys in an iframe do not scroll the page round it', async () => {
    const inner = site.publish(site.SCRIPT + tag('', FIELD));
    const page = await site.newTab();
    await page.goto(site.publish(`<iframe src="${inner}" width="600" height="600"></iframe>${TALL}`));
    await site.expectPlayable(page, page.frames()[1]);
    await walk(page, 'DDDDD');
    await page.keyboard.press('Space');
    await site.frames(page, 18);
    expect(await scrollOf(page)).toBe(0);
  });

  it('Tab and Shift+Tab get in and out, with a dialog open too', async () => {
    const page = await visit(`<input id="before">${tag('', FIELD)}<input id="after">`);
    const tabUntil = async (key, id) => {
      for (let presses = 0; presses < 15 && (await activeId(page)) !== id; presses++)
        await page.keyboard.press(key);
      expect(await activeId(page)).toBe(id);
    };
    await page.focus('#before');
    await page.keyboard.press('Tab');
    await walk(page, 'R');
    expect(await movesOf(page)).toBe(1);
    await tabUntil('Tab', 'after');
    await tabUntil('Shift+Tab', 'before');
    await button(page, 'help').click();
    await tabUntil('Tab', 'after');
    await tabUntil('Shift+Tab', 'before');
  });

  it('shortcuts and function keys pass through, but for Ctrl+Z', async () => {
    const page = await visit(tag('', FIELD));
    await focus(page);
    await walk(page, 'RR');
    await page.evaluate(() => {
      window.passed = [];
      addEventListener('keydown', (event) => event.defaultPrevented || passed.push(event.key));
    });
    for (const key of [
      'Control+d',
      'Alt+ArrowDown',
      'Meta+s',
      'Control+h',
      'F2',
      'F8',
      'Escape',
      'Control+z',
    ]) {
      await page.keyboard.press(key);
    }
    const passed = await page.evaluate(() =>
      passed.filter((key) => !['Control', 'Alt', 'Meta'].includes(key)),
    );
    expect([passed, await movesOf(page)]).toEqual([['d', 'ArrowDown', 's', 'h', 'F2', 'F8', 'Escape'], 1]);
  });

  it('a swipe scrolls until the widget is tapped, is one move after, and scrolls again after a tap outside', async () => {
    const page = await visit(
      `<div style="height: 90px"></div>${tag('', FIELD)}<p id="text">Text</p>${TALL}`,
      PHONE,
    );
    const finger = await fingerOn(page);
    const board = page.locator('.board');
    await finger.swipe(board, 0, -100);
    const scrolled = await scrollOf(page);
    expect([scrolled > 50, await movesOf(page)]).toEqual([true, 0]);

    await board.tap();
    expect(await movesOf(page)).toBe(0);
    await finger.swipe(board, 0, 120);
    await finger.swipe(board, 120, 10);
    expect([(await site.stateOf(page)).rows[1], await scrollOf(page)]).toEqual(['.@.......', scrolled]);

    await page.locator('#text').tap();
    await finger.swipe(board, 0, -100);
    expect([(await scrollOf(page)) > scrolled + 50, await movesOf(page)]).toEqual([true, 2]);
  });

  it('the first tap brings a widget that is cut off into view, and no later one scrolls', async () => {
    const page = await visit(`<div style="height: 500px"></div>${tag('', FIELD)}${TALL}`, PHONE);
    const bottom = () => page.evaluate(() => Math.round(games()[0].getBoundingClientRect().bottom));
    await page.touchscreen.tap(200, 600);
    await expect.poll(bottom).toBe(PHONE.viewport.height);
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(200, 700);
    await expect.poll(() => movesOf(page)).toBeGreaterThan(0);
    expect(await scrollOf(page)).toBe(0);
  });

  it.each([
    ['a mouse', {}],
    ['a finger', { hasTouch: true }],
  ])('with %s it fits any container from 280 pixels, and follows resizes', async (_, options) => {
    const page = await visit(
      `<div style="display: flex">${tag('difficulty="hard" seed="1"')}</div>`,
      options,
    );
    for (const width of [280, 333, 421, 600, 681, 740]) {
      const measure = () =>
        page.evaluate((width) => {
          const [game] = games();
          game.parentElement.style.width = `${width}px`;
          const box = game.getBoundingClientRect();
          const boxOf = (node) => node.getBoundingClientRect();
          const parts = [...game.shadowRoot.querySelectorAll('button, .value')]
            .map(boxOf)
            .filter((part) => part.width);
          const canvas = boxOf(game.shadowRoot.querySelector('.board canvas'));
          const overlap = (a, b) =>
            a !== b &&
            a.left < b.right - 1 &&
            b.left < a.right - 1 &&
            a.top < b.bottom - 1 &&
            b.top < a.bottom - 1;
          return {
            width: box.width,
            outside: parts.filter(
              (part) => part.left < box.left || part.right > box.right || part.bottom > box.bottom,
            ).length,
            overlapping: parts.filter((part) => parts.some((other) => overlap(part, other))).length,
            filled: canvas.width >= width - 0.1 && canvas.width < width + 4,
          };
        }, width);
      await expect.poll(measure).toEqual({ width, outside: 0, overlapping: 0, filled: true });
    }
  });

  it('takes the height that the page gives it, whatever else the page styles', async () => {
    const style = '<style>body { font: italic 40px/3 serif; letter-spacing: 9px; direction: rtl }</style>';
    const page = await visit(style + tag('style="height: 400px"', FIELD));
    const tools = await page.locator('.tools').boundingBox();
    expect(tools.y + tools.height).toBe(408);
    expect(
      await page
        .locator('.value')
        .first()
        .evaluate((node) => getComputedStyle(node).letterSpacing),
    ).toBe('normal');
  });

  it('survives starting under display: none', async () => {
    const page = await visit(`<div hidden>${tag('seed="42"')}</div>`);
    await page.evaluate(() => (document.querySelector('div').hidden = false));
    await site.expectPlayable(page);
  });

  it.each([
    ['desktop', {}],
    ['phone', PHONE],
  ])('causes no layout shift on a %s, from loading to the next level', async (_, options) => {
    const src = site.site.put('late.txt', (response) =>
      setTimeout(() => response.end('@*X\n---\n' + FIELD), 400),
    );
    const before = () => {
      window.shifts = [];
      new PerformanceObserver((list) => shifts.push(...list.getEntries().map(({ value }) => value))).observe({
        type: 'layout-shift',
        buffered: true,
      });
    };
    const page = await visit(`${tag(`src="${src}"`)}<p>After</p>`, { ...options, before });
    await site.play(page, 'RR');
    await site.ready(page);
    await site.frames(page, 30);
    expect(await page.evaluate(() => shifts)).toEqual([]);
  });

  /** Scrolls, and waits until the browser has told observers what is in view. */
  const scrollAndNotice = (page, top) =>
    page.evaluate(async (top) => {
      scrollTo(0, top);
      await new Promise((resolve) => new IntersectionObserver(resolve).observe(games()[0]));
    }, top);

  const activityOf = async (page) => {
    const count = () => page.evaluate(() => probe.frames + probe.timersSet);
    const before = await count();
    await page.clock.runFor(1000);
    return (await count()) - before + (await page.evaluate(() => probe.timers.size));
  };

  it('animates while idle, and ten seconds after the last input requests no frames and runs no timers', async () => {
    const page = await visit(tag('', FIELD), { fakeClock: true });
    await focus(page);
    // The first move brings the worlds' art, and the picture holds still while that is decoded.
    await Promise.all([walk(page, 'R'), site.webglStarted(page)]);
    await site.frames(page, 12);
    await page.evaluate(() => probe.decoded);
    await site.stopClock(page);
    await walk(page, 'R');
    await page.clock.runFor(1000);
    expect(await activityOf(page)).toBeGreaterThan(0);
    await page.clock.runFor(8500);
    expect(await activityOf(page)).toBe(0);
  });

  it('rests at once off-screen, and shows the right picture on return', async () => {
    // On `auto`, a busy machine could take the light from one of the two.
    const lit = tag('effects="on"', FIELD) + TALL;
    const page = await visit(lit, { fakeClock: true });
    const picture = () => page.evaluate(() => pictureOf(games()[0]));
    await expect.poll(() => page.evaluate(() => coloursIn(games()[0]))).toBeGreaterThan(20);
    await site.webglStarted(page);
    await scrollAndNotice(page, 2000);
    await page.clock.runFor(500);
    const before = await picture();
    await site.play(page, 'RRD');
    expect(await activityOf(page)).toBe(0);
    expect(await picture()).not.toBe(before);

    await scrollAndNotice(page, 0);
    expect(await activityOf(page)).toBeGreaterThan(0);
    // Once both have come to rest, it looks like a game that made the same moves in full view.
    const watched = await visit(lit, { fakeClock: true });
    await site.webglStarted(watched);
    await site.play(watched, 'RRD');
    for (const tab of [page, watched]) await tab.clock.runFor(11_000);
    expect(await picture()).toBe(await watched.evaluate(() => pictureOf(games()[0])));
  });

  it('rests at once when the visitor prefers reduced motion', async () => {
    const page = await visit(tag('seed="42"'), { reducedMotion: 'reduce', fakeClock: true });
    await expect.poll(() => page.evaluate(() => coloursIn(games()[0]))).toBeGreaterThan(20);
    await site.webglStarted(page);
    await page.clock.runFor(500);
    expect(await activityOf(page)).toBe(0);
  });
});
