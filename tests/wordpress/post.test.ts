import { describe, expect, test } from 'vitest';
import { expectPlayable, play, ready, stateOf, textOf } from '../pages/support/site.ts';
import { attributesOf, LEVEL, levelOf, openTab, publish, read, url } from './support/blog.ts';

const FOLDER = `${url}/wp-content/plugins/maze-dig-game/game/`;
const HOSTILE = '"><script>window.hacked = 1</script><img src=x onerror="window.hacked = 1">';

const block = (settings) =>
  `<!-- wp:maze-dig-game/game ${JSON.stringify(settings).replace(/[<>]/g, (sign) => (sign === '<' ? '\\u003c' : '\\u003e'))} /-->`;
const inBlock = (name, html) => `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->`;
const shortcode = (level) => `[maze-dig-game]\n${level}\n[/maze-dig-game]`;
const asHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

describe('a daily', () => {
  test.each([
    ['block', block({ seed: 'daily', 'time-zone': 'Europe/Madrid' })],
    ['shortcode', '[maze-dig-game seed="daily" time-zone="Europe/Madrid"]'],
  ])('plays from a %s', async (_, content) => {
    const page = await read(await publish(content));
    await expectPlayable(page);
    expect((await stateOf(page)).daily).not.toBeNull();
    expect(await attributesOf(page)).toEqual({ seed: 'daily', 'time-zone': 'Europe/Madrid', base: FOLDER });
  });

  test('plays in Spanish on a Spanish site', async () => {
    const page = await read(await publish(block({ seed: 'daily' })));
    expect(await page.getAttribute('html', 'lang')).toBe('es-ES');
    await expectPlayable(page);
    await expect.poll(() => textOf(page, '.hud')).toContain('Diamantes');
  });
});

describe("an Author's level in a shortcode", () => {
  const paragraphs = (text) =>
    text
      .split('\n\n')
      .map((lines) => inBlock('paragraph', `<p>${lines.replaceAll('\n', '<br>')}</p>`))
      .join('\n\n');

  test.each([
    ['a classic post', `Before\n\n${shortcode(LEVEL)}\n\nAfter`],
    ['a post with Windows line ends', shortcode(LEVEL).replaceAll('\n', '\r\n')],
    ['a Shortcode block', inBlock('shortcode', shortcode(LEVEL))],
    ['Paragraph blocks', paragraphs(asHtml(shortcode(LEVEL)))],
  ])('arrives unchanged from %s, also when saved again', async (_, content) => {
    const first = await publish(content);
    const second = await publish(first.content.raw);
    expect(second.content.raw).toBe(first.content.raw);
    const page = await read(second);
    expect(await levelOf(page)).toBe(`\n${LEVEL}\n`);
    await ready(page);
    await play(page, 'RRR');
    expect(await page.evaluate(() => events.map(({ name }) => name))).toContain('level-complete');
    expect(await page.evaluate(() => window.hacked)).toBeUndefined();
  });

  test.each([
    ['a Shortcode block', inBlock('shortcode', shortcode(LEVEL))],
    [
      'a Shortcode block in a group',
      inBlock('group', `<div>${inBlock('shortcode', shortcode(LEVEL))}</div>`),
    ],
    ['Paragraph blocks', paragraphs(asHtml(shortcode(LEVEL)))],
    ['a Classic block', shortcode(LEVEL)],
  ])('arrives unchanged from %s in a synced pattern', async (_, content) => {
    const { id } = await publish(content, 'blocks');
    const page = await read(await publish(`<!-- wp:block {"ref":${id}} /-->`));
    expect(await levelOf(page)).toBe(`\n${LEVEL}\n`);
  });

  test("keeps the brackets and quotes of slide's format", async () => {
    const level = [
      'title = "First push"',
      'dimension = [7, 3]',
      '\n[[block]]\nat = [0, 1]\nagents = 1',
      '\n[[block]]\nat = [5, 1]\nslide = "none"\ngoal = 1',
    ].join('\n');
    const page = await read(await publish(`[maze-dig-game mode=slide]\n${level}\n[/maze-dig-game]`));
    await ready(page);
    expect(await levelOf(page)).toBe(`\n${level}\n`);
    expect(await stateOf(page)).toMatchObject({ mode: 'slide', status: 'playing' });
  });

  test('leaves an earlier game, and the text between, alone', async () => {
    const page = await read(
      await publish(`[maze-dig-game mode="slide"]\n\n<em>Next</em>\n\n${shortcode('@*X<>')}`),
    );
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ mode: 'slide', status: 'playing' });
    expect(await textOf(page, '.entry-content em')).toBe('Next');
    expect(await levelOf(page, 1)).toBe('\n@*X<>\n');
    expect(await page.locator('script[src*="maze-dig-game-loader.js"]').count()).toBe(1);
  });

  test('is not seen in prose about the shortcode', async () => {
    const prose = 'Write <code>[maze-dig-game]</code>, a level and <code>[/maze-dig-game]</code>.';
    expect((await publish(prose)).content.raw).toBe(prose);
  });
});

describe('an address', () => {
  test.each([
    { src: 'levels.txt', 'share-url': 'none' },
    { src: '../levels/my pack.txt?at=10:30&v=2', 'share-url': 'daily/' },
    { src: '/levels.txt', 'share-url': 'https://example.com/?p=1&q=2' },
  ])('stays as it was written: %j', async (settings) => {
    const written = `[maze-dig-game src="${settings.src}" share-url="${settings['share-url']}"]`;
    const page = await read(await publish(`${block(settings)}\n\n${inBlock('shortcode', written)}`));
    for (const index of [0, 1])
      expect(await attributesOf(page, index)).toEqual({ ...settings, base: FOLDER });
  });

  test.each(['JavaScript:x', 'java\tscript:x', '\x01 data:text/plain,@X'])(
    'of another scheme is dropped: %j',
    async (address) => {
      const page = await read(await publish(block({ src: address, skin: address, 'share-url': address })));
      expect(await attributesOf(page)).toEqual({ base: FOLDER });
    },
  );
});

test('a skin reaches the game from a block and from a shortcode', async () => {
  const skin = '/wp-content/uploads/coffee/skin.json';
  const page = await read(
    await publish(`${block({ skin })}\n\n${inBlock('shortcode', `[maze-dig-game skin="${skin}"]`)}`),
  );
  for (const index of [0, 1]) expect(await attributesOf(page, index)).toEqual({ skin, base: FOLDER });
});

describe('hostile values', () => {
  test('in a block stay values', async () => {
    const seed = `${HOSTILE} &lt; [gallery]`;
    const settings = {
      seed: asHtml(seed),
      mode: HOSTILE,
      level: [1],
      className: HOSTILE,
      onclick: 'x',
      base: '/x/',
    };
    const page = await read(
      await publish(block({ ...settings, src: 'javascript:x', 'share-url': 'javascript:x' })),
    );
    await ready(page);
    expect(await attributesOf(page)).toEqual({ seed, mode: expect.any(String), base: FOLDER });
    expect(await page.evaluate(() => window.hacked)).toBeUndefined();
  });

  test('in a shortcode stay values', async () => {
    const page = await read(
      await publish(`[maze-dig-game seed='${asHtml(HOSTILE)}' onclick="x" base="/x/" src="javascript:x"]`),
    );
    await ready(page);
    expect(await attributesOf(page)).toEqual({ seed: HOSTILE, base: FOLDER });
    expect(await page.evaluate(() => window.hacked)).toBeUndefined();
  });

  test.each([
    `<a title='[maze-dig-game]' class="[/maze-dig-game]' onclick=x ">link</a>`,
    `<a title="[maze-dig-game] [/maze-dig-game] onclick=x ">link</a>`,
    `<a title="[maze-dig-game seed='x onclick=x ']">link</a>`,
  ])('cannot add a handler through a shortcode in a tag: %s', async (content) => {
    const page = await read(await publish(content));
    expect(await textOf(page, '.entry-content')).toContain('link');
    expect(await page.locator('[onclick]').count()).toBe(0);
  });
});

describe('the script', () => {
  test('is not on a page without a game, where an Author cannot add it', async () => {
    const post = await publish(`<script src="${FOLDER}maze-dig-game.js"></script>No game here.`);
    const html = await (await read(post)).content();
    expect(html).toContain('No game here.');
    expect(html).not.toContain('maze-dig-game');
  });

  test.each([1280, 390])('finds about its space kept in a window of %i pixels', async (width) => {
    const post = await publish(block({ seed: 'daily' }));
    const heightIn = (page) => page.evaluate(() => games()[0].parentElement.offsetHeight);
    const viewport = { width, height: 800 };
    const waiting = await openTab({ viewport });
    await waiting.route('**/maze-dig-game-loader.js*', (route) => route.abort());
    await waiting.goto(post.link);
    expect(await waiting.innerText('maze-dig-game')).toContain('a recent browser');
    const loaded = await read(post, { viewport });
    await ready(loaded);
    await loaded.screenshot({ path: `out/wordpress/post-${width}.png`, fullPage: true });
    expect(Math.abs((await heightIn(loaded)) - (await heightIn(waiting)))).toBeLessThan(50);
  });
});
