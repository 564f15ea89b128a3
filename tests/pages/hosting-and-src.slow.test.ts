import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import * as site from './support/site.ts';
import {
  expectPlayable,
  FIELD,
  newTab,
  publish,
  ready,
  SCRIPT,
  stateOf,
  tag,
  textOf,
  visit,
} from './support/site.ts';

/** Hard enough to need the worker, or the slices that stand in for it. */
const HARD = tag('seed="anywhere" difficulty="hard"');
const hardText = generate({ seed: 'anywhere', difficulty: 'hard' }).text;

async function expectHardMaze(page, frame = page) {
  await expectPlayable(page, frame);
  expect((await stateOf(frame)).text).toBe(hardText);
}

describe('it works wherever it is put', () => {
  it.each([
    ['maze-dig-game.js', []],
    ['maze-dig-game-loader.js', ['shell', 'kaboom']],
  ])('%s, from another origin without CORS, asks only for %j until play begins', async (name, parts) => {
    const page = await newTab({ reducedMotion: 'reduce' });
    const requests = [];
    page.on('request', (request) => request.url().startsWith('http') && requests.push(request.url()));
    const ours = `${site.elsewhere.origin}/maze-dig-game`;
    const script = `${site.elsewhere.origin}/${name}`;
    const url = publish(`<script src="${script}"></script>${HARD}`);
    await page.goto(url);
    await ready(page);
    await site.steadyPicture(page);
    expect(requests.map((request) => request.split('?')[0])).toEqual([
      url,
      script,
      ...parts.map((part) => `${ours}-${part}.js`),
    ]);
    await expectHardMaze(page);
    expect(requests.slice(2).filter((request) => !request.startsWith(ours))).toEqual([]);
  });

  it('from file://', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'maze-dig-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync('dist/maze-dig-game.js', join(folder, 'maze-dig-game.js'));
    writeFileSync(join(folder, 'page.html'), site.documentOf(SCRIPT + HARD));
    const page = await newTab();
    await page.goto(pathToFileURL(join(folder, 'page.html')).href);
    await expectHardMaze(page);
  });

  it('in a sandboxed iframe', async () => {
    const page = await newTab();
    await page.goto(
      publish(
        `<iframe sandbox="allow-scripts" width="700" height="650" src="${publish(SCRIPT + HARD)}"></iframe>`,
      ),
    );
    await expectHardMaze(page, page.frames()[1]);
  });

  it.each([
    ['content-security-policy', "default-src 'self'"],
    ['content-security-policy', "default-src 'self'; require-trusted-types-for 'script'"],
    ['permissions-policy', 'gamepad=()'],
  ])('under %s: %s', async (name, value) => {
    const page = await visit(HARD, { headers: { [name]: value } });
    await expectHardMaze(page);
    expect(await page.evaluate(() => [...document.fonts].map((font) => font.status))).toEqual(['loaded']);
    expect(await page.evaluate(() => games()[0].restart() ?? games()[0].hint())).toMatchObject({
      verdict: 'solvable',
    });
  });

  it('in a page of another encoding', async () => {
    const page = await visit(tag('assist="off"', '@!X'), {
      headers: { 'content-type': 'text/html; charset=shift_jis' },
    });
    await site.play(page, 'R');
    expect(await textOf(page, '.overline')).toBe('Game over · Score: 0');
  });

  it('searches in a worker that a move cancels, and in slices where workers are forbidden', async () => {
    const rows = Array.from({ length: 40 }, (_, y) => (y % 2 ? ':*:.' : 'O:.:').repeat(10));
    const huge = `moves: 420\n..@..\n${rows.join('\n')}\nX`;
    const page = await visit(tag('', huge));
    await page.evaluate(() => void games()[0].hint());
    await expect.poll(() => page.evaluate(() => probe.workers.size)).toBe(1);
    await site.play(page, 'L');
    await expect.poll(() => page.evaluate(() => probe.workers.size)).toBe(0);

    const strict = await visit(tag('', huge), {
      headers: { 'content-security-policy': "default-src 'self'" },
    });
    const turnsDuringHint = await strict.evaluate(async () => {
      let turns = 0;
      const interval = setInterval(() => turns++);
      await games()[0].hint();
      clearInterval(interval);
      return turns;
    });
    expect(turnsDuringHint).toBeGreaterThan(10);
  });

  it.each([
    ['twice', SCRIPT + tag('', FIELD) + SCRIPT],
    ['after the tag', tag('', FIELD) + SCRIPT],
    ['deferred', SCRIPT.replace('<script', '<script defer') + tag('', FIELD)],
  ])('with the script included %s', async (_, body) => {
    const page = await newTab();
    await page.goto(publish(body));
    await expectPlayable(page);
    expect(await page.evaluate(() => events.filter(({ name }) => name === 'ready').length)).toBe(1);
  });

  it('with an inline level that the network delivers in pieces', async () => {
    const [head, tail] = site.documentOf(SCRIPT + tag('', FIELD)).split('*');
    const page = await newTab({ fakeClock: true });
    let response;
    const address = site.site.put('trickle.html', (started) => {
      response = started.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
      response.write(head);
    });
    await page.goto(address, { waitUntil: 'commit' });
    await page.waitForSelector('maze-dig-game:defined script', { state: 'attached' });
    await page.clock.runFor(800);
    response.end(`*${tail}`);
    await site.ready(page);
    expect(await page.evaluate(() => events.map(({ name, detail }) => [name, detail.rows]))).toEqual([
      ['ready', FIELD.split('\n')],
    ]);
  });

  it('made by createElement, with properties set before the script has loaded', async () => {
    const page = await newTab();
    await page.goto(publish(''));
    await page.evaluate(() => {
      const early = { seed: 'early', moveLimit: 300, sound: false, strings: { level: 'Stufe' } };
      document.body.append(Object.assign(document.createElement('maze-dig-game'), early));
    });
    await page.addScriptTag({ url: 'maze-dig-game.js' });
    await expectPlayable(page);
    expect(await stateOf(page)).toMatchObject({ seed: 'early', moveLimit: 300 });
    expect(await textOf(page, '.counter .name')).toBe('Stufe');
  });

  it("inside a framework's closed shadow root", async () => {
    const page = await newTab();
    await page.goto(publish(`${SCRIPT}<div></div>`));
    await page.evaluate(() => {
      window.game = Object.assign(document.createElement('maze-dig-game'), { seed: '42' });
      document.querySelector('div').attachShadow({ mode: 'closed' }).append(game);
      return game.ready;
    });
    await page.mouse.click(20, 20);
    await page.mouse.click(20, 20);
    await site.walk(page, generate({ seed: 42 }).solution.slice(0, 3));
    expect(await page.evaluate(() => game.state.moves)).toBe(3);
  });
});

describe('WebGL', () => {
  it("25 widgets play independently on one context and one audio context, and the page's own survives", async () => {
    const own = "<script>window.own = document.createElement('canvas').getContext('webgl')</script>";
    const page = await visit(own + tag('effects="on" style="width: 300px; float: left"', FIELD).repeat(25), {
      reducedMotion: 'reduce',
    });
    for (let index = 0; index < 25; index++) {
      await site.focus(page, index);
      await site.walk(page, 'RRRRR'.slice(0, index % 5) + 'D');
    }
    const moves = Array.from({ length: 25 }, (_, index) => (index % 5) + 1);
    expect(await page.evaluate(() => games().map((game) => game.state.moves))).toEqual(moves);
    await expect.poll(() => page.evaluate(() => new Set(games().map(pictureOf)).size)).toBe(5);
    expect(await page.evaluate(() => [liveContexts(), probe.audio.length, own.isContextLost()])).toEqual([
      2,
      1,
      false,
    ]);
  });

  it('a lost context is rebuilt with the game intact', async () => {
    const page = await visit(tag('', FIELD), { reducedMotion: 'reduce', fakeClock: true });
    const picture = () => page.evaluate(() => pictureOf(games()[0]));
    await site.play(page, 'RR');
    await expect.poll(() => page.evaluate(() => coloursIn(games()[0]))).toBeGreaterThan(20);
    await site.webglStarted(page);
    await page.clock.runFor(500);
    const before = await picture();
    await page.evaluate(() => probe.gl.at(-1).getExtension('WEBGL_lose_context').loseContext());
    await site.play(page, 'D');
    await expect.poll(picture).not.toBe(before);
    await page.evaluate(() => games()[0].undo());
    await expect
      .poll(() => page.evaluate(() => [liveContexts(), coloursIn(games()[0]) > 20]))
      .toEqual([1, true]);
    expect(await site.movesOf(page)).toBe(2);
  });

  it('with none at all the game plays, and looks as it does without effects', async () => {
    const pixelsIn = async (options) => {
      const page = await visit(tag(`seed="42" level="30" effects="${options.before ? 'on' : 'off'}"`), {
        reducedMotion: 'reduce',
        ...options,
      });
      await site.frames(page, 5);
      if (!options.before) await site.webglStarted(page);
      // Coming back to the page has all of it drawn again.
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await page.waitForTimeout(700);
      return { page, bytes: await page.evaluate(() => [...new Uint8Array(pixelsOf(games()[0]).buffer)]) };
    };
    const [plain, kaboom] = [await pixelsIn({ before: site.withoutWebgl }), await pixelsIn({})];
    expect(await kaboom.page.evaluate(() => liveContexts())).toBe(1);
    expect(plain.bytes.filter((byte, at) => !(Math.abs(byte - kaboom.bytes[at]) <= 4)).length).toBe(0);
    await expectPlayable(plain.page);
  });

  it("the board is drawn and plays while Kaboom's file is on its way, and if that never comes", async () => {
    const page = await newTab({ reducedMotion: 'reduce' });
    const asked = new Promise((resolve) => page.route('**/maze-dig-game-kaboom.js*', resolve));
    await page.goto(publish(site.LOADER + tag('', FIELD)), { waitUntil: 'domcontentloaded' });
    await ready(page);
    const picture = () => page.evaluate(() => pictureOf(games()[0]));
    const route = await asked;
    for (const interrupt of [() => undefined, () => route.abort()]) {
      await interrupt();
      const before = await picture();
      await site.play(page, 'R');
      await expect.poll(picture).not.toBe(before);
    }
    expect(await page.evaluate(() => [probe.gl.length, coloursIn(games()[0]) > 20])).toEqual([0, true]);
    expect(await stateOf(page)).toMatchObject({ moves: 2, status: 'playing' });
  });
});

describe('src', () => {
  const utf16 = Buffer.from('\ufefftitle: Zoë\r\n\r\n@*X\r\n', 'utf16le');

  it('gives a level however it was saved', async () => {
    const page = await visit(tag(`src="${site.site.put('notepad.txt', utf16)}"`));
    expect((await stateOf(page)).text).toBe('title: Zoë\n\n@*X\n');
  });

  it.each([
    ['missing', () => 'missing.txt', 'src-status', 'HTTP 404 for missing.txt'],
    ['on a server without CORS', () => site.elsewhere.put('level.txt', '@X'), 'src-unreachable', 'CORS'],
    ['too large', () => site.site.put('large.txt', '.'.repeat(3_000_000)), 'bad-level', 'larger than 1 MB'],
    ['HTML', () => publish('Not found'), 'bad-level', 'this is a web page'],
    [
      'not a level',
      () => site.site.put('typo.txt', '@.X\n.%.'),
      'bad-level',
      'line 2, column 2: "%" is no tile',
    ],
    ['no URL', () => 'http://', 'src-unreachable', 'Check the address'],
  ])('that is %s ends in a message that names the cause', async (_, src, code, message) => {
    const page = await visit(tag(`src="${src()}"`));
    expect(await textOf(page, '.card')).toContain(message);
    expect(await page.evaluate(() => events)).toEqual([
      { name: 'error', detail: { code, message: expect.stringContaining(message) } },
    ]);
    expect((await stateOf(page)).status).toBe('error');
  });

  it('that never comes times out, and can be tried again', async () => {
    let asked = 0;
    const src = site.site.put('slow.txt', (response) => asked++ > 0 && response.end('@*X'));
    const page = await newTab({ fakeClock: true });
    await page.goto(publish(SCRIPT + tag(`src="${src}"`)));
    await expect.poll(() => asked).toBe(1);
    expect(await textOf(page, '[part=message]')).toBe('Getting the level ready…');
    await page.clock.fastForward(21_000);
    expect(await textOf(page, '.card')).toContain('took too long');
    await site.button(page, 'reload').click();
    await expect.poll(async () => (await stateOf(page)).rows).toEqual(['@*X']);
  });

  it('changed while loading ends in the last one given', async () => {
    let held;
    const slow = site.site.put('first.txt', (response) => (held = response));
    const page = await newTab();
    await page.goto(publish(SCRIPT + tag(`src="${slow}"`)));
    await expect.poll(() => held).toBeDefined();
    await page.evaluate((src) => (games()[0].src = src), site.site.put('second.txt', '@::X'));
    await site.ready(page);
    held.end('@*X');
    // By the end of a later request, the late answer has arrived too.
    await page.evaluate(() => fetch('second.txt').then((response) => response.text()));
    await site.ready(page);
    expect((await stateOf(page)).rows).toEqual(['@::X']);
    expect(await page.evaluate(() => events.map(({ name }) => name))).toEqual(['ready']);
  });
});

describe("users' text", () => {
  it('stays text as a title, a seed and a name', async () => {
    const markup = '<img src=x><b>{seed}$&';
    const page = await visit(tag('', `title: ${markup}\n@*X`) + tag(`seed="${markup}"`));
    await page.locator('[data-command=menu]').last().click();
    await site.focus(page, 0);
    await expect
      .poll(() => page.locator('.caption').allInnerTexts())
      .toEqual([markup, `First steps · Seed ${markup}`]);
    await site.button(page, 'close').click();
    await site.play(page, 'RR');
    await site.button(page, 'scores').click();
    await page.locator('input').fill(markup);
    expect(await textOf(page, 'td')).toBe(`1. ${markup}`);
    expect(await page.locator('img, b').count()).toBe(0);
  });
});
