import { readdirSync, readFileSync } from 'node:fs';
import { minify } from 'terser';
import { minifySync } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveFolder } from '../../scripts/static-server.ts';
import { button, documentOf, newTab, ready } from './support/site.ts';
import { expectHintFromWorker, searchedGame, watchWorkers } from './support/worker.ts';

const SCRIPTS = readdirSync('dist').filter((name) => name.endsWith('.js'));
const read = (name: string) => readFileSync(`dist/${name}`, 'utf8');

/** As WP Rocket's does, it knows strings and comments by their marks alone, and squeezes all else. */
const withoutParsing = (script: string) =>
  script.replace(
    /(["'`])(?:\\.|(?!\1)[^\\])*\1|(\/\/[^\n]*|\/\*.*?\*\/|(?<![\w$+-]) +| +(?![\w$+-]))|(?<![.\w$])(true|false)\b(?!:)/gs,
    (all, _, waste, truth) => (waste ? '' : truth ? (truth === 'true' ? '!0' : '!1') : all),
  );

const oxc = (script: string) => minifySync('script.js', script).code;

it.each(SCRIPTS)('a minifier that does not parse leaves %s the same program', (name) => {
  expect(oxc(withoutParsing(read(name))) === oxc(read(name))).toBe(true);
});

describe.each([
  ['one that does not parse', withoutParsing],
  ['Oxc', oxc],
  ['Terser', async (script: string) => (await minify(script, { toplevel: true })).code],
])('minified again by %s', (_, shrink) => {
  it('the script and the loader play, search in a worker, and show their pages', async () => {
    const host = await serveFolder('dist');
    onTestFinished(() => host.close());
    for (const name of SCRIPTS.filter((name) => /game(-(loader|shell|pages|slide|de))?\.js/.test(name)))
      host.put(name, await shrink(read(name)));
    for (const [script, mode] of [
      ['maze-dig-game.js', 'dig'],
      ['maze-dig-game-loader.js', 'slide'],
    ]) {
      const page = await newTab({ before: watchWorkers });
      const game = `<div lang="de">${searchedGame(mode)}</div>`;
      await page.goto(host.put('page.html', documentOf(`<script src="${script}"></script>${game}`)));
      await ready(page);
      expect(await button(page, 'undo').getAttribute('aria-disabled')).toBe('true');
      await expectHintFromWorker(page);
      await button(page, 'help').click();
      await page.waitForSelector('.legend li');
    }
  }, 180_000);
});
