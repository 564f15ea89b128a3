import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dailyDifficulty } from '../../src/core/daily.ts';
import { generate } from '../../src/games/dig/api.ts';
import * as slide from '../../src/games/slide/api.ts';
import { verify } from '../../src/replay/verify.ts';
import { faultsOf } from './support/audit.ts';
import {
  cardOf,
  comeBack,
  DAILY,
  EASY,
  figures,
  mazeOf,
  open,
  recordsPage,
  shareText,
} from './support/daily.ts';
import { turnBackToTab, visitAt, winToday } from './support/daily.ts';
import { choose, detour, win } from './support/levels.ts';
import {
  button,
  newTab,
  PHONE,
  play,
  publish,
  ready,
  reload,
  SCRIPT,
  stateOf,
  tag,
  textOf,
} from './support/site.ts';
import { stored } from './support/storage.ts';

it.each([
  // It is Monday evening there when it is Tuesday in UTC.
  ['America/Mexico_City', '2027-01-05T03:00Z', 'dig', generate],
  // The week begins on Sunday in UTC, and the clocks go back on its last day.
  ['Pacific/Auckland', '2027-03-28T11:30Z', 'slide', slide.generate],
])('a week in %s has one maze a day, harder at the weekend', async (timezoneId, start, mode, make) => {
  const page = await visitAt(tag(`mode="${mode}" seed="daily"`), start, { timezoneId });
  const first = mode === 'dig' ? 4 : 88;
  for (const [day, difficulty] of [
    'easy',
    'normal',
    'normal',
    'normal',
    'normal',
    'hard',
    'hard',
  ].entries()) {
    const date = new Date(Date.UTC(2027, 0, first + day)).toISOString().slice(0, 10);
    await comeBack(page, Date.parse(start) + day * 86_400_000 + (day === 6 ? 3_600_000 : 0));
    const { text, solution } = make({ seed: date, difficulty });
    expect(await stateOf(page)).toMatchObject({
      seed: date,
      text,
      daily: { date, number: first + day, streak: day },
    });
    expect(await win(page, solution)).toMatchObject({ stars: 3, daily: { streak: day + 1 } });
  }
  const code = await page.evaluate(() => games()[0].replayCode());
  const { date } = (await stateOf(page)).daily;
  expect(await verify(code, { expect: { mode, seed: 'daily', date } })).toMatchObject({
    claim: { difficulty: 'hard' },
  });
  expect(await figures(page)).toEqual([7, 7, 7, 7]);
});

describe('the day', () => {
  it.each([
    ['time-zone="Asia/Tokyo"', '2027-01-05', 5, []],
    ['date="2026-12-31"', '2026-12-31', null, []],
    ['date="2027-01-05"', '2027-01-05', 5, []],
    ['date="2027-01-06"', '2027-01-04', 4, ['bad-attribute']],
    ['date="2026-02-30"', '2027-01-04', 4, ['bad-attribute']],
    ['time-zone="Mars/Olympus"', '2027-01-04', 4, ['bad-attribute']],
  ])('with %s is %s', async (attribute, date, number, errors) => {
    const page = await visitAt(tag(`seed="daily" difficulty="easy" ${attribute}`), '2027-01-04T20:00Z');
    expect((await stateOf(page)).daily).toEqual({ date, number, streak: 0 });
    expect(await page.evaluate(() => events.flatMap(({ detail }) => detail.code ?? []))).toEqual(errors);
  });

  it('is only a seed to dodge', async () => {
    const page = await visitAt(tag('mode="dodge" seed="daily" time-zone="Asia/Tokyo"'), '2027-01-04T20:00Z');
    expect(await stateOf(page)).toMatchObject({ seed: '2027-01-05', daily: null });
  });

  it('that ends in mid-maze swaps nothing, offers the next, and still counts', async () => {
    const page = await visitAt(EASY, '2027-01-04T23:58Z');
    const { solution } = mazeOf('2027-01-04');
    await play(page, solution.slice(0, 3));
    await turnBackToTab(page, '2027-01-05T00:02Z');
    await page.evaluate(() => document.body.append(games()[0]));
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ seed: '2027-01-04', moves: 3 });
    expect(await textOf(page, '.bar button')).toBe("Today's maze");
    expect((await win(page, solution.slice(3))).daily.streak).toBe(1);
    await page.click('.card [data-command="go:0.daily"]');
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ seed: '2027-01-05', moves: 0, daily: { streak: 1 } });
  });

  it('is a new one after New game in a tab that was left open', async () => {
    const page = await visitAt(EASY, '2027-01-04T12:00Z');
    await play(page, mazeOf('2027-01-04').solution[0]);
    await turnBackToTab(page, '2027-01-05T12:00Z');
    await page.evaluate(() => games()[0].newGame() ?? games()[0].ready);
    expect((await stateOf(page)).seed).toBe('2027-01-05');
  });

  it('that was missed can be finished, but mends no streak', async () => {
    const page = await visitAt(EASY, '2027-01-04T12:00Z');
    await winToday(page);
    await comeBack(page, '2027-01-05T12:00Z');
    const { solution } = mazeOf('2027-01-05');
    await play(page, solution.slice(0, 4));
    await comeBack(page, '2027-01-06T12:00Z');
    expect((await stateOf(page)).daily).toMatchObject({ date: '2027-01-06', streak: 0 });
    await page.click('.bar [data-command="go:0.2027-01-05"]');
    await ready(page);
    expect((await win(page, solution.slice(4))).status).toBe('won');
    await choose(page, 'go:0.daily');
    await ready(page);
    expect((await winToday(page)).daily.streak).toBe(1);
    expect(await figures(page)).toEqual([3, 3, 1, 1]);
  });

  it('of a save of storage format 1 opens that run', async () => {
    const sample = JSON.parse(readFileSync('tests/fixtures/daily-storage-1.json', 'utf8'));
    const before = `localStorage.length || Object.assign(localStorage, ${JSON.stringify(sample.localStorage)})`;
    const page = await visitAt(DAILY, sample.time, { before });
    expect(await stateOf(page)).toMatchObject(sample.state);
    await page.evaluate(() => games()[0].undo());
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ level: sample.state.level, moves: sample.state.moves - 1 });
    await page.evaluate(() => games()[0].newGame() ?? games()[0].ready);
    const { seed } = sample.state;
    expect((await stateOf(page)).text).toBe(mazeOf(seed, dailyDifficulty(seed)).text);
  });
});

describe('the result', () => {
  const maze = mazeOf('2027-01-04');

  it('ends the game, stays through a reload, and is the record even after a better try', async () => {
    const page = await visitAt(DAILY, '2027-01-04T18:30Z', PHONE);
    const par = maze.solution.length;
    await play(page, maze.solution[0]);
    await page.evaluate(() => games()[0].undo() ?? games()[0].hint());
    await win(page, detour(maze));
    const last = await page.evaluate(() => events.findLast(({ name }) => name === 'game-over').detail);
    expect(last).toMatchObject({ status: 'won', stars: 2, daily: { number: 4, streak: 1 } });
    await reload(page);
    expect(await cardOf(page)).toContain(`Maze Dig #4 Maze cleared! ${par + 2} moves, par ${par}`);
    expect(await page.locator('.outcome p').allInnerTexts()).toEqual([
      'Dead ends 1 · Hints 1',
      'Next maze in 5 h 30 min',
    ]);
    expect(await faultsOf(page)).toEqual([]);

    await page.click('.card [data-command=retry]');
    expect(await winToday(page)).toMatchObject({ stars: 3, progress: [3] });
    expect(await figures(page)).toEqual([1, 1, 1, 1]);
    expect((await page.locator('.spread li').allInnerTexts()).map(Number)).toEqual([0, 1, 0]);
    expect(await faultsOf(page)).toEqual([]);
  });

  it('takes the tap that also brings its countdown up to date', async () => {
    const page = await visitAt(EASY, '2027-01-04T12:00Z', PHONE);
    await winToday(page);
    await reload(page);
    await page.clock.setFixedTime('2027-01-04T12:05Z');
    await page.click('.card [data-command=days]', { delay: 100 });
    expect(await textOf(page, '.page .title')).toBe('Calendar');
  });

  it('leads to the ordinary game, whose menu leads back unless the page gave a seed', async () => {
    const page = await visitAt(DAILY, '2027-01-04T12:00Z');
    await winToday(page);
    await page.click('.card [data-command="go:0.0"]');
    await ready(page);
    const { seed } = await win(page);
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ seed, level: 2, daily: null });
    await choose(page, 'go:0.daily');
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ seed: '2027-01-04', status: 'won' });
    for (const fixed of [tag('seed="42"'), tag('', '@X')]) {
      const other = await visitAt(fixed, '2027-01-04T12:00Z');
      await button(other, 'menu').click();
      expect(await button(other, 'go:0.daily').count()).toBe(0);
    }
  });

  it("goes to the share sheet, spoils nothing, and its link opens that day with the sender's moves", async () => {
    const before = () => (navigator.share = async ({ text }) => void (window.sheet = text));
    const page = await visitAt(DAILY, '2027-01-04T12:00Z', { before });
    expect(await shareText(page)).toBe('');
    await win(page, detour(maze));
    const post = await shareText(page);
    const [name, moves, picture, tally, link] = post.split('\n');
    const count = maze.solution.length + 2;
    expect([name, moves]).toEqual(['Maze Dig #4 ⭐⭐', `${count} moves, par ${count - 2}`]);
    expect(picture).toBe('⛏️✨💎');
    expect(tally).toMatch(/^First try, no dead ends, no hints · Time \d+:\d\d$/);
    expect(link).toBe(`${page.url()}#maze-dig-beat=${count}.2027-01-04`);
    await page.click('.card [data-command=share]');
    await expect.poll(() => page.evaluate(() => window.sheet)).toBe(post);
    expect((await verify(await page.inputValue('.page input'), { expect: 'any' })).moves).toBe(count);

    const friend = await open(link, '2027-01-09T12:00Z');
    expect((await stateOf(friend)).text).toBe(maze.text);
    expect(await textOf(friend, '.bar')).toContain(`To beat: ${count}`);
    await winToday(friend);
    expect(await cardOf(friend)).toContain(`You beat ${count}!`);
    const rival = await open(link, '2027-01-09T12:00Z');
    await win(rival, detour(maze));
    expect(await cardOf(rival)).toContain(`To beat: ${count}`);
  });

  it('of any other maze is shared in the same way', async () => {
    const page = await visitAt(tag(), '2027-01-04T12:00Z');
    await win(page);
    const { text, moves } = await win(page);
    const lines = (await shareText(page)).split('\n');
    expect(lines[0]).toBe('Maze Dig · Level 2 ⭐⭐⭐');
    const friend = await open(lines.at(-1), '2027-01-04T12:00Z');
    expect(await stateOf(friend)).toMatchObject({ level: 2, text, moves: 0 });
    expect(await textOf(friend, '.bar')).toContain(`To beat: ${moves}`);
  });

  it('in a link cannot change what the page has fixed', async () => {
    const address = publish(SCRIPT + tag('seed="42" difficulty="easy"'));
    for (const cargo of ['9.1.hard.other', '9.2027-01-04', '9.<b>']) {
      const page = await open(`${address}#maze-dig-beat=${cargo}`, '2027-01-04T12:00Z');
      expect((await stateOf(page)).text).toBe(generate({ seed: 42, difficulty: 'easy' }).text);
    }
  });
});

it("a past day's result offers today's maze only until that is won", async () => {
  const page = await visitAt(EASY, '2027-01-04T12:00Z');
  await winToday(page);
  await choose(page, 'days');
  await page.getByRole('button', { name: 'January 2, 2027' }).click();
  await ready(page);
  await winToday(page);
  expect(await cardOf(page)).toMatch(/#2 .*Next maze in 12 h.*More mazes/);
  await turnBackToTab(page, '2027-01-05T12:00Z');
  await expect.poll(() => cardOf(page)).toContain("Today's maze is ready.");
});

it('the calendar opens a past day, whose solution can be watched', async () => {
  const page = await visitAt(EASY.replace('seed=', 'first-day="2026-12-01" seed='), '2027-01-04T12:00Z');
  await button(page, 'menu').click();
  expect(await page.locator('[data-command=solution], [data-command=show-me]').count()).toBe(0);
  await button(page, 'days').click();
  expect(await page.locator('.dates button').count()).toBe(4);
  await page.click('.earlier');
  await page.getByRole('button', { name: 'December 25, 2026' }).click();
  await ready(page);
  await choose(page, 'solution');
  await page.waitForSelector('.scrub');
  const code = await page.evaluate(() => games()[0].replayCode());
  expect(await verify(code, { expect: 'any' })).toMatchObject({ seed: '2026-12-25', status: 'won' });
});

describe('records', () => {
  it('of two browsers merge by link and by file, and overwrite nothing', async () => {
    const address = publish(SCRIPT + EASY);
    const phone = await open(address, '2027-01-04T12:00Z');
    await winToday(phone);
    await comeBack(phone, '2027-01-05T12:00Z');
    await winToday(phone);
    await choose(phone, 'go:0.0');
    await ready(phone);
    await win(phone, generate({ seed: (await stateOf(phone)).seed, difficulty: 'easy' }).solution);
    await choose(phone, 'go:0.daily');
    await ready(phone);
    await recordsPage(phone);
    await phone.getByRole('button', { name: 'Copy a link' }).click();
    const link = await phone.inputValue('.page textarea');

    const laptop = await open(address, '2027-01-05T13:00Z');
    await win(laptop, detour(mazeOf('2027-01-05')));
    await comeBack(laptop, '2027-01-06T12:00Z');
    await winToday(laptop);
    await laptop.goto(link);
    await expect.poll(() => textOf(laptop, '.news')).toBe('Your days and stars are merged.');
    expect([laptop.url(), (await stateOf(laptop)).daily.streak]).toEqual([address, 3]);
    const [file] = await Promise.all([
      laptop.waitForEvent('download'),
      laptop.getByRole('button', { name: 'Save as a file' }).click(),
    ]);
    await button(laptop, 'close').click();
    expect(await figures(laptop)).toEqual([3, 3, 3, 3]);
    // The phone's win of January 5 came first.
    expect((await laptop.locator('.spread li').allInnerTexts()).map(Number)).toEqual([3, 0, 0]);
    await button(laptop, 'close').click();
    await choose(laptop, 'go:0.0');
    await ready(laptop);
    expect((await stateOf(laptop)).progress[0]).toBe(3);

    await phone.clock.setFixedTime('2027-01-06T13:00Z');
    await phone.setInputFiles('.page input[type=file]', await file.path());
    await expect.poll(async () => (await stateOf(phone)).daily.streak).toBe(3);
  });

  it('that are damaged get a clear message, and change nothing', async () => {
    const page = await visitAt(EASY, '2027-01-04T12:00Z');
    await winToday(page);
    await recordsPage(page);
    const before = await stored(page);
    const whole =
      '{"maze-dig-records":1,"days":{"a":{"days":{"2027-01-03":{"log":"","late":false}}}},"stars":{}}';
    for (const [text, news] of [
      [whole.slice(0, 50), 'damaged or cut short'],
      ['Shopping list', 'no file of records'],
      [whole.replace('01-03', '13-03'), 'damaged or cut short'],
      [whole.replace(':1', ':2'), 'newer version'],
    ]) {
      await page.setInputFiles('.page input[type=file]', {
        name: 'a.json',
        mimeType: 'text/plain',
        buffer: Buffer.from(text),
      });
      await expect.poll(() => textOf(page, '.news')).toContain(news);
    }
    await page.goto(`${page.url()}#maze-dig-records=eJzLSM3JyQcA`);
    await expect.poll(() => textOf(page, '.news')).toContain('damaged or cut short');
    expect(await stored(page)).toEqual(before);
  });
});

it('the script alone plays a daily to its end, and keeps its record', async () => {
  const page = await newTab({ timezoneId: 'UTC' });
  await page.route(/maze-dig-game[.-]\w+\.js/, (route) => route.abort());
  await page.clock.setFixedTime('2027-01-04T12:00Z');
  await page.goto(publish(SCRIPT + DAILY));
  await ready(page);
  await winToday(page);
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ status: 'won', daily: { streak: 1 } });
});
