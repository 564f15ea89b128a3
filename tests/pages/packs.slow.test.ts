import { describe, expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { choose, openLevel, openMap, win } from './support/levels.ts';
import { button, play, ready, reload, scoreRows, site, stateOf, tag, textOf, visit } from './support/site.ts';

const LEVELS = ['title: One\npar: 2\n@*X', 'title: Two\npar: 3\n@*.X', 'title: Three\npar: 4\n@.*.X'];
const PACK = LEVELS.join('\n---\n');
const endsOf = (page) =>
  page.evaluate(() => events.filter(({ name }) => name === 'game-over').map(({ detail }) => detail.level));
const served = (name, text = PACK) =>
  visit(`<main><h1>Class</h1>${tag(`src="${site.put(name, text)}"`)}</main>`, { reducedMotion: 'reduce' });
const reportOf = (page) => page.inputValue('.page textarea');

async function winLevels(page, count) {
  while (count-- > 0) await win(page, 'RRRR');
}

async function reportAs(page, name) {
  await openMap(page);
  await page.click('.totals button');
  await page.fill('.summary input', name);
  const report = await reportOf(page);
  await button(page, 'close').click();
  return report;
}

it('Restart on the won last level restarts that level, and keeps the run', async () => {
  const page = await served('restart.txt');
  await winLevels(page, 3);
  await page.evaluate(() => games()[0].restart());
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ level: 3, moves: 0, score: 2 });
});

describe('a raised move limit keeps the stars', () => {
  const limited = (levels, moves) => levels.map((level) => `moves: ${moves}\n${level}`).join('\n---\n');

  it('of a file', async () => {
    const page = await served('raised.txt', limited(LEVELS, 9));
    await winLevels(page, 2);
    site.put('raised.txt', limited(LEVELS, 30));
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ level: 3, score: 2, moveLimit: 30, progress: [3, 3, 0] });
  });

  it.each([
    ['of an inline pack', LEVELS, [3, 0, 0]],
    ['of one inline level', LEVELS.slice(0, 1), [3]],
  ])('%s', async (_, levels, progress) => {
    const page = await visit(tag('', limited(levels, 9)));
    await winLevels(page, 1);
    await page.evaluate((text) => void (games()[0].firstChild.textContent = text), limited(levels, 30));
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ moveLimit: 30, progress });
  });
});

it('a file of wholly new levels starts afresh, and the old one has its run when it is back', async () => {
  const page = await served('weekly.txt');
  await winLevels(page, 3);
  site.put('weekly.txt', '@:*X\n---\n@::X\n---\n@*:X');
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ level: 1, score: 0, progress: [0, 0, 0] });
  expect(await scoreRows(page)).toEqual([]);
  await button(page, 'close').click();
  await winLevels(page, 1);
  site.put('weekly.txt', PACK);
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ level: 3, score: 3, progress: [3, 3, 3] });
});

it('a pack is finished by the last level that is left, whichever that is', async () => {
  const page = await served('order.txt');
  await openLevel(page, 2);
  await winLevels(page, 2);
  expect.soft(await endsOf(page)).toEqual([]);
  await openLevel(page, 1);
  await winLevels(page, 1);
  expect(await endsOf(page)).toEqual([1]);
  expect(await textOf(page, '.card:has(button) .title')).toBe('You finished every level!');
});

describe('the report', () => {
  it('is what the last card shares, and names the pack and its size', async () => {
    const page = await served('week-3.txt');
    await winLevels(page, 3);
    await page.click('.card [data-command=share]');
    expect(await reportOf(page)).toBe(
      'Digger · Maze Dig · week-3.txt · One – Three\nLevels won: 3 of 3. Stars: 9.\n★★★ 1–3',
    );
    expect(await faultsOf(page)).toEqual([]);
  });

  it('leaves out a level that Show me won, until the player wins it', async () => {
    const page = await served('shown.txt');
    await choose(page, 'show-me');
    await expect.poll(async () => (await stateOf(page)).level).toBe(2);
    await winLevels(page, 1);
    await reload(page);
    expect(await reportAs(page, 'Ada')).toMatch(/★★★ 2$/);
    await openLevel(page, 1);
    await play(page, 'RR');
    expect((await stateOf(page)).progress).toEqual([3, 3, 0]);
  });

  it.each([
    ['after New game', (page) => page.evaluate(() => games()[0].newGame())],
    ['from the list', (page) => openLevel(page, 1)],
  ])("gives a pupil who starts %s none of the last one's stars", async (_, start) => {
    const page = await served('class.txt');
    await winLevels(page, 3);
    expect(await reportAs(page, 'Ada')).toMatch(/★★★ 1–3$/);
    await start(page);
    await win(page, 'RLRR');
    await reload(page);
    expect(await reportAs(page, 'Bob')).toMatch(/^Bob .*\nLevels won: 1\b.*\n★ 1$/);
    expect(await reportAs(page, 'Ada')).toMatch(/★★★ 1–3$/);
  });

  it('takes the stars of a nameless turn before New game only when asked', async () => {
    const page = await served('nameless.txt');
    await winLevels(page, 2);
    await page.evaluate(() => games()[0].newGame());
    await openMap(page);
    await page.click('.totals button');
    await page.fill('.summary input', 'Bob');
    expect(await reportOf(page)).toContain('Levels won: 0 of 3.');
    await page.getByRole('button', { name: 'Add the stars' }).click();
    expect(await reportOf(page)).toMatch(/★★★ 1–2$/);
  });
});
