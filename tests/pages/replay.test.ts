import { describe, expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import { genuineRun, runOf } from '../unit/support/recordings.ts';
import * as site from './support/site.ts';
import { button, movesOf, play, ready, stateOf, tag, textOf, visit } from './support/site.ts';

const SHORT = encodeRecording(
  runOf([
    { text: '@*X', moves: 'RR' },
    { text: '@.*!X', moves: 'RRR' },
  ]),
);

describe('replayCode', () => {
  it('holds the whole run without what was undone, and verifies to the same state', async () => {
    const page = await visit(tag('seed="shared" level="2" move-limit="400"'));
    const [second, third] = [2, 3].map(
      (level) => generate({ seed: 'shared', level, moveLimit: 400 }).solution,
    );
    await play(page, second);
    await ready(page);
    await play(page, third.slice(0, 9));
    const code = await page.evaluate(() => games()[0].undo() ?? games()[0].replayCode());
    expect(await verify(code, { expect: 'any' })).toMatchObject({
      ...site.recordedIn(await stateOf(page)),
      moves: 8,
      genuine: true,
      assisted: true,
    });
  });
});

describe('the replay attribute', () => {
  it('plays to the end by itself, and is no game of the visitor', async () => {
    const page = await visit(tag(`replay="${SHORT}"`));
    expect(await textOf(page, '.card')).toBe('End of the replay Score: 2');
    expect(await stateOf(page)).toMatchObject({ level: 2, status: 'dead', cause: 'bomb', score: 2 });
    expect(
      await page.evaluate(() => [[...new Set(events.map(({ name }) => name))], localStorage.length]),
    ).toEqual([['ready', 'move'], 0]);
  });

  it('pauses, steps and scrubs', async () => {
    const run = genuineRun(2);
    const page = await visit(tag(`replay="${encodeRecording(run)}"`), { fakeClock: true });
    await expect.poll(() => movesOf(page)).toBeGreaterThan(1);
    await button(page, 'action').click();
    const paused = await movesOf(page);
    await page.clock.runFor(600);
    await button(page, 'redo').click();
    await site.walk(page, 'RRL');
    expect(await movesOf(page)).toBe(paused + 2);
    await page.locator('.scrub').fill(String(run.levels[0].moves.length + 4));
    expect(await stateOf(page)).toMatchObject({ level: 2, moves: 3 });

    await button(page, 'try').click();
    await ready(page);
    expect(await stateOf(page)).toMatchObject({
      seed: 'checked',
      level: 2,
      moves: 0,
      score: 0,
      text: run.levels[1].text,
    });
    await site.walk(page, run.levels[1].moves.slice(0, 2));
    expect(await movesOf(page)).toBe(2);
  });

  it('draws a level alike whether it is sought or played into', async () => {
    const run = runOf(Array(3).fill({ text: '@*X', moves: 'RR' }));
    const page = await visit(tag(`effects="on" replay="${encodeRecording(run)}"`), {
      reducedMotion: 'reduce',
    });
    const picture = async () => {
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      return page.evaluate(() => pictureOf(games()[0]));
    };
    // A first step fetches the world's art.
    await button(page, 'redo').click();
    await page.locator('.scrub').fill('6');
    const sought = await site.steadyPicture(page);
    await button(page, 'undo').click();
    await button(page, 'redo').click();
    expect(await stateOf(page)).toMatchObject({ level: 3, moves: 0 });
    await expect.poll(picture).toBe(sought);
  });

  it('lets the viewer try a maze that another generator made, in the same space', async () => {
    const old = runOf([{ text: '@::*X', moves: 'R' }], { seed: 'old', generator: 0, firstLevel: 7 });
    const page = await visit(tag(`replay="${encodeRecording(old)}"`), site.PHONE);
    const whileWatching = await page.locator('.frame').boundingBox();
    await button(page, 'try').click();
    await ready(page);
    expect(await page.locator('.frame').boundingBox()).toEqual(whileWatching);
    await play(page, 'RRRR');
    expect(await stateOf(page)).toMatchObject({ status: 'won', score: 1 });
  });

  it("leaves the viewer's own save alone, and a link lets go once it is left", async () => {
    const run = genuineRun(1);
    const page = await visit(tag('seed="checked"'));
    await play(page, run.levels[0].moves.slice(0, 5));
    await page.evaluate((code) => (location.hash = `maze-dig-replay=${code}`), encodeRecording(run));
    await button(page, 'try').click();
    await ready(page);
    await play(page, run.levels[0].moves.slice(0, 1));
    expect(await movesOf(page)).toBe(1);
    await page.reload();
    await ready(page);
    expect([await movesOf(page), await page.locator('.scrub').count()]).toEqual([5, 0]);
  });

  it('goes on with a level that the viewer is trying when the element is moved', async () => {
    const page = await visit(tag('mode="slide" seed="own"'));
    await page.evaluate((code) => (location.hash = `maze-dig-replay=${code}`), SHORT);
    await page.waitForSelector('.scrub');
    await page.locator('.scrub').fill('0');
    await button(page, 'try').click();
    await ready(page);
    await play(page, 'R');
    const before = await stateOf(page);
    expect(before).toMatchObject({ mode: 'dig', moves: 1 });
    await page.evaluate(() => document.body.prepend(games()[0]));
    await ready(page);
    expect(await stateOf(page)).toEqual(before);
  });

  it('says that a code is damaged, and offers a game instead', async () => {
    const page = await visit(tag(`seed="42" replay="${SHORT.slice(0, -5)}"`));
    expect(await textOf(page, '.card')).toContain('damaged or cut short');
    await button(page, 'reload').click();
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ seed: '42', status: 'playing' });
  });
});

describe('share', () => {
  it.each([
    ['a plain page', ''],
    ['an app with its route in the fragment', '#/games/1'],
  ])("copies a link that shows the run in the same widget of someone else's %s", async (_, route) => {
    const page = await site.newTab({ permissions: ['clipboard-read', 'clipboard-write'] });
    const script = `<script src="${site.elsewhere.origin}/maze-dig-game.js"></script>`;
    await page.goto(site.publish(script + tag('', '@X') + tag('', '@*!X')) + route);
    await ready(page);
    await play(page, 'R', 1);
    await page.locator('[data-command=menu]').nth(1).click();
    await button(page, 'share').click();
    await page.waitForSelector('text=The link is copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect([await page.inputValue('input'), link.endsWith(route)]).toEqual([link, true]);

    const friend = await site.newTab();
    await friend.goto(link);
    await ready(friend);
    await expect.poll(() => movesOf(friend, 1)).toBe(1);
    expect(await friend.locator('.scrub').count()).toBe(1);
  });

  it('shows a link to embed.html for copying by hand, on a page with no address or clipboard', async () => {
    const page = await site.newTab({ permissions: ['clipboard-read', 'clipboard-write'] });
    const inner = `<script>navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false</script>${site.SCRIPT}${tag('', '@*.X')}`;
    await page.goto(site.publish(`<iframe name="game" width="700" height="600" srcdoc='${inner}'></iframe>`));
    const frame = page.frame('game');
    await ready(frame);
    await play(frame, 'R');
    await button(frame, 'menu').click();
    await button(frame, 'share').click();
    await frame.waitForSelector('text=Copy this link');
    const link = await frame.inputValue('input');
    expect(link).toContain(`${site.site.origin}/embed.html#replay=1-`);
    expect((await verify(link, { expect: 'any' })).moves).toBe(1);
  });
});
