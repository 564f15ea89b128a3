import { describe, expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { cardOf, comeBack, DAILY, EASY, mazeOf, shareText, visitAt, winToday } from './support/daily.ts';
import { choose, win } from './support/levels.ts';
import {
  button,
  focus,
  newTab,
  PHONE,
  play,
  publish,
  ready,
  reload,
  SCRIPT,
  tag,
  textOf,
  visit,
} from './support/site.ts';

const MONDAY = '2027-01-04T12:00Z';
const SATURDAY = '2027-01-09T12:00Z';
const { solution } = mazeOf('2027-01-04');
const restart = (page) => page.evaluate(() => games()[0].restart());

async function figuresOf(page) {
  await page.waitForSelector('.whole');
  const figures = await page.locator('.whole .figures div').allTextContents();
  return figures.map((figure) => figure.replace(/\s+/g, ' ').trim());
}

describe('a daily', () => {
  const hard = mazeOf('2027-01-09', 'hard');
  const [, title] = /^title: (.+)/m.exec(hard.text);

  it('has its number, difficulty and title in place of a level, for a screen reader too', async () => {
    const page = await visitAt(DAILY, SATURDAY, PHONE);
    expect(await page.locator('.hud p').allInnerTexts()).toEqual(['#9 · Hard', title]);
    expect(await textOf(page, '.hud')).not.toMatch(/Level|Score/);
    expect(await faultsOf(page)).toEqual([]);
    await focus(page);
    await page.evaluate(() => games()[0].newGame() ?? games()[0].ready);
    await expect.poll(() => textOf(page, '[role=status]')).toContain(`#9 · Hard. ${title}.`);
  });

  it('offers a newcomer the rules of a hard day, which is no hint', async () => {
    const page = await visitAt(DAILY, SATURDAY, PHONE);
    await page.click('.bar [data-command=rules]');
    await page.waitForSelector('.rules canvas');
    expect([1, 2]).toContain(await page.locator('.rules li').count());
    expect(await faultsOf(page)).toEqual([]);
    await page.getByRole('button', { name: 'Got it' }).click();
    expect(await win(page, hard.solution)).toMatchObject({ stars: 3, assisted: false });
    await comeBack(page, '2027-01-10T12:00Z');
    expect(await textOf(page, '.bar button')).toBe('Calendar');
    expect(await textOf(await visitAt(DAILY, MONDAY), '.bar button')).toBe('Calendar');
  });
});

describe('the time', () => {
  async function openTimed(attributes = '') {
    const page = await newTab({ timezoneId: 'UTC', fakeClock: true });
    await page.clock.setSystemTime(MONDAY);
    await page.goto(publish(`${SCRIPT}${tag(`seed="daily" ${attributes}`)}<p style="height:3000px">`));
    await ready(page);
    return page;
  }
  const pass = (page, minutes) => page.clock.fastForward(minutes * 60_000);
  const scrollTo = async (page, top) => {
    await page.evaluate((top) => window.scrollTo(0, top), top);
    await page.waitForTimeout(400);
  };

  it('runs while the board is in view, outlasts a reload, and shows only at the end', async () => {
    const page = await openTimed();
    await pass(page, 1);
    await play(page, solution[0]);
    await pass(page, 2);
    await scrollTo(page, 2000);
    await pass(page, 10);
    await scrollTo(page, 0);
    await choose(page, 'help');
    await pass(page, 20);
    await button(page, 'close').click();
    await pass(page, 4);
    await reload(page);
    expect(await textOf(page, '.frame')).not.toMatch(/\d:\d\d/);
    await win(page, solution.slice(1));
    const [time] = await figuresOf(page);
    expect(time).toMatch(/^Time 7:\d\d$/);
    await pass(page, 5);
    await reload(page);
    expect((await figuresOf(page))[0]).toBe(time);
    expect(await shareText(page)).toContain(time);

    const other = await openTimed();
    const records = await page.evaluate(() => games()[0].exportRecords());
    await other.evaluate((records) => games()[0].importRecords(records), records);
    expect(await shareText(other)).toContain(time);
  });

  it('begins no day for a visitor who only looks', async () => {
    const page = await openTimed();
    await pass(page, 1);
    await reload(page);
    expect((await page.evaluate(() => games()[0].exportRecords())).days).toEqual({});
  });

  it('is left out of the result and the post by hide="time"', async () => {
    const page = await openTimed('hide="time"');
    await winToday(page);
    expect(await figuresOf(page)).toEqual(['Tries 1', 'Streak 1']);
    expect(await shareText(page)).not.toContain('Time');
  });
});

describe('the result screen', () => {
  it.each([
    ['a phone', PHONE],
    ['a small phone', { ...PHONE, viewport: { width: 320, height: 640 } }],
    ['a phone on its side', { ...PHONE, viewport: { width: 740, height: 360 } }],
    ['a desktop', { viewport: { width: 1280, height: 800 } }],
  ])('on %s has the whole record in view, and the menu in reach', async (_, device) => {
    const page = await visitAt(EASY, MONDAY, device);
    await winToday(page);
    await comeBack(page, '2027-01-06T12:00Z');
    const before = await page.locator('.frame').boundingBox();
    await play(page, mazeOf('2027-01-06').solution[0]);
    await restart(page);
    await winToday(page);
    expect((await figuresOf(page)).slice(1)).toEqual(['Tries 2', 'Streak 1']);
    expect(await page.locator('.week .unseen').allTextContents()).toEqual([
      'Sunday',
      'Monday, 3 of 3 stars',
      'Tuesday',
      'Wednesday, 3 of 3 stars',
      ...['Thursday', 'Friday', 'Saturday'],
    ]);
    expect(await textOf(page, '.next')).toBe('Next maze in 12 h 0 min');
    expect(await page.locator('.frame').boundingBox()).toEqual(before);
    expect(await page.locator('.whole').evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
    expect(await faultsOf(page)).toEqual([]);
    await choose(page, 'days');
    const heights = await page
      .locator('.dates :is(button, .ahead)')
      .evaluateAll((days) => days.map((day) => day.offsetHeight));
    expect(heights.filter((height) => height >= 38)).toHaveLength(31);
  });

  it('of a later win has no time of its own, and owns up to the first', async () => {
    const page = await visitAt(EASY, MONDAY);
    await winToday(page);
    await page.click('.card [data-command=retry]');
    await winToday(page);
    expect(await figuresOf(page)).toEqual(['Tries 2', 'Streak 1']);
    expect(await cardOf(page)).toContain(`First win: ${solution.length} moves · 0:`);
  });
});

describe('the post', () => {
  it('counts each dead end once, and New game as a try', async () => {
    const page = await visitAt(EASY, MONDAY);
    for (const undos of [2, 1]) {
      await play(page, solution.slice(0, undos));
      for (let undo = 0; undo < undos; undo++) await page.evaluate(() => games()[0].undo());
    }
    await page.evaluate(() => games()[0].newGame() ?? games()[0].ready);
    await page.evaluate(() => games()[0].hint());
    await winToday(page);
    expect(await shareText(page)).toContain('\n⛏️↩️↩️🔄💡💎\nTries 2 · Dead ends 2 · Hints 1 · Time ');
  });

  it.each([
    ['title: Short cut\n\n@*X', 'Maze Dig · Short cut ⭐'],
    ['title: Short cut\n\n@*X\n---\n@**X', 'Maze Dig · Level 1 · Short cut ⭐'],
    ['@*X', 'Maze Dig · Level 1 ⭐'],
  ])('of an authored level has its title (%#)', async (level, name) => {
    const page = await visit(tag('', level));
    await win(page, 'RR');
    expect((await shareText(page)).split('\n')[0]).toBe(name);
  });
});
