import { describe, expect, it } from 'vitest';
import { connectGamepad, push } from './support/gamepad.ts';
import { button, FIELD, focus, movesOf, newTab, PHONE, play, publish, ready } from './support/site.ts';
import { frames, SCRIPT, stateOf, tag, textOf, visit, walk } from './support/site.ts';

const WIDE = ['@' + '.'.repeat(19), ...Array(11).fill('.'.repeat(20)), '.'.repeat(17) + '*.X'].join('\n');
/** The first step to the right is onto a bomb. */
const MINED = WIDE.replace('@.', '@!');
const PACK = `@*X\n---\n${WIDE}`;
const DODGE = tag('mode="dodge" seed="212"');
const QUEST = tag('mode="quest" seed="1"');
const TALL = '<div style="height: 3000px"></div>';
const CALM = { reducedMotion: 'reduce' };
const DEVICES = [
  ['mouse', CALM],
  ['finger', { ...CALM, ...PHONE }],
];

const until = (page, test) => page.waitForFunction(`(${test})(games()[0].state)`);
const phaseOf = async (page) => (await stateOf(page)).phase;
const changesOf = (page) => page.evaluate(() => events.filter(({ name }) => name === 'move').length);
const inCard = (page, command) => page.locator(`.card [data-command="${command}"]`);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real input that is stamped with the time of the first, so that it is one quick run however slow the machine. */
async function quickly(page, device = 'mouse') {
  const session = await page.context().newCDPSession(page);
  let timestamp;
  let clickCount = 1;
  const send = (method, event) =>
    session.send(`Input.${method}`, { ...event, timestamp: (timestamp ??= Date.now() / 1000) });
  const point = (type, touch, at) =>
    device === 'mouse'
      ? send('dispatchMouseEvent', { type, ...at, button: 'left', clickCount })
      : send('dispatchTouchEvent', { type: touch, touchPoints: touch === 'touchStart' ? [at] : [] });
  const down = (at) => point('mousePressed', 'touchStart', at);
  const up = (at) => point('mouseReleased', 'touchEnd', at);
  return {
    down,
    up,
    async tap(at, times = 1) {
      for (clickCount = 1; clickCount <= times; clickCount++) {
        await down(at);
        await up(at);
        await frames(page, 2);
      }
      clickCount = 1;
    },
    async space() {
      for (const type of ['keyDown', 'keyUp'])
        await send('dispatchKeyEvent', {
          type,
          key: ' ',
          code: 'Space',
          text: ' ',
          windowsVirtualKeyCode: 32,
        });
    },
  };
}

/** A card that covers a phone's pad takes no taps in its first moments. */
async function placeOnCard(page, command) {
  await inCard(page, command).click({ trial: true });
  return middleOf(inCard(page, command));
}

describe.each(DEVICES)('a double tap by %s', (device, options) => {
  const double = async (page, locator) => (await quickly(page, device)).tap(await middleOf(locator), 2);

  it('does not answer the question that it brings up, wherever on New game it lands', async () => {
    const page = await visit(tag('', PACK), options);
    await play(page, 'RR');
    await ready(page);
    await button(page, 'menu').click();
    const { x, y, width, height } = await button(page, 'give-up').boundingBox();
    await page.keyboard.press('Escape');
    for (const across of [0.1, 0.5, 0.9]) {
      await button(page, 'menu').press('Enter');
      await (await quickly(page, device)).tap({ x: x + width * across, y: y + height / 2 }, 2);
      expect([await textOf(page, '.card .title'), (await stateOf(page)).level]).toEqual([
        'Give up this run?',
        2,
      ]);
      await inCard(page, 'close').press('Enter');
      // Makes the next tap a new press, and no third of these.
      await page.locator('.hud').click({ position: { x: 4, y: 4 } });
    }
  });

  it('does not walk across the board that it uncovers', async () => {
    const page = await visit(tag('', MINED), options);
    await focus(page);
    await play(page, 'R');
    await (await quickly(page, device)).tap(await placeOnCard(page, 'undo'), 2);
    expect(await stateOf(page)).toMatchObject({ status: 'playing', moves: 0 });
  });

  it('does not close the menu that it opens', async () => {
    const page = await visit(tag('mode="slide" seed="1"'), options);
    await double(page, button(page, 'menu'));
    expect(await page.locator('.page').count()).toBe(1);
  });

  it('does not resume the game that it pauses', async () => {
    const page = await visit(QUEST, options);
    await button(page, 'start').press('Enter');
    await double(page, button(page, 'hold'));
    expect(await phaseOf(page)).toBe('paused');
  });

  it('does not press what takes the place of a button in the same dialog', async () => {
    const page = await visit(tag('mode="classic"'), options);
    await button(page, 'menu').press('Enter');
    await button(page, 'levels').press('Enter');
    await page.locator('.content').evaluate((content) => {
      const swapped = Object.assign(document.createElement('button'), { textContent: 'Ask' });
      window.presses = 0;
      swapped.onclick = () => (swapped.textContent = `Answer ${++window.presses}`);
      content.prepend(swapped);
    });
    await double(page, page.getByRole('button', { name: 'Ask' }));
    expect(await page.evaluate(() => window.presses)).toBe(1);
  });

  it('does not walk on the level that comes up between its halves', async () => {
    const page = await visit(tag('', PACK), options);
    await focus(page);
    await play(page, 'RR');
    const [hand, place] = [await quickly(page, device), await middleOf(page.locator('.board'))];
    await hand.tap(place);
    await ready(page);
    await hand.tap(place);
    expect(await stateOf(page)).toMatchObject({ level: 2, moves: 0 });
  });

  it('is two steps on Undo, also from a death', async () => {
    const page = await visit(tag('', MINED), { ...options, viewport: { width: 760, height: 900 } });
    await focus(page);
    await play(page, 'DUDUR');
    await inCard(page, 'undo').waitFor();
    await double(page, page.locator('.tools [data-command=undo]'));
    expect(await movesOf(page)).toBe(3);
  });
});

it('takes single clicks of a mouse on Menu and Close as fast as they come', async () => {
  const page = await visit(tag('', FIELD));
  for (const command of ['menu', 'close', 'menu', 'help', 'close']) await button(page, command).click();
  expect(await page.locator('.page').count()).toBe(0);
});

describe('a thumb', () => {
  const options = { ...CALM, ...PHONE };

  it('that keeps tapping the pad does not hit the card that covers it, until it has rested', async () => {
    const page = await visit(tag('', MINED), options);
    await focus(page);
    const arrows = await Promise.all(['R', 'U', 'D', 'L'].map((arrow) => middleOf(button(page, arrow))));
    const thumb = await quickly(page, 'finger');
    await thumb.tap(arrows[0]);
    const place = await placeOnCard(page, 'restart');
    for (const arrow of arrows.toReversed()) await thumb.tap(arrow, 2);
    expect([await changesOf(page), await page.locator('.page').count()]).toEqual([1, 0]);
    // Touches carry the browser's own time, which a fake clock would leave behind.
    await page.waitForTimeout(500);
    await page.touchscreen.tap(place.x, place.y);
    await until(page, ({ status }) => status === 'playing');
  });

  it('that keeps tapping the board does not hit the card that comes up on it', async () => {
    const page = await visit(tag('', MINED), { ...CALM, hasTouch: true });
    await focus(page);
    await play(page, 'R');
    const place = await placeOnCard(page, 'restart');
    await page.keyboard.press('z');
    const thumb = await quickly(page, 'finger');
    await thumb.tap(place);
    await page.evaluate(() => (games()[0].restart(), games()[0].play('R')));
    await placeOnCard(page, 'restart');
    await thumb.tap(place, 5);
    expect((await stateOf(page)).status).toBe('dead');
  });

  it("that keeps tapping classic's clock does not answer the card, and loses no tap before", async () => {
    const page = await visit(tag('mode="classic" move-limit="2"'), options);
    await focus(page);
    const [thumb, place] = [await quickly(page, 'finger'), await middleOf(button(page, 'action'))];
    await thumb.tap(place, 3);
    await placeOnCard(page, 'undo');
    await thumb.tap(place, 2);
    expect([await changesOf(page), await page.locator('.page').count()]).toEqual([3, 0]);
  });

  it('that went down on one level does not tap the next', async () => {
    const page = await visit(tag('', PACK), options);
    await focus(page);
    const [thumb, place] = [await quickly(page, 'finger'), await middleOf(page.locator('.board'))];
    await thumb.down(place);
    await play(page, 'RR');
    await ready(page);
    await thumb.up(place);
    expect(await stateOf(page)).toMatchObject({ level: 2, moves: 0 });
  });
});

describe('a key or a gamepad', () => {
  it.each([
    ['key', (page) => page.keyboard.down('ArrowRight')],
    ['stick', (page) => page.evaluate(() => (pad.axes[0] = 1))],
  ])('makes no move on the next level with a %s that is held through the exit', async (_, hold) => {
    const page = await visit(tag('', PACK), { before: connectGamepad });
    await focus(page);
    await hold(page);
    await until(page, ({ level }) => level === 2);
    await frames(page, 30);
    expect(await movesOf(page)).toBe(0);
    await walk(page, 'DD');
    expect(await movesOf(page)).toBe(2);
  });

  it("starts no game of dodge as Enter is let go on Close or Quit, but does from the name's field", async () => {
    const page = await visit(DODGE);
    await button(page, 'help').click();
    await button(page, 'close').press('Enter');
    expect(await phaseOf(page)).toBe('title');
    await page.keyboard.press('Enter');
    expect(await phaseOf(page)).toBe('running');
    await button(page, 'quit').press('Enter');
    expect(await phaseOf(page)).toBe('title');
  });

  it('presses one button with a held Enter, and types nothing into a field that comes up', async () => {
    const page = await visit(DODGE);
    await play(page, 'R200');
    await button(page, 'menu').focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect([await textOf(page, '.page .title'), await phaseOf(page)]).toEqual(['Options', 'paused']);

    await page.keyboard.down('x');
    await page.evaluate(() => (games()[0].seed = '1'));
    await ready(page);
    await page.keyboard.down('x');
    expect(await page.getByLabel('Your name').inputValue()).toBe('');
  });

  it('does not answer the death card with a run of waits by Space', async () => {
    const page = await visit(tag('mode="classic" move-limit="2" assist="off"'), CALM);
    await focus(page);
    const hand = await quickly(page);
    for (let wait = 0; wait < 3; wait++) await hand.space();
    await page.locator('.card button').first().waitFor();
    await hand.space();
    expect(await stateOf(page)).toMatchObject({ status: 'dead', moves: 2 });
  });

  it("does not answer the death card with a run of waits by the gamepad's A", async () => {
    const page = await visit(tag('mode="classic" move-limit="2" assist="off"'), {
      ...CALM,
      before: connectGamepad,
    });
    await focus(page);
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    for (let wait = 0; wait < 8; wait++) await push(page, 0);
    expect(await page.evaluate(() => events.filter(({ name }) => name === 'ready').length)).toBe(1);
    expect(await stateOf(page)).toMatchObject({ status: 'dead', moves: 2 });
  });

  it('goes on undoing while Z is held from a death', async () => {
    const page = await visit(tag('', MINED), CALM);
    await focus(page);
    await play(page, 'DUDUR');
    await inCard(page, 'undo').waitFor();
    await page.keyboard.down('z');
    await expect.poll(() => movesOf(page), { timeout: 5000 }).toBe(0);
  });
});

it.each([
  ['dodge', DODGE, '.72 U60'],
  ['quest', QUEST, 'R60 L60'],
])('%s asks before it drops a way made with no score', async (_, game, inputs) => {
  const page = await visit(game);
  await play(page, inputs);
  for (const command of ['reset', 'quit', 'costly-option:']) {
    await button(page, 'menu').press('Enter');
    await page.locator(`.page [data-command^="${command}"]`).press('Enter');
    expect(await textOf(page, '.card')).toMatch(/Give up this run\?.*You go back to the start\./);
  }
  expect(await stateOf(page)).toMatchObject({ score: 0, phase: 'paused' });
});

describe('out of view', () => {
  /** Scrolls so that this many pixels of the board show at the top. */
  async function leave(page, frame, pixels) {
    const { y, height } = await frame.locator('.board').boundingBox();
    await page.evaluate((by) => scrollBy(0, by), y + height - pixels);
    await frames(page, 4);
  }

  async function expectScrolledBy(page, key) {
    const before = await page.evaluate(() => {
      window.scrolled = new Promise((resolve) => addEventListener('scrollend', resolve, { once: true }));
      return scrollY;
    });
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => scrollY), { timeout: 5000 }).toBeGreaterThan(before);
    await page.evaluate(() => window.scrolled.then(() => undefined));
  }

  it.each([
    ['nothing', -600],
    ['only the toolbar', 0],
    ['a sliver of the board', 40],
  ])('with %s on show, keys and gamepads are left to the page', async (_, pixels) => {
    const page = await visit(tag('', FIELD) + TALL, { before: connectGamepad });
    await focus(page);
    await leave(page, page, pixels);
    await push(page, 15);
    await walk(page, 'R');
    await expectScrolledBy(page, 'ArrowDown');
    await expectScrolledBy(page, 'Space');
    expect(await movesOf(page)).toBe(0);
    await page.evaluate(() => scrollTo(0, 0));
    await walk(page, 'R');
    expect(await movesOf(page)).toBe(1);
  });

  it('an iframe of another origin leaves them too', async () => {
    const inner = publish(SCRIPT + tag('', FIELD)).replace('127.0.0.1', 'localhost');
    const page = await newTab();
    await page.goto(publish(`<iframe src="${inner}" width="600" height="600"></iframe>${TALL}`));
    const [, frame] = page.frames();
    await ready(frame);
    await frame.locator('.board').click();
    await leave(page, frame, 40);
    await frame.locator('.frame.focused').waitFor({ state: 'detached' });
    await expectScrolledBy(page, 'ArrowDown');
    expect(await movesOf(frame)).toBe(0);
  });

  it('a box that scrolls hides a game as the window does', async () => {
    const page = await visit(
      `<div id="box" style="margin-top: 400px; height: 290px; overflow: auto">${tag('', FIELD)}${TALL}</div>`,
    );
    await focus(page);
    await page.evaluate(() => document.querySelector('#box').scrollTo(0, 500));
    await frames(page, 4);
    await walk(page, 'R');
    expect(await movesOf(page)).toBe(0);
  });

  it.each([
    ["a death card's button", tag('assist="off"', MINED), (page) => play(page, 'R')],
    ["dodge's field for a name", DODGE, () => undefined],
    ["quest's first button", QUEST, () => undefined],
  ])('%s is not pressed unseen, and has the focus again on return', async (_, game, prepare) => {
    const page = await visit(game + TALL, CALM);
    await focus(page);
    await prepare(page);
    await page.locator('.card button').first().waitFor();
    const before = await stateOf(page);
    await leave(page, page, -600);
    for (const key of ['Enter', 'r', 'p']) await page.keyboard.press(key);
    await expectScrolledBy(page, 'Space');
    expect(await stateOf(page)).toEqual(before);
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForSelector('.frame.focused');
    await page.keyboard.press('Enter');
    await expect.poll(() => stateOf(page)).not.toEqual(before);
  });

  it('a real-time game pauses when a sliver is left, and Resume brings it back into view', async () => {
    const page = await visit(`${TALL}${DODGE}`);
    await button(page, 'start').click();
    const { y } = await page.locator('.board').boundingBox();
    await page.evaluate((top) => scrollBy(0, top - innerHeight + 40), y);
    await expect.poll(() => phaseOf(page)).toBe('paused');
    const place = await middleOf(page.locator('.tools [data-command=resume]'));
    await page.mouse.click(place.x, place.y);
    expect(await phaseOf(page)).toBe('running');
  });
});
