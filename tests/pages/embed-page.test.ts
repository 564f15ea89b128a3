import { describe, expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { elsewhere, newTab, publish, ready, stateOf, walk } from './support/site.ts';

async function portalWith(address) {
  const page = await newTab();
  const listener = '<script>const messages = []; onmessage = ({ data }) => messages.push(data)</script>';
  const game = `<iframe width="640" height="480" src="${elsewhere.origin}/embed.html${address}"></iframe>`;
  await page.goto(publish(`${listener}${game}<iframe name="advert" srcdoc="Advert"></iframe>`));
  const frame = page.frames().find((candidate) => candidate.url().includes('embed.html'));
  await ready(frame);
  return { page, frame };
}

describe('embed.html', () => {
  it('takes the attributes from its query, fills the iframe, and leaves the focus alone', async () => {
    const { page, frame } = await portalWith('?seed=a%26b&Difficulty=easy&move-limit=none&onclick=x&style=y');
    expect((await stateOf(frame)).text).toBe(
      generate({ seed: 'a&b', difficulty: 'easy', moveLimit: 'none' }).text,
    );
    expect(await frame.evaluate(() => games()[0].hasAttribute('onclick'))).toBe(false);
    expect(await frame.locator('.frame').boundingBox()).toMatchObject({ width: 640, height: 480 });
    expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  });

  it('scrolls its parent to all of the game on the first click', async () => {
    const { page } = await portalWith('');
    await page.evaluate(() => (document.body.style.paddingTop = '500px'));
    await page.mouse.click(300, 620);
    const bottom = () => page.evaluate(() => document.querySelector('iframe').getBoundingClientRect().bottom);
    await expect.poll(bottom).toBeLessThanOrEqual(702);
  });

  it('plays a level from its fragment, and relays the events to its parent', async () => {
    const { page, frame } = await portalWith(`#text=${encodeURIComponent('@*X')}`);
    await page.evaluate(() => frames[0].focus());
    await frame.waitForFunction(() => document.activeElement === games()[0]);
    await walk(page, 'RR');
    const types = () =>
      page.evaluate(() => messages.map(({ type }) => type.replace('maze-dig-', '')).join(' '));
    await expect.poll(types).toBe('ready start move score move level-complete game-over stop');
    expect(await page.evaluate(() => messages.at(-1).detail)).toMatchObject({ status: 'won', score: 1 });
  });

  it('accepts pause and mute from its parent only, and then restores the choices of the player', async () => {
    const { page, frame } = await portalWith('');
    const settings = () => frame.evaluate(() => [games()[0].paused, games()[0].sound]);
    const send = (from, ...names) =>
      from.evaluate(
        (names) => names.forEach((name) => top.frames[0].postMessage({ type: `maze-dig-${name}` }, '*')),
        names,
      );
    await frame.evaluate(() => addEventListener('message', ({ data }) => (window.lastMessage = data.type)));
    await send(page.frame('advert'), 'pause', 'mute');
    await frame.waitForFunction(() => window.lastMessage === 'maze-dig-mute');
    expect(await settings()).toEqual([false, 'on']);
    await send(page, 'pause', 'mute');
    await expect.poll(settings).toEqual([true, 'off']);
    await send(page, 'resume', 'unmute');
    await expect.poll(settings).toEqual([false, 'on']);

    await frame.locator('[data-command=sound]').click();
    await send(page, 'pause', 'mute');
    await expect.poll(settings).toEqual([true, 'off']);
    expect(await frame.locator('.card').innerText()).toBe('Paused');
    await page.keyboard.press('Space');
    expect(await settings()).toEqual([true, 'off']);
    await send(page, 'resume', 'unmute');
    await expect.poll(settings).toEqual([false, 'off']);

    // A portal may say these again, or without having paused or muted at all.
    await frame.locator('.hud').click({ position: { x: 4, y: 4 } });
    await page.keyboard.press('p');
    await frame.evaluate(() => addEventListener('message', ({ data }) => (window.heard = data.type)));
    await send(page, 'resume', 'unmute');
    await frame.waitForFunction(() => window.heard === 'maze-dig-unmute');
    expect(await settings()).toEqual([true, 'off']);
  });

  it("takes the keys away at once on its parent's pause, so that P cannot lift it", async () => {
    const { page, frame } = await portalWith('');
    await frame.locator('.hud').click({ position: { x: 4, y: 4 } });
    // The key goes where a real one would, before the browser has drawn another frame.
    await frame.evaluate(() =>
      addEventListener('message', () => {
        const target = games()[0].shadowRoot.activeElement ?? document.body;
        target.dispatchEvent(new KeyboardEvent('keydown', { key: 'p', code: 'KeyP', bubbles: true }));
        window.pausedAfterKey = games()[0].paused;
      }),
    );
    await page.evaluate(() => frames[0].postMessage({ type: 'maze-dig-pause' }, '*'));
    await frame.waitForFunction(() => 'pausedAfterKey' in window);
    await page.keyboard.press('p');
    expect(await frame.evaluate(() => [window.pausedAfterKey, games()[0].paused])).toEqual([true, true]);
  });

  it('takes its language and its background from the address', async () => {
    const { page, frame } = await portalWith('?lang=es');
    const look = () =>
      frame.evaluate(() => [document.documentElement.lang, getComputedStyle(document.body).backgroundColor]);
    const [dark, light] = ['rgb(26, 23, 48)', 'rgb(255, 248, 232)'];
    expect(await look()).toEqual(['es', dark]);
    expect(await frame.evaluate(() => games()[0].shareUrl)).toContain('lang=es');
    await frame.evaluate(() => (location.hash = 'theme=light&lang=fr'));
    await expect.poll(look).toEqual(['fr', light]);
    await frame.evaluate(() => (location.hash = 'theme=auto'));
    await expect.poll(look).toEqual(['es', light]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(look).toEqual(['es', dark]);
  });
});
