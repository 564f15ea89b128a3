import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { verify } from '../../src/replay/verify.ts';
import * as site from './support/site.ts';
import { button, play, ready, reload, SCRIPT, stateOf, tag } from './support/site.ts';

const PACK = 'title: First\n\n@*X\n---\ntitle: Second\n\n@.*X';
const { origin } = site.site;

async function open(address) {
  const page = await site.newTab();
  await page.goto(address);
  await ready(page);
  return page;
}

async function share(page) {
  await button(page, 'menu').click();
  await button(page, 'share').click();
  return page.inputValue('.page input');
}

async function linkFrom(address, moves = 'R') {
  const page = await open(address);
  await play(page, moves);
  return share(page);
}

const withoutCode = (link) => link.replace(/replay=1-[\w-]+/, 'replay=CODE').replace(origin, '');
const isWatching = async (page) => (await page.locator('.scrub').count()) === 1;

describe("a link holds nothing of the page's query", () => {
  const GAME = tag('', '@*X');

  it.each([
    ['share-url', tag('share-url="/post?id=7"', '@*X'), '?token=secret', '/post?id=7#maze-dig-replay=CODE'],
    [
      'the canonical link',
      `<link rel="canonical" href="/?p=7">${GAME}`,
      '?token=secret',
      '/?p=7#maze-dig-replay=CODE',
    ],
    ['the address', GAME, '#access_token=secret', '/leak.html#maze-dig-replay=CODE'],
    ['the route', GAME, '#/games/1?token=secret', '/leak.html?maze-dig-replay=CODE#/games/1'],
    [
      'the address, without its tracking',
      GAME,
      '?fbclid=a&utm_source=b&UTM_Medium=c',
      '/leak.html#maze-dig-replay=CODE',
    ],
    [
      "the route, without a newsletter's tracking",
      GAME,
      '?mc_cid=1&mc_eid=2&_hsenc=3&mkt_tok=4&gclid=5&_gl=6&igsh=7&msclkid=8&ref=news#/games/1',
      '/leak.html?maze-dig-replay=CODE#/games/1',
    ],
    [
      'embed.html, if there is more than tracking',
      tag('seed="42"'),
      '?utm_source=a&id=7',
      '/embed.html?seed=42#replay=CODE',
    ],
    [
      'the canonical link, with no route and no tracking',
      `<link rel="canonical" href="/?p=7&utm_source=a">${GAME}`,
      '#/account/42',
      '/?p=7#maze-dig-replay=CODE',
    ],
    [
      "the canonical link's own route",
      `<link rel="canonical" href="/#/play">${GAME}`,
      '#/account/42',
      '/?maze-dig-replay=CODE#/play',
    ],
    [
      'share-url as it was given, with no route',
      tag('share-url="leak.html?utm_source=game"', '@*X'),
      '#/account/42',
      '/leak.html?utm_source=game#maze-dig-replay=CODE',
    ],
    [
      'embed.html',
      tag('seed="42" assist="off"'),
      '?token=secret',
      '/embed.html?seed=42&assist=off#replay=CODE',
    ],
    [
      'embed.html with the levels',
      tag('src="private.txt?token=secret"'),
      '?a=b',
      '/embed.html#replay=CODE&text=%40%2AX',
    ],
    [
      'the address, if share-url is no page',
      tag('share-url="javascript:1"', '@*X'),
      '',
      '/leak.html#maze-dig-replay=CODE',
    ],
  ])('and leads to %s', async (_, body, suffix, expected) => {
    site.site.put('private.txt', '@*X');
    const link = await linkFrom(site.site.put('leak.html', site.documentOf(SCRIPT + body)) + suffix);
    expect(withoutCode(link)).toBe(expected);
    expect((await verify(link, { expect: 'any' })).mode).toBe('dig');
  });

  it.each([
    [
      'is bundled',
      () =>
        `<script>${readFileSync('dist/maze-dig-game.js', 'utf8').replaceAll('</script', '<\\/script')}</script>`,
    ],
    ['was copied alone', () => SCRIPT],
  ])('and is the bare code where the script %s', async (_, script) => {
    const page = await open(`${site.publish(script() + GAME)}?token=secret`);
    await page.route('**/embed.html', (route) => route.fulfill({ status: 404 }));
    await play(page, 'R');
    expect(await share(page)).toMatch(/^1-[\w-]+$/);
    expect(await site.textOf(page, '.page')).toContain('replay code');
  });

  it("and is the page's own address where the script has none of its other files", async () => {
    const page = await site.newTab();
    await page.route(/maze-dig-game-\w+\.js/, (route) => route.abort());
    const address = site.publish(SCRIPT + GAME);
    await page.goto(address);
    await ready(page);
    await play(page, 'R');
    const link = await share(page);
    expect(link.split('#')[0]).toBe(address);
    expect(await verify(link, { expect: 'any' })).toMatchObject({ moves: 1 });
  });
});

it('Share says that a run is too long for a code', async () => {
  const page = await site.newTab();
  // Seventy of the largest boards are more than the megabyte that a code can hold.
  const board = ['@X'.padEnd(128, '#'), ...Array(127).fill('#')].join('\n');
  await page.goto(site.publish(SCRIPT + site.tag('storage="off"', Array(70).fill(board).join('\n---\n'))));
  await page.clock.install();
  for (let level = 1; level < 70; level++) {
    await ready(page);
    await play(page, 'R');
    await page.clock.fastForward(2000);
  }
  await button(page, 'menu').click();
  await button(page, 'share').click();
  await expect.poll(() => site.textOf(page, '.page')).toContain('This run is too long to share.');
});

it('Share offers a win to post, in words that say so', async () => {
  const page = await site.visit(site.tag('', '@X'), {
    before: () => Object.assign(navigator, { share: async () => undefined }),
  });
  await play(page, 'R');
  await page.locator('.card [data-command="share"]').click();
  await expect.poll(() => site.textOf(page, '.page')).toContain('Post this. It gives nothing away.');
});

describe('Share copies the result, and not the solution,', () => {
  it.each([
    [
      'after a sheet was dismissed',
      () => (navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))),
    ],
    ['after a sheet that had no Copy', () => (navigator.share = async () => undefined)],
    ['while a sheet never answers', () => (navigator.share = () => new Promise(() => undefined))],
    ['where the Clipboard API is forbidden', () => (navigator.clipboard.writeText = () => Promise.reject())],
  ])('%s', async (_, before) => {
    const page = await site.visit(tag('', '@X'), {
      before,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await play(page, 'R');
    await page.locator('.card [data-command="share"]').click();
    await page.getByRole('button', { name: 'Copy result' }).click();
    await page.waitForSelector('text=The text is copied.');
    const [copied, result] = await page.evaluate(async () => [
      await navigator.clipboard.readText(),
      games()[0].shareText(),
    ]);
    expect(copied).toBe(result);
    expect(copied).not.toContain('replay');
  });
});

describe('a replay link', () => {
  it("from embed.html keeps the author's pack, through Try, New game and a reload", async () => {
    const link = await linkFrom(
      `${origin}/embed.html?token=secret#move-limit=9&${new URLSearchParams({ text: PACK })}`,
    );
    expect(link).not.toContain('secret');
    const friend = await open(link);
    await button(friend, 'try').click();
    await ready(friend);
    await play(friend, 'RR');
    await ready(friend);
    expect(await stateOf(friend)).toMatchObject({
      level: 2,
      moveLimit: 9,
      text: expect.stringContaining('Second'),
    });
    await reload(friend);
    expect([await isWatching(friend), (await stateOf(friend)).text]).toEqual([
      false,
      expect.stringContaining('First'),
    ]);
  });

  it('goes on when the page rewrites its address and the viewer mutes', async () => {
    const tidy = `<script>addEventListener('maze-dig-ready', () => history.replaceState(null, '', '#top'))</script>`;
    const friend = await open(await linkFrom(site.publish(SCRIPT + tidy + tag('', PACK))));
    await button(friend, 'sound').click();
    await ready(friend);
    expect(await isWatching(friend)).toBe(true);
  });

  it.each([
    ['the next', ['#/slide']],
    ['one reached by way of a route with no game, and a reload', ['#/about', 'reload', '#/slide']],
  ])('stays on its own route, and does not take over %s', async (_, steps) => {
    const router = `<main></main><script>
      const games_ = { '#/dig': '${tag('seed="42"')}', '#/slide': '${tag('mode="slide" seed="7"')}' };
      (onhashchange = () => (document.querySelector('main').innerHTML = games_[location.hash] ?? ''))();
    </script>`;
    const friend = await open(await linkFrom(`${site.publish(SCRIPT + router)}#/dig`));
    expect(await isWatching(friend)).toBe(true);
    for (const step of steps) {
      if (step === 'reload') await friend.reload();
      else
        await friend.evaluate(
          (hash) =>
            new Promise((done) => (addEventListener('hashchange', () => done()), (location.hash = hash))),
          step,
        );
    }
    await ready(friend);
    expect(await stateOf(friend)).toMatchObject({ mode: 'slide', seed: '7' });
  });

  it('made after a win ends on that win', async () => {
    const page = await open(site.publish(SCRIPT + tag('', PACK)));
    await play(page, 'RR');
    await ready(page);
    expect(await verify(await share(page), { expect: 'any' })).toMatchObject({ level: 1, status: 'won' });
  });
});
