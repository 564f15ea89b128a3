// Runs the page and the server of docs/news.md, as a reader of the docs would save them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { encodeRecording } from '../../src/replay/code.ts';
import { runOf } from '../unit/support/recordings.ts';
import { mazeOf, open } from './support/daily.ts';
import { exampleIn } from './support/docs.ts';
import { win } from './support/levels.ts';
import { ready, reload, stateOf, textOf } from './support/site.ts';

/** In Paris it is half an hour into Tuesday, so Monday's generated maze still takes entries. */
const NOW = '2027-01-04T23:30Z';
const PICK = 'date: 2027-01-05\ntitle: Our pick\npar: 3\n\n@.*X\n';
const SERVER = exampleIn('news', 'createServer');

const folder = mkdtempSync(join(tmpdir(), 'maze-dig-news-'));
let server;
let address;

beforeAll(async () => {
  const files = {
    'server.mjs': SERVER,
    'index.html': exampleIn('news', '<!doctype'),
    'picks.txt': `${PICK}---\ndate: 2027-01-06\ntitle: Secret\n\n@**X\n`.replaceAll('\n', '\r\n'),
    'clock.mjs': `Date.now = () => ${Date.parse(NOW)};`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(process.cwd(), join(folder, 'node_modules/maze-dig-game'), 'junction');
  server = spawn(process.execPath, ['--import', './clock.mjs', 'server.mjs'], {
    cwd: folder,
    env: { ...process.env, PORT: '0' },
  });
  address = String(await once(server.stdout, 'data')).trim();
});

afterAll(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});

const post = (entry) => fetch(`${address}entries`, { method: 'POST', body: JSON.stringify(entry) });
/** Each call is another reader, since it has no cookie. */
const enter = async (entry) => (await post(entry)).json();
const codeOf = (moves, text = PICK) => encodeRecording(runOf([{ text, moves }], { difficulty: 'normal' }));
const withDetours = (count) => `${'RL'.repeat(count)}RRR`;

it('has a server of under a hundred lines, which keeps coming days secret', async () => {
  expect(SERVER.split('\n').length).toBeLessThan(100);
  const picks = await (await fetch(`${address}picks.txt`)).text();
  expect(picks).toContain('Our pick');
  expect(picks).not.toContain('Secret');
});

it("compares a reader's first win with the others', and lists a top ten", async () => {
  for (const detours of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
    await enter({ date: '2027-01-05', code: codeOf(withDetours(detours)), name: `No. ${detours}` });
  const page = await open(address, NOW);
  expect((await stateOf(page)).daily).toMatchObject({ date: '2027-01-05', number: 2 });
  await win(page, withDetours(2));
  const standing = () => textOf(page, '#standing');
  await expect.poll(standing).toBe('You did better than 70% of readers.');
  await page.fill('[name=reader]', '<b>Mole</b>');
  await page.keyboard.press('Enter');
  const top = () => page.locator('#top li').allInnerTexts();
  await expect
    .poll(async () => (await top()).slice(2, 4))
    .toEqual(['No. 2: 7 moves', '<b>Mole</b>: 7 moves']);
  const before = await top();
  expect(before).toHaveLength(10);

  await page.click('.card [data-command=retry]');
  await ready(page);
  await win(page, 'RRR');
  await reload(page);
  await expect.poll(standing).toBe('You did better than 70% of readers.');
  expect(await top()).toEqual(before);
});

it("takes a generated day's win until an hour after midnight", async () => {
  const page = await open(`${address}#maze-dig-beat=0.2027-01-04`, NOW);
  await win(page, mazeOf('2027-01-04').solution);
  await expect.poll(() => textOf(page, '#standing')).toBe('You are the first reader to finish.');
});

it("enters nothing but a win of an open day's maze", async () => {
  for (const entry of [
    { date: '2027-01-05', code: codeOf('RR') },
    { date: '2027-01-05', code: codeOf('RR', 'date: 2027-01-05\n\n@*X\n') },
    { date: '2027-01-06', code: codeOf('RRR', 'date: 2027-01-06\n\n@**X\n') },
    { date: '2027-01-05', code: 'cut short' },
    null,
  ])
    expect(await enter(entry)).toMatchObject({ entered: false, betterThan: null });
  expect((await post(undefined)).status).toBe(400);
});
