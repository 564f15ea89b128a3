import { describe, expect, it } from 'vitest';
import {
  cardOf,
  comeBack,
  EASY,
  mazeOf,
  open,
  recordsPage,
  streakOf,
  visitAt,
  winToday,
} from './support/daily.ts';
import { choose, detour, win } from './support/levels.ts';
import {
  button,
  newTab,
  play,
  publish,
  ready,
  reload,
  SCRIPT,
  site,
  stateOf,
  tag,
  textOf,
} from './support/site.ts';

const MONDAY = '2027-01-04T12:00Z';
const dateOf = async (page) => (await stateOf(page)).daily?.date;
const codeOf = (page) => page.evaluate(() => games()[0].replayCode());

async function press(page, selector) {
  await page.click(selector);
  await ready(page);
}

describe('a link to the daily page', () => {
  async function followLink(page, address) {
    await page.goto(publish(`<a href="${address}">Today</a>`));
    await page.click('a');
    await ready(page);
  }

  it.each([
    ['More mazes', '', (page) => choose(page, 'go:0.0'), undefined],
    [
      "a friend's link to yesterday",
      '#maze-dig-beat=30.2027-01-03',
      (page) => play(page, mazeOf('2027-01-03').solution[0]),
      '2027-01-03',
    ],
  ])('gives today after %s, which only a reload keeps', async (_, fragment, leave, date) => {
    const address = publish(SCRIPT + EASY);
    const page = await open(address + fragment, MONDAY);
    await leave(page);
    await reload(page);
    expect(await dateOf(page)).toBe(date);
    await followLink(page, address);
    expect(await dateOf(page)).toBe('2027-01-04');
    await reload(page);
    expect(await dateOf(page)).toBe('2027-01-04');
  });

  it('gives today in an app that shows the tag again', async () => {
    const page = await visitAt(EASY, MONDAY);
    await choose(page, 'go:0.0');
    await reload(page);
    await page.evaluate((markup) => void (document.querySelector('main').innerHTML = markup), EASY);
    await ready(page);
    expect(await dateOf(page)).toBe('2027-01-04');
  });
});

it('a link to another level has nothing to beat', async () => {
  const page = await open(`${site.origin}/embed.html#maze-dig-beat=7.1&text=@..X`, MONDAY);
  expect(await textOf(page, '.bar')).toContain('To beat: 7');
  await page.goto(`${site.origin}/embed.html#text=@::X`);
  await expect.poll(async () => (await stateOf(page)).rows).toEqual(['@::X']);
  expect(await textOf(page, '.bar')).not.toContain('To beat');
});

describe('trying a replay', () => {
  async function tryOn(address, run) {
    const page = await open(`${address}#maze-dig-replay=${await codeOf(run)}`, MONDAY, {
      reducedMotion: 'reduce',
    });
    await press(page, '.tools [data-command=try]');
    return page;
  }

  it("of today's maze is playing the daily", async () => {
    const sender = await visitAt(EASY, MONDAY);
    await winToday(sender);
    const friend = await tryOn(sender.url(), sender);
    await winToday(friend);
    await reload(friend);
    expect(await stateOf(friend)).toMatchObject({ status: 'won', daily: { streak: 1 } });
  });

  it('of another maze counts for nothing, and leads back to the daily', async () => {
    const sender = await visitAt(tag('seed="2027-01-04" difficulty="normal"'), MONDAY);
    const friend = await tryOn(publish(SCRIPT + EASY), sender);
    await play(friend, mazeOf('2027-01-04', 'normal').solution);
    await ready(friend);
    await choose(friend, 'go:0.daily');
    await ready(friend);
    expect((await stateOf(friend)).daily).toMatchObject({ date: '2027-01-04', streak: 0 });
  });
});

it("a friend who is a time zone behind wins tomorrow's link, and is offered today's", async () => {
  const page = await open(`${publish(SCRIPT + EASY)}#maze-dig-beat=99.2027-01-05`, '2027-01-04T22:00Z');
  await winToday(page);
  expect(await cardOf(page)).toContain("Today's maze is ready.");
  await press(page, '.card [data-command="go:0.daily"]');
  await winToday(page);
  await comeBack(page, '2027-01-05T12:00Z');
  expect(await streakOf(page)).toBe(2);
});

it('a tab that stays in view over midnight offers the new maze', async () => {
  const page = await newTab({ timezoneId: 'UTC' });
  await page.clock.install({ time: '2027-01-04T23:30Z' });
  await page.goto(publish(SCRIPT + EASY));
  await ready(page);
  await page.clock.runFor(20_000);
  expect(await textOf(page, '.bar button')).toBe('Calendar');
  await page.clock.fastForward('31:00');
  await expect.poll(() => textOf(page, '.bar button')).toBe("Today's maze");
});

describe('a day that is won', () => {
  const maze = mazeOf('2027-01-04');

  async function expectResultAlone(page, moves) {
    await choose(page, 'share');
    expect(await page.inputValue('.page textarea')).toContain(`${moves} moves`);
    expect(await page.locator('.page input').count()).toBe(0);
  }

  it('tells its best from the retry in play, and shares no replay of that retry', async () => {
    const page = await visitAt(EASY, MONDAY);
    const { moves, par } = await win(page, detour(maze));
    await page.click('.card [data-command=retry]');
    await play(page, maze.solution.slice(0, 2));
    await reload(page);
    expect.soft(await textOf(page, '.bar > div')).toBe(`Your best: ${moves} Now: 2 moves, par ${par}`);
    await expectResultAlone(page, moves);
  });

  it('in another browser shares no empty replay', async () => {
    const phone = await visitAt(EASY, MONDAY);
    const { moves } = await winToday(phone);
    await recordsPage(phone);
    await phone.getByRole('button', { name: 'Copy a link' }).click();
    const laptop = await open(await phone.inputValue('.page textarea'), MONDAY);
    await expect.poll(() => streakOf(laptop)).toBe(1);
    await button(laptop, 'close').click();
    await expectResultAlone(laptop, moves);
  });
});
