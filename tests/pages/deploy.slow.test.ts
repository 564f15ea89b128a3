import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { serveFolder } from '../../scripts/static-server.ts';
import { button, documentOf, newTab, ready, reload, stateOf, tag, textOf } from './support/site.ts';

const FILES = readdirSync('dist').filter((name) => name.startsWith('maze-dig-game'));
const [, BUILD] = /\("([\da-f]{8})","\.\/maze-dig-game\.js"/.exec(
  readFileSync('dist/maze-dig-game.js', 'utf8'),
);
const host = await serveFolder('dist');
afterAll(() => host.close());

/** Every file may be cached for a day. Builds differ by their id. */
function deploy(build) {
  for (const name of FILES) {
    const code = readFileSync(`dist/${name}`, 'utf8').replace(`"${BUILD}"`, `"${build}"`);
    host.put(name, code, { 'cache-control': 'max-age=86400' });
  }
}

/** Nothing is routed here, since that would turn the browser's cache off. */
async function visitAfterDeploy(script, before, after) {
  const pageWith = (name, body) =>
    host.put(name, documentOf(`<script src="${script}" defer></script>${body}`));
  deploy('00000001');
  const page = await newTab();
  await page.goto(pageWith('before.html', before));
  await page.waitForSelector(before.includes('lazy') ? '.frame' : '.counter');
  deploy('00000002');
  const refreshed = page.waitForEvent(
    'requestfinished',
    (request) => request.resourceType() === 'fetch' && request.url().endsWith(script),
  );
  await page.goto(pageWith('after.html', after));
  return { page, refreshed };
}

it.each([
  ['maze-dig-game.js', tag(), 'slide'],
  ['maze-dig-game-loader.js', tag(), 'quest'],
  ['maze-dig-game-loader.js', `<p style="height: 400vh"></p>${tag('loading="lazy"')}`, 'dig'],
])('a cached %s asks for one reload, which gives the new build (%#)', async (script, before, mode) => {
  const { page, refreshed } = await visitAfterDeploy(script, before, tag(`mode="${mode}"`));
  await button(page, 'reload').waitFor();
  expect(await textOf(page, '[role^=alert]')).toContain('The game has been updated');
  await refreshed;
  await Promise.all([page.waitForEvent('load'), button(page, 'reload').click()]);
  await page.waitForSelector('.counter', { state: 'attached' });
  await ready(page);
  expect(await stateOf(page)).toMatchObject({ mode, status: 'playing' });
});

it('under a cached loader, dig plays on, and Help is back after one reload', async () => {
  const { page, refreshed } = await visitAfterDeploy('maze-dig-game-loader.js', tag(), tag());
  await page.waitForSelector('.counter');
  await page.click('.board');
  expect(await textOf(page, '.notice')).toContain('The game has been updated');
  await refreshed;
  await reload(page);
  await button(page, 'help').click();
  await page.waitForSelector('.page .legend');
});
