import { expect, it } from 'vitest';
import { DESKTOP, linkTo, press, sees } from './support/editor.ts';
import { newTab } from './support/site.ts';

const GAME = '**/maze-dig-game.js';
const isPlaying = (page) => page.locator('maze-dig-game .hud').waitFor();

it("draws and judges a level without the game's script, and plays it once that has come", async () => {
  const page = await newTab(DESKTOP);
  const held = [];
  await page.route(GAME, (route) => held.push(route));
  await page.goto(linkTo('@*X'), { waitUntil: 'domcontentloaded' });
  await page.locator('.board canvas[width]').waitFor();
  await sees(page, 'True par: 2.');
  await press(page, 'Play');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await isPlaying(page);
  await page.keyboard.press('ArrowRight');
  expect(await page.locator('maze-dig-game').evaluate((game) => game.state.moves)).toBe(1);
});

it("names the game's script if it is missing, and tries again at the next Play", async () => {
  const page = await newTab(DESKTOP);
  await page.route(GAME, (route) => route.fulfill({ status: 404 }));
  await page.goto(linkTo('@*X'));
  await press(page, 'Play');
  await sees(page, 'the editor needs maze-dig-game.js beside it');
  expect(await page.locator('maze-dig-game').count()).toBe(0);
  await page.unroute(GAME);
  await press(page, 'Play');
  await isPlaying(page);
});
