// Plays the pinned seeds and replays in Firefox with the built script.
// Firefox needs a display for WebGL, which `npm run test:engines` gives it.
import { mkdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { launch } from 'puppeteer-core';
import type {} from '../src/index.ts';
import { verify } from '../src/replay/verify.ts';
import pinned from '../tests/fixtures/pinned-seeds-3.json';
import questReplay from '../tests/fixtures/quest-replay-1.json';
import replays from '../tests/fixtures/replay-codes.json';
import { serveFolder } from './static-server.ts';

const executablePath = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr';
const browser = await launch({ browser: 'firefox', executablePath, headless: false });
const server = await serveFolder('dist');
const page = await browser.newPage();
console.log(await browser.version());
await page.goto(server.put('firefox.html', '<!doctype html><body><script src="maze-dig-game.js"></script>'));
mkdirSync('out', { recursive: true });

for (const { options, text, solution } of pinned) {
  const made = await page.evaluate(async (properties) => {
    const game = document.createElement('maze-dig-game');
    Object.assign(game, properties, { storage: 'off' });
    document.body.replaceChildren(game);
    await game.ready;
    game.focus();
    return game.state.text;
  }, options);
  for (const move of solution.slice(0, -1))
    await page.keyboard.press(({ U: 'w', D: 's', L: 'a', R: 'd' } as const)[move as 'U']);
  await page.screenshot({ path: 'out/firefox.png' });
  const status = await page.evaluate((last) => {
    const game = document.querySelector('maze-dig-game')!;
    game.play(last);
    return game.state.status;
  }, solution.slice(-1));
  console.log(`${JSON.stringify(options)}: ${made === text ? 'the same maze' : 'ANOTHER MAZE'}, ${status}`);
  if (made !== text || status !== 'won') process.exitCode = 1;
}

// The real-time rules must end a long run where Node does, to the pixel.
for (const { code } of [...replays, questReplay]) {
  const shown = await page.evaluate(async (replay) => {
    const game = Object.assign(document.createElement('maze-dig-game'), { replay });
    document.body.replaceChildren(game);
    await game.ready;
    await game.updateComplete;
    const bar = game.shadowRoot!.querySelector('input')!;
    bar.value = bar.max;
    bar.dispatchEvent(new Event('input'));
    return game.state;
  }, code);
  const verified = await verify(code, { expect: 'any' });
  // The widget names a seed and a par only once it has made the levels again.
  const apart = { seed: null, par: null };
  const same = isDeepStrictEqual({ ...verified, ...shown, ...apart }, { ...shown, ...verified, ...apart });
  await page.screenshot({ path: `out/firefox-${shown.mode}.png` });
  console.log(`A replay of ${shown.mode}: ${same ? 'the same end' : 'ANOTHER END'}, ${shown.status}`);
  if (!same) process.exitCode = 1;
}

await browser.close();
server.close();
