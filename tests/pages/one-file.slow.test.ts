import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { serveFolder } from '../../scripts/static-server.ts';
import { generate } from '../../src/games/dig/api.ts';
import * as site from './support/site.ts';
import { documentOf, newTab, ready, stateOf, tag, textOf } from './support/site.ts';

const read = (name = '') => readFileSync(`dist/maze-dig-game${name && `-${name}`}.js`, 'utf8');

const folder = mkdtempSync(join(tmpdir(), 'one-file-'));
writeFileSync(join(folder, 'maze-dig-game.js'), read());
const host = await serveFolder(folder);
afterAll(() => {
  host.close();
  rmSync(folder, { recursive: true });
});

/** Opens a page in the folder, and lists all that it requests or complains of. */
async function open(body, from = 'http') {
  writeFileSync(join(folder, 'page.html'), documentOf(body));
  const page = await newTab({ timezoneId: 'UTC', reducedMotion: 'reduce' });
  const [requests, complaints] = [[], []];
  page.on(
    'request',
    (request) => /^(http|file)/.test(request.url()) && requests.push(request.url().split('/').at(-1)),
  );
  page.on('console', (message) => message.text().startsWith('<maze') && complaints.push(message.text()));
  await page.clock.setFixedTime(new Date('2027-03-06T12:00Z'));
  await page.goto(
    from === 'http' ? `${host.origin}/page.html` : pathToFileURL(join(folder, 'page.html')).href,
  );
  await ready(page);
  return { page, requests, complaints };
}

const README_SNIPPET = /```html\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'))[1];
const BUTTONS = 'button:not([inert] *):not([aria-disabled=true]):visible';

/** Presses each button on show, and each that those bring up. `reset` leads back to the screen. Gives their names. */
async function pressEveryButton(page, reset, pressed = new Set()) {
  const namesOf = () =>
    page.locator(BUTTONS).evaluateAll((all) =>
      // Of the map's levels and the calendar's days, one of each stands for all.
      all.map((one) => (one.dataset.command || one.ariaLabel || one.textContent).replace(/[\d\s]+.*/s, '')),
    );
  const paths = [[]];
  for (const path of paths) {
    await reset();
    for (const name of path) {
      await page
        .locator(BUTTONS)
        .nth((await namesOf()).indexOf(name))
        .click();
      await site.frames(page, 2);
      await page.waitForFunction(() => games()[0].state.status !== 'loading');
    }
    expect(await textOf(page, '.frame')).not.toMatch(/could not be fetched|cannot start|Getting the level/);
    for (const name of await namesOf()) {
      if (!pressed.has(name)) paths.push([...path, name]);
      pressed.add(name);
    }
  }
  return pressed;
}

describe.each(['http', 'file'])('with only maze-dig-game.js, over %s', (from) => {
  it.each([
    ['seed="42"', { seed: '42' }, ['help', 'levels', 'scores', 'share', 'music', 'hint', 'show-me', 'retry']],
    [
      'seed="daily"',
      { seed: '2027-03-06', difficulty: 'hard' },
      ['days', 'records', 'rules', 'share', 'music'],
    ],
  ])('every button of %s works, with no other request', async (seed, options, expected) => {
    const { page, requests, complaints } = await open(README_SNIPPET.replace('seed="42"', seed), from);
    const { solution } = generate(options);
    const after = (moves) => () =>
      page
        .evaluate(async (moves) => {
          const [old] = games();
          const game = old.cloneNode();
          old.remove();
          await document.exitFullscreen().catch(() => undefined);
          for (const storage of [localStorage, sessionStorage]) storage.clear();
          document.body.append(game);
          await game.ready;
          game.focus();
          game.play(moves);
        }, moves)
        .then(() =>
          moves === solution ? page.waitForSelector('[data-command=share]') : site.frames(page, 2),
        );
    const pressed = await pressEveryButton(page, after(''));
    await pressEveryButton(page, after(solution.slice(0, 2)), pressed);
    await pressEveryButton(page, after(solution), pressed);
    expect([...pressed]).toEqual(expect.arrayContaining(expected));
    await site.webglStarted(page);
    expect([requests, complaints]).toEqual([['page.html', 'maze-dig-game.js'], []]);
  });
});

describe('another mode and a language', () => {
  const tagFor = (name, more = '') => `<script src="uploads/${name}.js" ${more}></script>`;
  const nameOf = (page) => page.getAttribute('.board', 'aria-label');

  it.each(['slide', 'classic', 'dodge', 'quest'])('%s works appended to the script', async (mode) => {
    host.put('all.js', read() + read(mode) + read('es'));
    const { page, requests, complaints } = await open(
      tagFor('all', 'defer') + tag(`mode="${mode}" lang="es"`),
    );
    expect(await stateOf(page)).toMatchObject({ mode, status: 'playing' });
    expect(await page.getAttribute('.frame', 'lang')).toBe('es');
    expect([requests, complaints]).toEqual([['page.html', 'all.js'], []]);
  });

  it.each([
    ['before the script', tagFor('b') + tagFor('a') + tag('mode="slide"')],
    ['after the widget', tagFor('a') + tag('mode="slide"') + tagFor('b')],
    ['deferred', tagFor('a', 'defer') + tagFor('b', 'defer') + tag('mode="slide"')],
    ['put in front of it', tagFor('ba') + tag('mode="slide"')],
  ])('a mode under another name works from its own tag, %s', async (_, body) => {
    for (const [name, code] of Object.entries({ a: read(), b: read('slide'), ba: read('slide') + read() }))
      host.put(`${name}.js`, code);
    const { page, complaints } = await open(body);
    expect([(await stateOf(page)).status, await nameOf(page), complaints]).toEqual([
      'playing',
      'Maze Slide',
      [],
    ]);
  });

  it('a missing language is reported, and the game plays in English', async () => {
    const { page } = await open(site.SCRIPT + tag('lang="es"'));
    await expect
      .poll(() => page.evaluate(() => events.find(({ name }) => name === 'error')?.detail))
      .toEqual({
        code: 'file-unavailable',
        message: expect.stringContaining('maze-dig-game-es.js is missing'),
      });
    await site.expectPlayable(page);
  });
});
