import { text as readBody } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { comeBack, EASY, mazeOf, open, streakOf, visitAt, winToday } from './support/daily.ts';
import { exampleIn } from './support/docs.ts';
import { choose, win } from './support/levels.ts';
import { button, play, publish, reload, SCRIPT, site, stateOf, tag, visit } from './support/site.ts';
import { stored } from './support/storage.ts';

const PACK = '@*X\n---\n@*.X\n---\n@.*.X';
const signIn = (page, player) =>
  page.evaluate((player) => Object.assign(games()[0], { player }).ready, player);
const exported = (page) => page.evaluate(() => games()[0].exportRecords());
const importInto = (page, records) => page.evaluate((records) => games()[0].importRecords(records), records);
const countNews = () => ((window.news = 0), addEventListener('maze-dig-records', () => window.news++));

describe('player', () => {
  it("gives a reader who signs in on another's browser none of her wins, scores or name", async () => {
    const page = await visitAt(
      tag('seed="daily" difficulty="easy" player="ada@example.com"'),
      '2027-01-04T12:00Z',
    );
    const standing = async () => {
      await choose(page, 'scores');
      const name = await page.inputValue('.page input');
      const scores = await page.locator('td.player').count();
      await button(page, 'close').click();
      return [(await stateOf(page)).status, await streakOf(page), name, scores];
    };
    await winToday(page);
    await choose(page, 'scores');
    await page.fill('.page input', 'Ada');
    for (const player of ['<b>Bob', null]) {
      await signIn(page, player);
      expect(await standing()).toEqual(['playing', 0, '', 0]);
      expect((await exported(page)).days).toEqual({});
    }
    await reload(page);
    expect(await standing()).toEqual(['won', 1, 'Ada', 1]);
    expect(JSON.stringify(await stored(page))).not.toContain('example.com');
  });

  it('keeps the move that was made just before it changed, for who made it', async () => {
    const page = await visit(tag('storage="off" player="ada"', PACK));
    await page.evaluate(() => games()[0].play('R') ?? Object.assign(games()[0], { player: 'bob' }).ready);
    expect((await stateOf(page)).moves).toBe(0);
    await signIn(page, 'ada');
    expect((await stateOf(page)).moves).toBe(1);
  });

  it("is taken from an iframe's address, and left out of its links", async () => {
    const page = await open(`${site.origin}/embed.html?player=ada#text=@X`, '2027-01-04T12:00Z');
    await play(page, 'R');
    const [player, post] = await page.evaluate(() => [games()[0].player, games()[0].shareText()]);
    expect([player, post.includes('embed.html'), post.includes('ada')]).toEqual(['ada', true, false]);
  });
});

describe('importRecords', () => {
  it('brings a run to a game that is open, and the event tells only of what is new', async () => {
    const [phone, laptop] = [
      await visit(tag('', PACK), { before: countNews }),
      await visit(tag('', PACK), { before: countNews }),
    ];
    await play(phone, 'R');
    expect(await phone.evaluate(() => news)).toBe(0);
    await win(phone, 'R');
    await play(phone, 'R');
    expect(await phone.evaluate(() => news)).toBe(1);
    const records = await exported(phone);
    for (let times = 0; times < 2; times++) await importInto(laptop, records);
    expect(await stateOf(laptop)).toEqual(await stateOf(phone));
    expect([await exported(laptop), await laptop.evaluate(() => news)]).toEqual([records, 1]);
  });

  it('refuses what is damaged, and merges none of it', async () => {
    const [phone, laptop] = [await visit(tag('', PACK)), await visit(tag('', PACK))];
    await win(phone, 'RR');
    const records = { ...(await exported(phone)), name: { chosen: 7 } };
    await expect(importInto(laptop, records)).rejects.toThrow('damaged, so nothing was imported');
    expect(await stored(laptop)).toEqual({});
  });
});

it("the docs' sync keeps every day of two devices and a stale tab", async () => {
  const account = { version: 0, records: undefined, refusals: 0, beforeWriting: undefined };
  site.put('ada', async (response) => {
    const { method, headers } = response.req;
    const etag = () => `"${account.version}"`;
    if (method === 'GET')
      return response.writeHead(account.records ? 200 : 404, { etag: etag() }).end(account.records);
    const body = await readBody(response.req);
    await account.beforeWriting?.(body);
    const isCurrent = headers['if-match'] === etag();
    if (isCurrent) Object.assign(account, { version: account.version + 1, records: body });
    else account.refusals++;
    response.writeHead(isCurrent ? 204 : 412).end();
  });
  const daysOnServer = () =>
    Object.keys(Object.values(JSON.parse(account.records ?? '{}').days ?? {})[0]?.days ?? {});
  const script = `<script type="module">${exampleIn('progress', 'importRecords')}</script>`;
  const address = publish(SCRIPT.replace('>', ' defer>') + EASY.replace('>', ' player="ada">') + script);

  const phone = await open(address, '2027-01-04T12:00Z');
  await winToday(phone);
  await expect.poll(daysOnServer).toEqual(['2027-01-04']);
  const laptop = await open(address, '2027-01-05T12:00Z');
  await expect.poll(() => streakOf(laptop)).toBe(1);
  // A third device, whose tab then hears nothing for two days.
  const stale = await open(address, '2027-01-03T12:00Z');
  await winToday(laptop);
  await expect.poll(daysOnServer).toHaveLength(2);
  await comeBack(phone, '2027-01-06T12:00Z');
  await expect.poll(() => streakOf(phone)).toBe(2);

  // The phone's win reaches the server between the stale tab's reading and its writing.
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const held = new Promise((resolve) => {
    account.beforeWriting = (body) => body.includes('2027-01-03') && (resolve(), gate);
  });
  await play(stale, mazeOf('2027-01-03').solution);
  await held;
  await winToday(phone);
  await expect.poll(daysOnServer).toEqual(['2027-01-04', '2027-01-05', '2027-01-06']);
  account.refusals = 0;
  release();
  await expect.poll(daysOnServer).toEqual(['2027-01-03', '2027-01-04', '2027-01-05', '2027-01-06']);
  expect(account.refusals).toBeGreaterThan(0);
  await comeBack(laptop, '2027-01-06T13:00Z');
  await expect.poll(() => stateOf(laptop)).toMatchObject({ status: 'won', daily: { streak: 4 } });
});
