import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { PAGES } from '../../demo/site.ts';
import { buildSite } from '../../scripts/site.ts';
import { solve } from '../../src/games/dig/api.ts';
import { faultsOf } from './support/audit.ts';
import {
  movesOf,
  newTab,
  PHONE,
  play,
  publish,
  ready,
  site,
  stateOf,
  tag,
  textOf,
  visit,
  walk,
} from './support/site.ts';
import { bands, BOARD, errorsOf, shows } from './support/skins.ts';

const LAPTOP = { viewport: { width: 1280, height: 720 } };

const outDir = mkdtempSync(join(tmpdir(), 'maze-dig-site-'));
let server;
let root;

beforeAll(async () => {
  await buildSite(outDir);
  server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/some/path/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  [root] = server.resolvedUrls.local;
});

afterAll(async () => {
  await server.close();
  rmSync(outDir, { recursive: true });
});

async function open(file, options = LAPTOP) {
  const page = await newTab({ ...options, reducedMotion: 'reduce' });
  await page.goto(root + file);
  await ready(page);
  return page;
}

it('every page fits a phone, passes axe, and asks only for files in its own folder', async () => {
  const page = await newTab({ ...PHONE, reducedMotion: 'reduce' });
  const faults = [];
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(root)) faults.push(request.url());
  });
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  for (const { file } of PAGES) {
    await page.goto(root + file);
    await page.evaluate(() => document.querySelector('maze-dig-game, maze-dig-board').ready);
    expect(await faultsOf(page), file).toEqual([]);
    const found = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      belowTheFold:
        document.querySelector('.arcade maze-dig-game')?.getBoundingClientRect().bottom > innerHeight,
    }));
    expect(found, file).toEqual({ width: PHONE.viewport.width, belowTheFold: false });
  }
  expect(faults).toEqual([]);

  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(`${root}tutorial.html`);
  const { y, height } = await page.locator('maze-dig-game').boundingBox();
  expect(y + height, 'on its side').toBeLessThanOrEqual(390);
  expect(height, 'on its side').toBeGreaterThan(300);
});

it("the guide's figures all show, from the board's own script, and the masthead stays one row", async () => {
  const page = await newTab(LAPTOP);
  await page.goto(`${root}guide.html`);
  const drawn = await page
    .locator('maze-dig-board')
    .evaluateAll((boards) =>
      Promise.all(boards.map((board) => board.ready.then(() => coloursIn(board) > 20))),
    );
  expect(drawn).toEqual(Array(16).fill(true));
  expect(await page.evaluate(() => [events, !!customElements.get('maze-dig-game')])).toEqual([[], false]);
  for (const width of [1180, 1920]) {
    await page.setViewportSize({ width, height: 720 });
    expect((await page.locator('.masthead').boundingBox()).height).toBe(64);
  }
});

it("the news page plays the desk's picks, and ranks those who play in its browser", async () => {
  const page = await newTab({ ...LAPTOP, reducedMotion: 'reduce', timezoneId: 'UTC' });
  await page.clock.setFixedTime('2026-12-07T12:00Z');
  await page.goto(`${root}news.html`);
  await ready(page);
  expect(await page.locator('.picks a:visible').count()).toBe(3);
  await page.getByRole('link', { name: 'Hold the front page' }).click();
  await expect.poll(() => textOf(page, '.hud .overline')).toBe('#6 · By the desk');
  await ready(page);
  const best = 'URUDRRUULDDLDLLUUUR';
  await play(page, `LR${best}`);
  await page.getByText('You were 2 moves off the shortest win.').waitFor();
  await page.getByLabel('Your name').fill('Mole');
  await page.getByRole('button', { name: 'Next player' }).click();
  await ready(page);
  await play(page, best);
  await page.getByText('You did better than 100% of players here.').waitFor();
  await page.reload();
  await expect
    .poll(() => page.locator('tbody tr').allInnerTexts())
    .toEqual(['Par\tThe shortest win\t19', '1\tPlayer 2\t19', '2\tMole\t21']);
  expect(await faultsOf(page)).toEqual([]);
});

it('the tutorial takes keys at once, and its list and tip follow the game', async () => {
  const page = await open('tutorial.html');
  await walk(page, 'U');
  expect(await movesOf(page)).toBe(1);
  await play(page, 'RRRRRRRDRDRD');
  await page.waitForSelector('.card');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(page, '.lessons [aria-current]')).toBe('2. Diamonds');
  for (const [level, word] of [
    [1, 'Soil'],
    [7, 'log'],
  ]) {
    await page.click(`.lessons [value="${level}"]`);
    await expect.poll(() => textOf(page, '.tip')).toContain(word);
    expect((await stateOf(page)).level).toBe(level);
  }
  await walk(page, 'R');
  await page.reload();
  await expect.poll(() => textOf(page, '.lessons [aria-current]')).toBe('7. Logs');

  await page.click('.lessons [value="10"]');
  await expect.poll(() => textOf(page, '.tip')).toContain('Moves run out');
  await play(page, solve((await stateOf(page)).text).moves);
  await page.click('.last-word a');
  await page.waitForURL(/index\.html/);
});

it('a replay of the tutorial outlasts Mute and a reload, until a lesson is picked', async () => {
  const player = await open('tutorial.html');
  await play(player, 'U');
  const code = await player.evaluate(() => games()[0].replayCode());
  const page = await open(`tutorial.html#maze-dig-replay=${code}`);
  await page.click('[data-command=sound]');
  await page.reload();
  await ready(page);
  expect(await page.locator('.scrub').count()).toBe(1);
  await page.click('.lessons [value="2"]');
  await expect.poll(() => page.locator('.scrub').count()).toBe(0);
  await expect.poll(() => stateOf(page)).toMatchObject({ level: 2 });
});

it("the builder's snippets give the game of its preview, even from a seed that looks like markup", async () => {
  const seed = '"><img src=x onerror=alert(1)> &amp; é';
  const page = await open('builder.html');
  await page.fill('[name=seed]', seed);
  await page.fill('[name=move-limit]', '1');
  expect(await textOf(page, '.field [role=alert]')).toContain('from 2');
  expect(await page.inputValue('[name=snippet]')).not.toContain('move-limit');
  await page.fill('[name=move-limit]', '150');
  await page.getByLabel('Sharing').check();
  await page.getByLabel('Scores', { exact: true }).check();
  await expect.poll(() => stateOf(page)).toMatchObject({ seed, moveLimit: 150 });
  const { text } = await stateOf(page);

  const host = await newTab();
  for (const kind of ['tag', 'iframe']) {
    await page.check(`[value=${kind}]`);
    await host.goto(publish(await page.inputValue('[name=snippet]')));
    const frame = host.frames().at(-1);
    await ready(frame);
    expect(await stateOf(frame)).toMatchObject({ seed, text });
    expect(await frame.evaluate(() => games()[0].hide)).toBe('share scores');
  }

  await page.fill('[name=move-limit]', 'x');
  await page.selectOption('[name=mode]', 'dodge');
  expect(await page.locator('small[role=alert]').count()).toBe(0);
  expect(await page.isDisabled('[name=move-limit]')).toBe(true);
  expect(await page.inputValue('[name=snippet]')).toMatch(/^(?!.*move-limit).*mode=dodge/);
});

it('the builder offers a daily, a language, a theme and lazy loading, and warns of a folder that cannot work', async () => {
  const page = await open('builder.html');
  await page.getByLabel('One maze a day').check();
  await page.getByLabel('Load when near').check();
  await page.selectOption('[name=lang]', 'es');
  await page.selectOption('[name=theme]', 'light');
  await page.selectOption('[name=effects]', 'off');
  await expect.poll(() => textOf(page, '.counter .name')).toBe('Diamantes');
  expect((await stateOf(page)).daily).not.toBeNull();
  const snippet = await page.inputValue('[name=snippet]');
  for (const part of [
    'seed="daily"',
    'lang="es"',
    'theme="light"',
    'effects="off"',
    'loading="lazy"',
    'height:',
  ])
    expect(snippet).toContain(part);
  for (const [folder, warning] of [
    ['http://localhost:5173/', 'this computer'],
    ['C:\\games', 'this computer'],
    ['http://example.com/game/', 'https'],
    ['https://example.com/maze-dig-game.js', 'not the file'],
    ['example.com/game', 'https://'],
    ['https://example.com/game', ''],
    ['/game/', ''],
  ]) {
    await page.fill('[name=folder]', folder);
    expect(await textOf(page, '[name=warning]')).toEqual(warning && expect.stringContaining(warning));
  }
  await page.fill('[name=folder]', 'http://localhost/');
  await page.check('[value=file]');
  expect(await textOf(page, '[name=warning]')).toContain('Upload the file');
  await page.check('[value=tag]');
  expect(await textOf(page, '[name=warning]')).toContain('Copy dist/');
});

it('unticking the daily in the builder drops it, however it was chosen', async () => {
  const page = await open('builder.html?seed=daily');
  const daily = page.getByLabel('One maze a day');
  const snippet = () => page.inputValue('[name=snippet]');
  expect(await snippet()).toContain('seed="daily"');
  await daily.uncheck();
  expect(await snippet()).not.toContain('seed');
  await expect.poll(async () => (await stateOf(page)).daily).toBeNull();
  for (const [typed, left] of [
    ['daily', '<maze-dig-game>'],
    ['42', '<maze-dig-game seed="42">'],
  ]) {
    await page.fill('[name=seed]', typed);
    await daily.check();
    await daily.uncheck();
    expect(await snippet()).toContain(left);
  }
});

it("the builder's iframe follows the page's language where it can, and says where it cannot", async () => {
  const page = await open('builder.html');
  await page.check('[value=tag]');
  expect(await textOf(page, '[name=caveat]')).toBe('');
  await page.check('[value=iframe]');
  await page.fill('[name=folder]', '/');
  expect(await textOf(page, '[name=caveat]')).toContain('same site');

  const host = await newTab();
  async function counterInSpanishPage() {
    await host.goto(publish(`<div lang="es">${await page.inputValue('[name=snippet]')}</div>`));
    await ready(host.frames().at(-1));
    // The loader is ready with the first board, before the counters have come.
    await host.frames().at(-1).waitForSelector('.counter');
    return textOf(host.frames().at(-1), '.hud');
  }
  expect(await counterInSpanishPage()).toContain('Diamantes');
  await page.fill('[name=folder]', root);
  expect(await counterInSpanishPage()).toContain('Diamonds');
  await page.selectOption('[name=lang]', 'fr');
  expect(await textOf(page, '[name=caveat]')).toBe('');
  expect(await counterInSpanishPage()).toContain('Diamants');
});

it('the editor leads back to the demo', async () => {
  const page = await newTab();
  await page.goto(`${root}editor.html`);
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await page.waitForURL(/index\.html/);
  expect(await page.locator('maze-dig-game').count()).toBe(1);
});

it("each mode's page leads on to more of that mode", async () => {
  for (const mode of ['slide', 'quest']) {
    const page = await open(`${mode}.html`);
    await page.click('.arcade .button');
    await page.waitForURL(/mode=|tutorial/);
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ mode, status: 'playing' });
  }
});

it('typing a comment on the blog moves no miner, and the comment stays text', async () => {
  const page = await open('blog.html');
  await page.locator('#comment').pressSequentially('<b>wasd</b>');
  await page.click('.comments button');
  expect(await textOf(page, '.comments li')).toBe('<b>wasd</b>');
  expect(await page.evaluate(() => games().map((game) => game.state.moves))).toEqual([0, 0, 0]);
});

it('the campaign shows its coupon only after a win', async () => {
  const page = await newTab({ reducedMotion: 'reduce' });
  await page.clock.setFixedTime('2027-01-04T12:00Z');
  await page.goto(`${root}campaign.html`);
  await ready(page);
  expect(await page.locator('.coupon').isVisible()).toBe(false);
  await play(page, solve((await stateOf(page)).text).moves);
  await page.getByRole('button', { name: 'Copy code' }).click();
  expect(await page.evaluate(() => getSelection().toString())).toBe('DIG-DEEP');
  expect(await errorsOf(page)).toEqual([]);
});

it("the builder's one file is the chosen game in the chosen language, with its snippet", async () => {
  const page = await open('builder.html');
  await page.selectOption('[name=mode]', 'dodge');
  await page.selectOption('[name=lang]', 'fr');
  await page.fill('[name=folder]', `${site.origin}/uploads/`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download the file').click(),
  ]);
  const visitor = await newTab();
  const asked = [];
  await visitor.route('**/uploads/*', async (route) => {
    asked.push(route.request().url().split('/').at(-1));
    await route.fulfill({ path: await download.path(), contentType: 'text/javascript' });
  });
  await visitor.goto(publish(await page.inputValue('[name=snippet]')));
  await ready(visitor);
  expect(await stateOf(visitor)).toMatchObject({ mode: 'dodge', status: 'playing' });
  expect([await visitor.getAttribute('.frame', 'lang'), asked]).toEqual([
    'fr',
    [download.suggestedFilename()],
  ]);
});

it('the builder plays a dropped picture, and its download is a whole skin', async () => {
  const [MAGENTA, GREEN] = ['#ff00ff', '#00ff00'];
  const page = await newTab({ reducedMotion: 'reduce' });
  await page.goto(`${root}builder.html?seed=1#skin`);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'Diamond.PNG'));
      transfer.items.add(new File(['words'], 'bomb.png'));
      return transfer;
    },
    [...bands([MAGENTA])],
  );
  await page.dispatchEvent('.preview', 'drop', { dataTransfer });
  await page.getByText('bomb.png is no PNG.').waitFor();
  await page.setInputFiles('[data-sprite=player] input', {
    name: 'me.png',
    mimeType: 'image/png',
    buffer: bands([GREEN]),
  });
  await page.getByLabel('One diamond').fill('bean');
  await page.getByLabel('Many are').fill('beans');
  await shows(page, BOARD, [MAGENTA, GREEN]);
  expect(await page.getByLabel('Snippet', { exact: true }).inputValue()).toContain('skin="skin.json"');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download the skin').click(),
  ]);
  const skin = site.put('downloaded.json', readFileSync(await download.path()));
  const host = await visit(tag(`skin="${skin}"`, '@.*X'), {
    reducedMotion: 'reduce',
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  await shows(host, BOARD, [MAGENTA, GREEN]);
  expect(await textOf(host, '.counter:has(canvas) .name')).toBe('Beans left');
  expect(await errorsOf(host)).toEqual([]);
});
