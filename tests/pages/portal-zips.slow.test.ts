import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { choose, win } from './support/levels.ts';
import { host, zip } from './support/portals.ts';
import {
  button,
  expectPlayable,
  frames,
  movesOf,
  newTab,
  play,
  stateOf,
  textOf,
  walk,
} from './support/site.ts';

const [FIRST, SECOND] = [1, 2].map((level) => generate({ seed: '42', level }).solution);
const enter = (frame) => frame.locator('.hud').click({ position: { x: 4, y: 4 } });
const switches = (frame) => frame.evaluate(() => [games()[0].paused, games()[0].sound]);

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'maze-dig-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** All that a player can copy after a win: the result, the replay and the records. */
async function sharedFrom(frame) {
  await win(frame);
  const result = await frame.evaluate(() => games()[0].shareText());
  await choose(frame, 'share');
  const replay = await frame.locator('.page input').inputValue();
  await button(frame, 'close').click();
  await choose(frame, 'levels');
  await button(frame, 'records').click();
  await frame.locator('.page .menu button').first().click();
  await frame.waitForSelector('.news:has-text(" ")');
  const records = await frame.locator('.page textarea').evaluateAll((all) => all[0]?.value ?? '');
  return { result, replay, records };
}

describe('npm run zip', () => {
  it('with no options holds all of the game and no portal, and plays from index.html', async () => {
    const files = zip();
    const scripts = readdirSync('dist').filter((name) => /^maze-dig-game-.*\.js$/.test(name));
    expect(Object.keys(files).sort()).toEqual([...scripts, 'LICENSE.txt', 'embed.js', 'index.html'].sort());
    const folder = scratch();
    for (const [name, bytes] of Object.entries(files)) {
      expect(Buffer.from(bytes).toString()).not.toMatch(/PokiSDK|poki\.com|crazygames/i);
      writeFileSync(join(folder, name), bytes);
    }
    const page = await newTab();
    await page.goto(`${pathToFileURL(join(folder, 'index.html'))}?difficulty=hard`);
    await expectPlayable(page);
    expect(await page.evaluate(() => games()[0].difficulty)).toBe('hard');
  });

  it("takes attributes, which the portal's query cannot change", async () => {
    const files = zip('--portal', 'itch', '--mode', 'slide', '--seed', 'a&"$&é', '--lang', 'en-GB');
    const { frame, outside } = await host(files, { query: '?mode=dig&Seed=1' });
    expect(await stateOf(frame)).toMatchObject({ mode: 'slide', seed: 'a&"$&é', status: 'playing' });
    expect(await frame.evaluate(() => document.documentElement.lang)).toBe('en-GB');
    expect(await frame.evaluate(() => games()[0].hide)).toBe('');
    expect(outside).toEqual([]);
  });

  it('packs the level file that it is given', async () => {
    const file = join(scratch(), 'my #1.txt');
    writeFileSync(file, '@*X');
    const { frame } = await host(zip('--src', file));
    await play(frame, 'RR');
    expect((await stateOf(frame)).status).toBe('won');
  });

  it.each([
    ['--portal', 'steam', 'itch, poki, crazygames'],
    ['--mode', 'chess', 'Give one of dig'],
    ['--colour', 'red', 'unknown option'],
    ['--share-url', 'game.html', 'a whole address'],
    ['--src', 'missing.txt', 'is neither'],
  ])('refuses %s %s', (option, value, message) => expect(() => zip(option, value)).toThrow(message));

  it('refuses a level file on another site only for Poki, which would block it', () => {
    const src = ['--src', 'https://example.com/levels.txt'];
    expect(() => zip('--portal', 'poki', ...src)).toThrow('poki blocks requests to other sites');
    expect(Buffer.from(zip(...src)['index.html']).toString()).toContain('example.com');
  });

  it('shares no link without a share-url', async () => {
    const { result, replay, records } = await sharedFrom((await host(zip())).frame);
    expect(result).toContain('Level 1');
    expect(result).not.toContain('http');
    expect(replay).toMatch(/^[\w.-]+$/);
    expect(records).toBe('');
  });

  it('shares links to its share-url', async () => {
    const { frame } = await host(zip('--portal', 'poki', '--share-url', 'https://example.com/dig'), {
      quirk: 'blocked',
    });
    expect(await sharedFrom(frame)).toEqual({
      result: expect.stringContaining('\nhttps://example.com/dig#maze-dig-beat='),
      replay: expect.stringMatching(/^https:\/\/example\.com\/dig#maze-dig-replay=/),
      // That page's storage is not the portal's.
      records: '',
    });
  });
});

const [START, STOP] = ['gameplayStart', 'gameplayStop'];

describe.each([
  {
    portal: 'poki',
    loading: ['init', 'gameLoadingFinished'],
    advert: 'commercialBreak',
    onBlur: [STOP],
    soundOnRequest: 'off',
    size: [640, 360],
  },
  {
    portal: 'crazygames',
    loading: ['init', 'loadingStart', 'loadingStop'],
    advert: 'requestAd midgame',
    onBlur: [],
    soundOnRequest: 'on',
    size: [821, 462],
  },
])('the zip for $portal', ({ portal, loading, advert, onBlur, soundOnRequest, size }) => {
  let files;
  beforeAll(() => void (files = zip('--portal', portal, '--seed', '42', '--hide', 'scores')));

  async function loaded(options = {}) {
    const hosted = await host(files, options);
    await expect.poll(hosted.calls).toEqual(loading);
    await enter(hosted.frame);
    return { ...hosted, later: async () => (await hosted.calls()).slice(loading.length) };
  }

  it('reports loading, play and a menu, and waits out a break between mazes', async () => {
    const { page, frame, later, outside } = await loaded();
    expect(await later()).toEqual([]);
    await walk(page, FIRST[0]);
    await button(frame, 'menu').click();
    expect(await later()).toEqual([START, STOP]);
    await page.keyboard.press('Escape');
    await win(frame, FIRST.slice(1));
    expect(await later()).toEqual([START, STOP, START, STOP, advert]);

    for (const key of ['p', 'm', 'ArrowDown', 'Space']) await page.keyboard.press(key);
    await walk(page, SECOND[0]);
    await frames(page, 10);
    expect(await frame.evaluate(() => onRequest)).toEqual([true, soundOnRequest]);
    expect(await switches(frame)).toEqual([true, 'off']);
    expect(await stateOf(frame)).toMatchObject({ level: 2, moves: 0 });
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await frame.evaluate(() => endBreak());
    await expect.poll(() => switches(frame)).toEqual([false, 'on']);
    await walk(page, SECOND[0]);
    expect(await later()).toEqual([START, STOP, START, STOP, advert, START]);
    expect(outside).toEqual([expect.stringContaining(`${portal}.com/`)]);
  });

  it('takes a break when a dead player starts again, but not for an undo', async () => {
    const { page, frame, later } = await loaded({ query: `?text=${encodeURIComponent('@.!*X')}` });
    await play(frame, 'RR');
    await frame.evaluate(() => games()[0].undo());
    await play(frame, 'R');
    expect(await later()).toEqual([START, STOP, START, STOP]);
    await button(frame, 'restart').click();
    await expect.poll(later).toEqual([START, STOP, START, STOP, advert]);
    expect(await switches(frame)).toEqual([true, 'off']);
    await frame.evaluate(() => endBreak());
    await expect.poll(() => switches(frame)).toEqual([false, 'on']);
    await walk(page, 'R');
    expect([await movesOf(frame), (await later()).slice(4)]).toEqual([1, [advert, START]]);
  });

  it('takes a break between a lost real-time game and the next', async () => {
    const { frame, later } = await loaded({ query: '?mode=dodge' });
    // Up and down among the dangers, short of the door.
    await play(frame, 'R70 U90 D180 U180 L70 '.repeat(40));
    expect([(await stateOf(frame)).status, await later()]).toEqual(['dead', []]);
    await frame.evaluate(() => (games()[0].focus(), games()[0].restart()));
    await expect.poll(later).toEqual([advert]);
    await frame.evaluate(() => endBreak());
    await button(frame, 'resume').click();
    await expect.poll(later).toEqual([advert, START]);
  });

  it('goes on after a break that never ends', async () => {
    const { page, frame } = await loaded({ fakeClock: true });
    await win(frame);
    expect(await switches(frame)).toEqual([true, 'off']);
    await page.clock.fastForward(90_000);
    await expect.poll(() => switches(frame)).toEqual([false, 'on']);
    await walk(page, SECOND[0]);
    expect(await stateOf(frame)).toMatchObject({ level: 2, moves: 1 });
  });

  it('follows its rule for a player who clicks elsewhere', async () => {
    const { page, frame, later } = await loaded();
    await walk(page, FIRST[0]);
    await page.click('button');
    await frames(frame, 2);
    expect(await later()).toEqual([START, ...onBlur]);
    await button(frame, 'menu').click();
    await expect.poll(later).toEqual([START, STOP]);
  });

  it("keeps the player's mute and the parent's pause after a break", async () => {
    const { page, frame } = await loaded();
    await page.keyboard.press('m');
    await win(frame);
    await frame.evaluate(() => addEventListener('message', () => endBreak()));
    await page.evaluate(() => window[0].postMessage({ type: 'maze-dig-pause' }, '*'));
    await frames(frame, 10);
    expect(await switches(frame)).toEqual([true, 'off']);
    await page.evaluate(() => window[0].postMessage({ type: 'maze-dig-resume' }, '*'));
    await expect.poll(() => switches(frame)).toEqual([false, 'off']);
  });

  it('goes on when there is no advert to show', async () => {
    const { page, frame, later } = await loaded({ quirk: 'refuses' });
    await walk(page, FIRST[0]);
    await win(frame, FIRST.slice(1));
    await expect.poll(() => switches(frame)).toEqual([false, 'on']);
    await walk(page, SECOND[0]);
    expect(await later()).toEqual([START, STOP, advert, START]);
  });

  it('tells a script that was slow to start how things stand', async () => {
    const { frame, calls } = await host(files, { quirk: 'slow' });
    await expect.poll(calls).toEqual(['init']);
    await play(frame, FIRST[0]);
    await frame.evaluate(() => endInit());
    await expect.poll(calls).toEqual([...loading, START]);
  });

  it.each(['blocked', 'hangs'])('plays on without its script: %s', async (quirk) => {
    const { page, frame } = await host(files, { quirk });
    await win(frame);
    await expectPlayable(page, frame);
  });

  it('fills its smallest frame, with no full-screen button and no link', async () => {
    const { frame } = await loaded({ size, query: '?hide=' });
    expect(await frame.locator('.frame').boundingBox()).toMatchObject({ width: size[0], height: size[1] });
    expect(await frame.evaluate(() => document.documentElement.scrollHeight)).toBe(size[1]);
    await button(frame, 'menu').click();
    await button(frame, 'close').waitFor();
    expect(await frame.locator('[data-command=fullscreen], [data-command=scores], a').count()).toBe(0);
  });

  it('takes its break before the next level of a real-time game can start', async () => {
    // Holding right crosses this seed's first level.
    const { page, frame, calls } = await host(zip('--portal', portal, '--mode', 'dodge', '--seed', '212'));
    await expect.poll(calls).toEqual(loading);
    await button(frame, 'start').click();
    await page.keyboard.down('ArrowRight');
    await expect.poll(calls, { timeout: 60_000 }).toEqual([...loading, START, STOP, advert]);
    await page.keyboard.up('ArrowRight');
    expect(await stateOf(frame)).toMatchObject({ level: 2, phase: 'paused' });
    await frame.evaluate(() => endBreak());
    await button(frame, 'resume').click();
    await expect.poll(calls).toEqual([...loading, START, STOP, advert, START]);
  });

  if (portal !== 'crazygames') return;

  it("keeps to the site's mute, whatever the player presses", async () => {
    const { page, frame } = await loaded({ quirk: 'muted' });
    await page.keyboard.press('m');
    expect(await switches(frame)).toEqual([false, 'off']);
    await frame.evaluate(() => changeSettings({ muteAudio: false }));
    expect(await switches(frame)).toEqual([false, 'on']);
  });

  it.each([
    ['pt-BR', '', 'Diamantes'],
    ['ko-KR', '', 'Diamonds'],
    ['pt-BR', '?lang=fr', 'Diamants'],
  ])('follows the locale %s, unless it was given a language: "%s"', async (quirk, query, word) => {
    const { frame } = await loaded({ quirk, query });
    await expect.poll(() => textOf(frame, '.hud')).toContain(word);
  });

  it('makes no call on a site where the script is disabled', async () => {
    const { frame, calls } = await host(files, { quirk: 'disabled' });
    await win(frame);
    await play(frame, SECOND[0]);
    expect([await movesOf(frame), await calls()]).toEqual([1, ['init']]);
  });
});
