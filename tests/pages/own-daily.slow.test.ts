import { describe, expect, it } from 'vitest';
import { verify } from '../../src/replay/verify.ts';
import { mazeDig } from './support/cli.ts';
import { comeBack, figures, mazeOf, open, shareText, streakOf, visitAt, winToday } from './support/daily.ts';
import { exampleIn } from './support/docs.ts';
import { choose, win } from './support/levels.ts';
import { button, play, publish, ready, reload, SCRIPT, site, stateOf, tag, textOf } from './support/site.ts';

const [MONDAY, TUESDAY, WEDNESDAY] = ['04', '05', '06'].map((day) => `2027-01-${day}T12:00Z`);
const PICK = 'date: 2027-01-05\ntitle: Our pick\nauthor: the desk\npar: 4\n\n@..*X\n';
const FILE = `${PICK}---\ndate: 2027-02-01\ntitle: Secret\npar: 3\n\n@**X\n`;

let fileCount = 0;
/** A daily on a file that the test can change. It notes its errors in `errors`. */
async function visitOwn(time, file = FILE) {
  const name = `picks-${++fileCount}.txt`;
  const serve = (body) => site.put(name, body, { 'cache-control': 'max-age=3600' });
  serve(file);
  const page = await open(publish(SCRIPT + tag(`seed="daily" difficulty="easy" src="${name}"`)), time, {
    before: () => {
      window.errors = [];
      addEventListener('maze-dig-error', ({ detail }) => errors.push(detail.code));
    },
  });
  return { page, serve };
}
const errorsOf = (page) => page.evaluate(() => errors);
const codeOf = (page) => page.evaluate(() => games()[0].replayCode());

describe('dated levels', () => {
  it('share one streak and calendar with generated days, and verify against the file', async () => {
    const { page } = await visitOwn(MONDAY);
    const check = async (date) =>
      verify(await codeOf(page), { expect: { seed: 'daily', difficulty: 'easy', date, text: FILE } });
    await winToday(page);
    expect(await check('2027-01-04')).toMatchObject({ status: 'won', origin: 'seed' });
    await comeBack(page, TUESDAY);
    expect(await page.locator('.hud p').allInnerTexts()).toEqual(['#5 · By the desk', 'Our pick']);
    expect(await win(page, 'RRRR')).toMatchObject({ stars: 3, daily: { date: '2027-01-05', streak: 2 } });
    await reload(page);
    expect(await check('2027-01-05')).toMatchObject({ status: 'won', origin: 'file', par: 4 });
    expect(await shareText(page)).toMatch(/^Maze Dig #5 ⭐⭐⭐\n[^]*beat=4\.2027-01-05$/);
    await comeBack(page, WEDNESDAY);
    expect((await stateOf(page)).text).toBe(mazeOf('2027-01-06').text);
    expect(await figures(page)).toEqual([2, 2, 2, 2]);
    expect(await errorsOf(page)).toEqual([]);
  });

  it('never open as a pack, which would give away the days to come', async () => {
    const page = await visitAt(tag('seed="daily"', FILE), TUESDAY);
    await win(page, 'RRRR');
    const code = await codeOf(page);
    await choose(page, 'go:0.0');
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ daily: null, seed: expect.any(String) });
    await page.goto(`${page.url()}#maze-dig-replay=${code}`);
    await button(page, 'try').click();
    await expect.poll(async () => (await stateOf(page)).daily?.date).toBe('2027-01-05');
  });

  it("show a past day's solution", async () => {
    const page = await visitAt(tag('seed="daily" date="2027-01-05"', FILE), WEDNESDAY);
    await choose(page, 'solution');
    await page.waitForSelector('.scrub[max="4"]');
  });

  it('follow an edit of the file: a run outlasts a new title but not a new board, and a win outlasts both', async () => {
    const { page, serve } = await visitOwn(TUESDAY, '');
    const edit = async (file) => {
      serve(file);
      await reload(page);
      return stateOf(page);
    };
    await play(page, mazeOf('2027-01-05').solution[0]);
    expect(await edit(FILE)).toMatchObject({ moves: 0, par: 4 });
    await play(page, 'R');
    expect(await edit(FILE.replace('Our', 'My'))).toMatchObject({
      moves: 1,
      text: expect.stringContaining('My pick'),
    });
    expect(await edit(FILE.replace('@..*X', '@.**X'))).toMatchObject({ moves: 0, rows: ['@.**X'] });
    await win(page, 'RRRR');
    expect(await edit('')).toMatchObject({ status: 'won', par: 4 });
    expect(await streakOf(page)).toBe(1);
  });

  it('go on without their file only on a day that was begun', async () => {
    const { page, serve } = await visitOwn(TUESDAY);
    await play(page, 'R');
    serve((response) => response.writeHead(503).end());
    await reload(page);
    expect(await errorsOf(page)).toEqual(['src-status']);
    expect(await win(page, 'RRR')).toMatchObject({ status: 'won', stars: 3 });
    await comeBack(page, WEDNESDAY);
    expect((await stateOf(page)).status).toBe('error');
    serve(FILE);
    await button(page, 'reload').click();
    await expect.poll(async () => (await stateOf(page)).daily?.streak).toBe(1);
  });

  it('play the first of two on one date, and say so', async () => {
    const { page } = await visitOwn(TUESDAY, FILE.replace('2027-02-01', '2027-01-05'));
    expect(await textOf(page, '.hud .title')).toBe('Our pick');
    expect(await errorsOf(page)).toEqual(['odd-level']);
  });
});

describe('first-day', () => {
  it('numbers the daily, and begins its calendar', async () => {
    const page = await visitAt(tag('seed="daily" difficulty="easy" first-day="2026-12-30"'), MONDAY);
    expect(await stateOf(page)).toMatchObject({ daily: { number: 6 }, text: mazeOf('2027-01-04').text });
    await figures(page);
    await page.click('.month .earlier');
    expect(await page.locator('.dates button').allInnerTexts()).toEqual(['30', '31']);
    expect(await page.getAttribute('.month .earlier', 'aria-disabled')).toBe('true');
    await page.goto(`${page.url()}#maze-dig-beat=0.2026-12-29`);
    await reload(page);
    expect((await stateOf(page)).daily.date).toBe('2027-01-04');
  });

  it('reaches the iframe', async () => {
    const page = await open(`${site.origin}/embed.html?seed=daily&first-day=2027-01-03`, MONDAY);
    expect((await stateOf(page)).daily.number).toBe(2);
  });
});

describe('the command line', () => {
  const run = (line, input) => mazeDig(line.split(' '), input);

  it("checks the docs' file, and names what a daily would miss", () => {
    expect(run('check', exampleIn('daily', 'date: 2027'))).toMatchObject({
      status: 0,
      stdout: 'standard input: level 1 (2027-03-06, The roof): can be won in 5 moves\n',
    });
    const { status, stdout } = run('check', 'date: 2027-01-05\n@*X\n---\n@*X\n---\ndate: 2027-01-05\n@*X');
    expect(status).toBe(1);
    expect(stdout).toMatch(/level 1 .*no par[^]*level 2: it has no date[^]*level 3 .*level 1 has the date/);
  });

  it('generates the days as the page plays them, as a file of dated levels', () => {
    const line = 'generate --seed daily --file - --date 2027-01-04 --count 2';
    expect(run(line, FILE).stdout).toBe(`date: 2027-01-04\n${mazeOf('2027-01-04').text}---\n${PICK}`);
    expect(run(`${line} --first-day 2027-01-04 --json`, FILE).json.levels).toMatchObject([
      { number: 1, difficulty: 'easy' },
      { number: 2, text: PICK, solution: 'RRRR' },
    ]);
  });
});
