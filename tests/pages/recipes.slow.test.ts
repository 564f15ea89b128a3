// Runs the recipes for site owners that no test of their subject runs, as a reader would paste them.
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { verify } from '../../src/replay/verify.ts';
import { open, winToday } from './support/daily.ts';
import { exampleIn, examplesIn } from './support/docs.ts';
import { win } from './support/levels.ts';
import * as site from './support/site.ts';

const { expectPlayable, movesOf, newTab, publish, ready, stateOf, textOf } = site;
const PAGES = ['embedding', 'files', 'daily', 'skins', 'figures', 'progress', 'languages'];
const MONDAY = '2027-01-04T12:00Z';
const BASIC = exampleIn('embedding', 'sound="off"');
const asModule = (code) => `<script type="module">${code}</script>`;

/** Software WebGL would take most of these tests' time. */
const QUICK = { before: site.withoutWebgl };
const visit = (body, time = MONDAY) => open(publish(body), time, QUICK);

/** Opens a page whose deferred script comes only once `meanwhile` is done. */
async function openSlowly(body, meanwhile, options = {}) {
  const page = await newTab({ ...QUICK, ...options });
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, (route) => gate.then(() => route.continue()));
  await page.goto(publish(`${body}<hr>`), { waitUntil: 'commit' });
  await page.waitForSelector('body > hr');
  const result = await meanwhile(page);
  release();
  await page.waitForLoadState();
  return { page, result };
}

describe('no snippet holds up or shifts its page', () => {
  site.site.put('all-scripts.js', readFileSync('dist/maze-dig-game.js'));
  site.site.put('picks.txt', exampleIn('daily', 'title: The roof'));
  site.site.put('coffee.json', '{}');
  const snippets = PAGES.flatMap((page) =>
    examplesIn(page)
      .filter((code) => /<maze-dig-(game|board)/.test(code))
      .map((code, index) => [`${page}, ${index + 1}`, code]),
  );

  it.each(snippets)('%s', async (_, code) => {
    const endOf = async (page) => (await page.locator('body > hr').boundingBox()).y;
    const { page, result } = await openSlowly(code, endOf, site.PHONE);
    const statuses = await page.evaluate(() =>
      Promise.all(
        [...document.querySelectorAll('maze-dig-game, maze-dig-board')].map(async (element) => {
          await element.ready;
          return element.state.status;
        }),
      ),
    );
    expect(new Set(statuses)).toEqual(new Set(['playing']));
    expect(await endOf(page)).toBe(result);
    expect(await page.evaluate(() => events.filter(({ name }) => name === 'error'))).toEqual([]);
  });
});

describe('embedding', () => {
  it('tells the page of a win', async () => {
    const page = await visit(exampleIn('embedding', 'id="latest"'));
    const { moves } = await win(page);
    expect(await textOf(page, '#latest')).toBe(`Level 1 took ${moves} moves.`);
  });

  it.each(['maze-dig-game.js', 'maze-dig-game-loader.js'])('plays a hint with %s', async (script) => {
    const recipe = exampleIn('embedding', 'id="nudge"').replace('maze-dig-game.js', script);
    const page = await visit(recipe);
    await page.click('#nudge');
    await expect.poll(() => movesOf(page)).toBeGreaterThan(0);
    expect((await stateOf(page)).assisted).toBe(true);
  });

  it('takes two colours as a theme', async () => {
    const page = await visit(`${BASIC}<style>${exampleIn('embedding', '#fdf6e3')}</style>`);
    const colours = await page.locator('.frame').evaluate((frame) => {
      const { backgroundColor, color } = getComputedStyle(frame);
      return [backgroundColor, color];
    });
    expect(colours).toEqual(['rgb(253, 246, 227)', 'rgb(59, 47, 30)']);
  });

  it.each(['worker-src', 'require-trusted-types-for'])(
    'has a game and a figure under the policy with %s',
    async (directive) => {
      const figure = '<maze-dig-board><script type="text/plain">@*X\n</script></maze-dig-board>';
      const body = `<script src="maze-dig-board.js" defer></script>${BASIC}${figure}`;
      const policy = { 'content-security-policy': exampleIn('embedding', directive).trim() };
      const page = await open(publish(body, policy), MONDAY);
      await expectPlayable(page);
      expect(await page.locator('maze-dig-board').evaluate(({ state }) => state.status)).toBe('playing');
    },
  );
});

describe('a daily', () => {
  it('opens the day that a link names', async () => {
    const [fragment] = /#[^"]+/.exec(exampleIn('daily', '<a href'));
    const page = await open(publish(exampleIn('daily', '<script')) + fragment, '2027-01-08T12:00Z', QUICK);
    expect((await stateOf(page)).daily).toMatchObject({ date: '2027-01-05', number: 5 });
  });

  it('plays a dated level, and the commands check, preview and verify it', async () => {
    const picks = exampleIn('daily', 'title: The roof');
    site.site.put('picks.txt', picks);
    const page = await visit(exampleIn('daily', 'src="picks.txt"'), '2027-03-06T12:00Z');
    expect(await stateOf(page)).toMatchObject({ par: 5, daily: { number: 6 } });
    const code = await page.evaluate(async () => {
      const [game] = games();
      while (game.state.status === 'playing') game.play((await game.hint()).moves);
      return game.replayCode();
    });

    const run = shellWith({ 'picks.txt': picks, 'code.txt': code });
    expect(run(exampleIn('daily', 'maze-dig check'))).toMatch(/can be won in 5[^]*title: The roof/);
    expect(run(exampleIn('daily', 'maze-dig verify'))).toMatch(/\bwon\b/i);
    expect(run(exampleIn('daily', '--date 2027-01-04')).match(/^date: /gm)).toHaveLength(7);
  });

  it("sends a contest an entry that is the day's win", async () => {
    const page = await visit(exampleIn('daily', "fetch('/entries'"));
    const [request] = await Promise.all([page.waitForRequest('**/entries'), winToday(page)]);
    const { date, code } = request.postDataJSON();
    expect(date).toBe('2027-01-04');
    expect(await verify(code, { expect: { seed: 'daily', date } })).toMatchObject({ status: 'won' });
  });
});

/** Runs commands in a folder that has these files, the built scripts and `maze-dig`. */
function shellWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'maze-dig-recipe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const cli = `"${process.execPath}" "${resolve('dist/lib/cli.js')}"`;
  return (commands) =>
    execSync(
      commands
        .trim()
        .replace(/^maze-dig/gm, cli)
        .replaceAll('\n', ' && '),
      {
        cwd: folder,
        encoding: 'utf8',
        maxBuffer: 1e7,
      },
    );
}

it('joins a mode and a language to the script', async () => {
  const names = exampleIn('files', 'cat ').match(/maze-dig-game\S+/g);
  const run = shellWith(Object.fromEntries(names.map((name) => [name, readFileSync(`dist/${name}`)])));
  site.site.put('my-game.js', run(`${exampleIn('files', 'cat ')}cat my-game.js`));
  const page = await newTab(QUICK);
  await page.route('**/maze-dig-game*', (route) => route.abort());
  await page.goto(publish(`<script src="my-game.js" defer></script>${site.tag('mode="slide" lang="es"')}`));
  await ready(page);
  expect(await stateOf(page)).toMatchObject({ mode: 'slide', status: 'playing' });
  expect(await page.getAttribute('.frame', 'lang')).toBe('es');
});

it('stores nothing before consent, and then what was played', async () => {
  const page = await visit(exampleIn('progress', 'id="agree"'));
  const stored = () => page.evaluate(() => localStorage.length + sessionStorage.length);
  await win(page);
  expect(await stored()).toBe(0);
  await page.click('#agree');
  await expect.poll(stored).toBeGreaterThan(0);
  await site.reload(page);
  await page.click('#agree');
  await expect.poll(async () => (await stateOf(page)).level).toBe(2);
});

it('shows texts that were set before the script came', async () => {
  const script = `<script>${exampleIn('languages', '.strings =')}</script>`;
  const { page } = await openSlowly(BASIC + script, () => undefined);
  await ready(page);
  expect(await textOf(page, '.hud')).toContain('Cave');
  const { moves } = await win(page);
  expect(await page.evaluate(() => games()[0].shareText())).toContain(`${moves} steps`);
});

it("pauses an iframe's game after a win, and resumes it", async () => {
  const body = exampleIn('portals', '<iframe') + asModule(exampleIn('portals', 'postMessage'));
  const page = await newTab({ ...QUICK, timezoneId: 'UTC', fakeClock: true });
  await page.clock.setSystemTime(MONDAY);
  await page.goto(publish(body));
  const [frame] = page.mainFrame().childFrames();
  await ready(frame);
  await site.stopClock(page);
  await winToday(frame);
  const isPaused = () => frame.evaluate(() => games()[0].paused);
  await expect.poll(isPaused).toBe(true);
  await page.clock.runFor(2000);
  await expect.poll(isPaused).toBe(false);
});

it('gives a figure larger squares, and its buttons a place beside the board', async () => {
  const page = await newTab();
  const style = `<style>${exampleIn('figures', '--maze-dig-tile')}</style>`;
  await page.goto(publish(exampleIn('figures', 'Step through') + style));
  const figure = page.locator('maze-dig-board').first();
  await figure.evaluate(({ ready }) => ready);
  const [board, tools] = await Promise.all(
    ['.board', '.tools'].map((part) => figure.locator(part).boundingBox()),
  );
  // Four rows, and half a square of rock.
  expect(board.height).toBe(4.5 * 40);
  expect(tools.x).toBeGreaterThan(board.x + board.width);
});
