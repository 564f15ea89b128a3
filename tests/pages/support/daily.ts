import { generate } from '../../../src/games/dig/api.ts';
import { choose, win } from './levels.ts';
import { button, newTab, publish, ready, reload, SCRIPT, stateOf, tag, textOf } from './site.ts';

export const DAILY = tag('seed="daily"');
/** Quick to make, on any weekday. */
export const EASY = tag('seed="daily" difficulty="easy"');
export const mazeOf = (date, difficulty = 'easy') => generate({ seed: date, difficulty });

export async function open(address, time, options = {}) {
  const page = await newTab({ timezoneId: 'UTC', ...options });
  await page.clock.setFixedTime(time);
  await page.goto(address);
  await ready(page);
  return page;
}

export const visitAt = (body, time, options?) =>
  open(publish(`${SCRIPT}<main><h1>Today</h1>${body}</main>`), time, options);

export async function comeBack(page, time) {
  await page.clock.setFixedTime(time);
  await reload(page);
}

export async function turnBackToTab(page, time) {
  await page.clock.setFixedTime(time);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

export const winToday = async (page) => win(page, mazeOf((await stateOf(page)).seed).solution);
export const shareText = (page) => page.evaluate(() => games()[0].shareText());
export const cardOf = (page) => textOf(page, '.card:has(button)');

export async function figures(page) {
  await choose(page, 'days');
  await page.waitForSelector('.page .figures');
  return (await page.locator('.page .figures dd').allInnerTexts()).map(Number);
}

export async function recordsPage(page) {
  await figures(page);
  await button(page, 'records').click();
}

export const streakOf = async (page) => (await stateOf(page)).daily.streak;
