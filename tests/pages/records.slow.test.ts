import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../src/core/daily.ts';
import { Rng } from '../../src/core/rng.ts';
import {
  comeBack,
  EASY,
  figures,
  mazeOf,
  open,
  recordsPage,
  streakOf,
  visitAt,
  winToday,
} from './support/daily.ts';
import { choose, openLevel, win } from './support/levels.ts';
import {
  button,
  elsewhere,
  play,
  publish,
  ready,
  reload,
  SCRIPT,
  stateOf,
  tag,
  textOf,
  visit,
} from './support/site.ts';
import { fillStorage, holding, stored } from './support/storage.ts';

const MONDAY = '2027-01-04T12:00Z';
const sample = JSON.parse(readFileSync('tests/fixtures/profile-storage-1.json', 'utf8'));
const FILE = 'tests/fixtures/records-1.json';
/** Where release 0.1.0 kept the days of `EASY`. */
const DAYS_KEY = Object.keys(sample.localStorage).find((key) => key.startsWith('maze-dig:days:'));
const freeStorage = (page) => page.evaluate(() => localStorage.removeItem('site'));
const errorsOf = (page) => page.evaluate(() => events.flatMap(({ detail }) => detail.code ?? []));
const newsOf = async (page) => (await page.waitForSelector('.news:not(:empty)'), textOf(page, '.news'));

describe('what release 0.1.0 stored', () => {
  it("keeps a day's result, when that day's new maze is won in fewer moves", async () => {
    const days = { '2027-01-04': { log: 'p', late: false, win: { moves: 90, par: 50, best: 90 } } };
    const before = holding({ [DAYS_KEY]: JSON.stringify({ format: 1, days }) });
    const page = await visitAt(EASY, MONDAY, { before });
    expect((await stateOf(page)).progress).toEqual([1]);
    expect(await winToday(page)).toMatchObject({ status: 'won', progress: [1] });
  });

  it('opens whole, and is left as it is', async () => {
    const page = await visitAt(EASY, sample.time, { before: holding(sample.localStorage) });
    expect(await figures(page)).toEqual(sample.figures);
    for (const { name, markup, time, state } of sample.games) {
      await page.clock.setFixedTime(time);
      await page.goto(publish(SCRIPT + markup));
      await ready(page);
      // The first release's daily is now that day's, and so has only that day's stars.
      const { progress, daily, ...run } = state;
      const wasEndless = markup.includes('daily') && !daily;
      expect(await stateOf(page), name).toMatchObject(wasEndless ? run : { ...run, progress, daily });
      expect(await page.evaluate(() => games()[0].music), name).toBe('on');
    }
    await choose(page, 'scores');
    expect(await page.inputValue('.page input')).toBe(sample.name);
    expect(await page.locator('td.player').count()).toBe(1);
    // Stars gain their levels' layouts.
    const others = Object.entries(sample.localStorage).filter(([key]) => !/:(stars|pack):/.test(key));
    expect(await stored(page)).toMatchObject(Object.fromEntries(others));
  });

  it('opens from its records link and its challenge link', async () => {
    const address = publish(SCRIPT + EASY);
    const page = await open(`${address}#${sample.recordsLink}`, sample.time);
    expect([await newsOf(page), await streakOf(page)]).toEqual(['Your days and stars are merged.', 3]);
    const friend = await open(`${address}#${sample.challengeLink}`, sample.time);
    const [, moves, date] = /=(\d+)\.(.*)/.exec(sample.challengeLink);
    expect((await stateOf(friend)).daily.date).toBe(date);
    expect(await textOf(friend, '.bar')).toContain(`To beat: ${moves}`);
  });
});

describe('a tab that won while storage was full', () => {
  it("erases no other tab's days with its next win", async () => {
    const first = await visitAt(EASY, '2027-01-07T12:00Z');
    const winDay = async (page, date) => {
      await page.evaluate((date) => Object.assign(games()[0], { date }).ready, date);
      await winToday(page);
    };
    await fillStorage(first);
    await winDay(first, '2027-01-01');
    await freeStorage(first);
    const second = await open(first.url(), '2027-01-07T12:00Z', { beside: first });
    for (const date of ['2027-01-02', '2027-01-03']) await winDay(second, date);
    await expect.poll(() => stored(first)).toEqual(await stored(second));
    await winDay(first, '2027-01-04');
    await reload(second);
    expect((await figures(second)).slice(0, 2)).toEqual([4, 4]);
  });

  it("erases no other tab's stars", async () => {
    const first = await visit(
      tag('', ['@X', '@.X', '@:X', '@*X', '@..X'].map((row) => `par: 3\n${row}`).join('\n---\n')),
    );
    const winLevel = async (page, level) => (await openLevel(page, level), win(page, 'RRR'));
    await fillStorage(first);
    await winLevel(first, 1);
    await freeStorage(first);
    const second = await open(first.url(), MONDAY, { beside: first });
    for (const level of [2, 3]) await winLevel(second, level);
    await expect.poll(() => stored(first)).toEqual(await stored(second));
    await winLevel(first, 4);
    await reload(second);
    expect((await stateOf(second)).progress).toEqual([3, 3, 3, 3, 0]);
  });
});

it('damaged days are left alone, and later days and imports are saved beside them', async () => {
  const damaged = {
    [DAYS_KEY]: '{"format":1,"days":{"2027-',
    [`${DAYS_KEY.replace(':days:', ':month:')}:2027-01`]: '[',
  };
  const page = await visitAt(EASY, sample.time, { before: holding(damaged) });
  await winToday(page);
  await reload(page);
  expect(await streakOf(page)).toBe(1);
  await recordsPage(page);
  await page.setInputFiles('.page input[type=file]', FILE);
  expect(await newsOf(page)).toBe('Your days and stars are merged.');
  await reload(page);
  expect(await streakOf(page)).toBe(4);
  expect(await stored(page)).toMatchObject(damaged);
});

describe('storage that is allowed late', () => {
  const ASKING = tag('seed="daily" difficulty="easy" storage="off"');
  const allow = (page) => page.evaluate(() => Object.assign(games()[0], { storage: 'on' }).ready);

  it.each([
    ['saves what was won before', [winToday, allow]],
    ['loads what was won after', [allow, winToday]],
  ])('%s', async (_, steps) => {
    const page = await visitAt(ASKING, MONDAY);
    for (const step of steps) await step(page);
    await reload(page);
    expect(await streakOf(page)).toBe(0);
    await allow(page);
    expect(await stateOf(page)).toMatchObject({ status: 'won', daily: { streak: 1 } });
    expect(await errorsOf(page)).toEqual([]);
  });

  it.each(['a long run', 'a pack', 'dodge', 'opened files'])('opens %s where it was left', async (words) => {
    const { markup, state } = sample.games.find(({ name }) => name.startsWith(words));
    const page = await visit(markup.replace('>', ' storage="off">'), {
      before: holding(sample.localStorage),
    });
    await allow(page);
    expect(await stateOf(page)).toMatchObject(state);
  });
});

it('a move while the clock is a day fast does not make the day late', async () => {
  const page = await visitAt(EASY, MONDAY);
  const { solution } = mazeOf('2027-01-04');
  await page.clock.setFixedTime('2027-01-05T12:00Z');
  await play(page, solution[0]);
  await comeBack(page, MONDAY);
  expect((await win(page, solution.slice(1))).daily.streak).toBe(1);
});

describe('a link of records', () => {
  async function copyLink(page) {
    await recordsPage(page);
    await page.getByRole('button', { name: 'Copy a link' }).click();
    return newsOf(page);
  }

  it('holds a year of uneven play', async () => {
    const rng = new Rng('year');
    const days = Array.from({ length: 366 }, (_, index) => {
      const par = 15 + rng.below(100);
      const moves = par + rng.below(40);
      const log = Array.from({ length: 4 + rng.below(30) }, () => 'pppuuhxr'[rng.below(8)]).join('');
      return [
        addDays('2027-01-01', index),
        { log, late: false, seconds: 30 + 7 * moves, win: { moves, par, best: moves - rng.below(10) } },
      ];
    });
    const before = holding({
      ...sample.localStorage,
      [DAYS_KEY]: JSON.stringify({ format: 1, days: Object.fromEntries(days) }),
    });
    const time = '2028-01-01T12:00Z';
    const phone = await visitAt(EASY, time, { before });
    const spread = (page) => page.locator('.spread li').allInnerTexts();
    await figures(phone);
    const expected = await spread(phone);
    await button(phone, 'close').click();
    expect(await copyLink(phone)).not.toContain('No link');
    const link = await phone.inputValue('.page textarea');
    expect(link.length).toBeLessThanOrEqual(2000);
    const laptop = await open(link, time);
    await newsOf(laptop);
    await button(laptop, 'close').click();
    expect([await figures(laptop), await spread(laptop)]).toEqual([[366, 366, 366, 366], expected]);
  });

  it.each([
    ['another origin', () => `share-url="${elsewhere.origin}/daily.html"`],
    ['a page that stores nothing', () => 'storage="off"'],
  ])('is not offered where it would lead to %s', async (_, attribute) => {
    const page = await visitAt(tag(`seed="daily" difficulty="easy" ${attribute()}`), MONDAY);
    await winToday(page);
    expect(await copyLink(page)).toBe('No link can carry this. Save it as a file.');
  });

  it('is not called merged by a page that stores nothing', async () => {
    const page = await open(`${publish(SCRIPT + tag('storage="off"', '@X'))}#${sample.recordsLink}`, MONDAY);
    expect(await newsOf(page)).toContain('This page stores nothing');
  });
});
