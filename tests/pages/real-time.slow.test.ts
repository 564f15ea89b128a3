import { expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { fingerOn } from './support/finger.ts';
import { connectGamepad, push } from './support/gamepad.ts';
import {
  button,
  focus,
  PHONE,
  play,
  ready,
  stateOf,
  tag,
  textOf,
  visit,
  webglStarted,
} from './support/site.ts';

const QUEST = 'mode="quest" seed="1"';
const phaseOf = async (page) => (await stateOf(page)).phase;
const ticksOf = async (page) => (await stateOf(page)).ticks;
const eventsOf = (page) => page.evaluate(() => events.splice(0).map(({ name }) => name));
/** The inputs of the run so far, without their lengths. */
const inputsOf = (page) =>
  page.evaluate(async () => {
    const packed = atob(games()[0].replayCode().slice(2).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = new Blob([Uint8Array.from(packed, (byte) => byte.charCodeAt(0))]);
    const fields = await new Response(bytes.stream().pipeThrough(new DecompressionStream('deflate'))).json();
    return fields.at(-1).match(/[a-z]+/gi) ?? [];
  });

async function expectRunning(page) {
  const before = await ticksOf(page);
  await expect.poll(() => ticksOf(page), { timeout: 5000 }).toBeGreaterThan(before);
}

/** Size and visibility are reported in the browser's real frames, and each report asks for a picture. */
const observersReported = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      await new Promise<void>((resolve) => {
        const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
        observer.observe(document.body);
      });
    }
  });

async function expectPaused(page) {
  await expect.poll(() => phaseOf(page)).toBe('paused');
  // A return to the page decodes the sprites again, which no fake clock hurries, and then draws once.
  await page.evaluate(() => probe.decoded);
  await observersReported(page);
  await page.clock.runFor(100);
  const activity = () => page.evaluate(() => [games()[0].state.ticks, probe.frames, probe.timers.size]);
  const [ticks, frames] = await activity();
  await page.clock.runFor(200);
  expect(await activity()).toEqual([ticks, frames, 0]);
}

it('pauses on blur, when hidden and when scrolled away, and waits to be resumed', async () => {
  const page = await visit(`${tag(QUEST)}<input id="comment"><div style="height: 3000px"></div>`, {
    fakeClock: true,
  });
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const scrollTo = (top) => page.evaluate((top) => window.scrollTo(0, top), top);
  const setPaused = (paused) => page.evaluate((paused) => void (games()[0].paused = paused), paused);
  await webglStarted(page);
  await button(page, 'start').click();
  await expectRunning(page);
  expect(await eventsOf(page)).toEqual(['ready', 'start']);

  for (const [leave, comeBack] of [
    [() => page.focus('#comment'), () => focus(page)],
    [() => setHidden(true), () => setHidden(false)],
    [() => scrollTo(2000), () => scrollTo(0)],
    [() => setPaused(true), () => setPaused(false)],
  ]) {
    await leave();
    await expectPaused(page);
    await comeBack();
    await expectPaused(page);
    await page.keyboard.press('p');
    await expectRunning(page);
    expect(await eventsOf(page)).toEqual(['stop', 'start']);
  }
});

it("takes the game's keys and no others, loses no tap, and lets go of held ones on a pause", async () => {
  const before = () => addEventListener('keydown', ({ code }) => (window.heard ??= []).push(code));
  const page = await visit(`${tag(QUEST)}<div style="height: 3000px"></div>`, { before });
  await button(page, 'start').click();
  await expectRunning(page);
  for (const key of ['r', 'Control+d']) await page.keyboard.press(key);
  // Each tap waits for its tick, since two may share one.
  for (const [key, input] of Object.entries({ ArrowDown: 'D', l: 'r', Space: 'A' })) {
    await page.keyboard.press(key);
    await expect.poll(() => inputsOf(page)).toContain(input);
  }
  await page.keyboard.down('w');
  await expect.poll(() => inputsOf(page)).toContain('U');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expectRunning(page);
  await page.keyboard.press('a');
  await expect.poll(() => inputsOf(page)).toEqual(['D', 'r', 'A', 'U', 'L']);
  expect(await page.evaluate(() => [scrollY, window.heard])).toEqual([0, ['ControlLeft', 'KeyD']]);
});

it('is played by gamepad from its first screen on', async () => {
  const page = await visit(tag(QUEST), { before: connectGamepad });
  await focus(page);
  await push(page, 0);
  await expectRunning(page);
  await page.evaluate(() => (pad.axes = [0.7, -0.7, -1, 0]));
  await expect.poll(() => inputsOf(page)).toContain('URl');
  await page.evaluate(() => (pad.axes = [0, 0, 0, 0]));
  await page.evaluate(() => (pad.buttons[3].pressed = true));
  await expect.poll(() => inputsOf(page)).toContain('u');
  await push(page, 9);
  expect(await phaseOf(page)).toBe('paused');
  expect(await inputsOf(page)).toContain('URl');

  // Start opened the options, where the same thumb's next press must not end the run.
  await page.evaluate(() => (pad.buttons[3].pressed = false));
  await push(page, 0);
  await expectRunning(page);
  expect(await inputsOf(page)).toContain('URl');
});

it('teaches the controls of the device that was last used', async () => {
  const page = await visit(tag(QUEST), { before: connectGamepad });
  const lesson = async () => [
    await textOf(page, '.strip p'),
    await page.locator('[data-input=A] kbd').getAttribute('data-key'),
  ];
  await button(page, 'start').click();
  await page.evaluate(() => (pad.axes[0] = -1));
  await expect.poll(lesson).toEqual([expect.stringContaining('left stick'), 'Select']);
  await page.evaluate(() => (pad.axes[0] = 0));
  await page.keyboard.press('i');
  await expect.poll(lesson).toEqual([expect.stringContaining('WASD'), 'Space']);
});

it('frames the picture of a quest, and gives the field of dodge most of its board', async () => {
  const page = await visit(tag(QUEST), { viewport: { width: 716, height: 800 } });
  await play(page, '.1');
  const ring = () =>
    page.locator('.board').evaluate((board) => {
      const { width, height } = getComputedStyle(board, '::after');
      return [width, height];
    });
  await expect.poll(ring).toEqual(['644px', '364px']);

  await page.evaluate(() => (games()[0].mode = 'dodge'));
  await ready(page);
  const { width, height } = await page.locator('.board').boundingBox();
  expect((2 * 304 * 2 * 192) / (width * height)).toSatisfy((share) => share > 0.85 && share <= 1);
});

it.each(['dodge', 'quest'])(
  'fits the picture of %s to its board when a script starts it again',
  async (mode) => {
    const page = await visit(tag(`mode="${mode}" seed="1"`));
    const misfit = async () => {
      const [board, canvas] = await Promise.all(
        ['.board', '.board canvas'].map((part) => page.locator(part).boundingBox()),
      );
      return Math.abs(board.width - canvas.width) + Math.abs(board.height - canvas.height);
    };
    await play(page, '.1');
    await page.evaluate(async () => {
      const [game] = games();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      game.level = 2;
      await game.ready;
      game.play('.1');
    });
    await expect.poll(misfit).toBeLessThan(6);
  },
);

it('takes a drag on the board as a stick, and a touch of an item as its key', async () => {
  const page = await visit(tag(QUEST), PHONE);
  const finger = await fingerOn(page);
  await button(page, 'start').tap();
  await expectRunning(page);
  await finger.swipe(page.locator('.board'), -50, 50);
  await expect.poll(() => inputsOf(page)).toEqual(['DL']);
  await finger.hold(page.locator('[data-input=B]'));
  await finger.lift();
  await expect.poll(() => inputsOf(page)).toEqual(['DL', 'B']);
});

it('carries on when it is moved, and leaves nothing behind when a listener removes it in mid-tick', async () => {
  const page = await visit(tag(QUEST));
  await play(page, 'R20');
  await page.evaluate(() => document.body.prepend(games()[0]));
  await ready(page);
  expect(await stateOf(page)).toMatchObject({ ticks: 20, phase: 'paused' });
  await page.evaluate(() => games()[0].addEventListener('maze-dig-move', ({ target }) => target.remove()));
  await button(page, 'resume').click();
  await expectRunning(page);
  await page.keyboard.press('ArrowLeft');
  await page.waitForSelector('maze-dig-game', { state: 'detached' });
  expect(await page.evaluate(() => [liveContexts(), probe.timers.size, probe.workers.size])).toEqual([
    0, 0, 0,
  ]);
});

it.each([
  ['desktop', {}],
  ['small phone', { ...PHONE, viewport: { width: 296, height: 640 } }],
  ['phone on its side', { ...PHONE, viewport: { width: 760, height: 360 } }],
])('is as high as dig, and gives axe nothing to find, on a %s', async (_, options) => {
  const page = await visit(`<main><h1>Game</h1>${tag('seed="1"')}</main>`, {
    ...options,
    reducedMotion: 'reduce',
  });
  const heightOf = () => page.evaluate(() => games()[0].offsetHeight);
  const height = await heightOf();
  for (const mode of ['dodge', 'quest']) {
    await page.evaluate((mode) => (games()[0].mode = mode), mode);
    await ready(page);
    expect([await heightOf(), await faultsOf(page)], mode).toEqual([height, []]);
    await play(page, '.1');
    expect([await heightOf(), await faultsOf(page)], mode).toEqual([height, []]);
  }
  await page.evaluate(() => (games()[0].style.height = '280px'));
  expect(await faultsOf(page)).toEqual([]);
});
