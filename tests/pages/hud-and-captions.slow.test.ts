import { describe, expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { openLevel, win } from './support/levels.ts';
import {
  button,
  focus,
  PHONE,
  play,
  ready,
  stateOf,
  stopClock,
  tag,
  textOf,
  visit,
  walk,
} from './support/site.ts';

const PACK = 'par: 2\nmoves: 30\n@*X\n---\npar: 7\nmoves: 40\n@.*.!\n....X\n---\n@X';
const onPhone = (attributes = '') => visit(`<main><h1>Dig</h1>${tag(attributes, PACK)}</main>`, PHONE);

describe('the counters', () => {
  it('are the level, the diamonds and the moves left, in words on a phone too, with par below', async () => {
    const page = await onPhone();
    await play(page, 'R');
    expect(await textOf(page, '.counters')).toBe('Level 1 Diamonds left 0 Moves left 29');
    expect(await textOf(page, '.bar > div')).toBe('Par 2');
    const label = page.getByText('Moves left', { exact: true });
    expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });

  it("leave the score to a win's card and the menu, except in classic", async () => {
    const page = await onPhone();
    await play(page, 'RR');
    expect(await textOf(page, '.card .overline')).toBe('Score: 1');
    await button(page, 'menu').tap();
    expect(await textOf(page, '.page')).toContain('Score: 1');
    expect(await textOf(await visit(tag('mode="classic"')), '.counters')).toContain('Score 0');
  });
});

describe('a death', () => {
  it('that can be undone is not the end, and undoing it is not remarked on', async () => {
    const page = await visit(tag('', 'title: Here\n@!*X'));
    await focus(page);
    await walk(page, 'R');
    expect(await textOf(page, '.card .story')).toMatch(/^You stepped on a bomb\./);
    await page.keyboard.press('l');
    expect(await textOf(page, '.frame')).not.toContain('Game over');
    await page.keyboard.press('z');
    await button(page, 'menu').click();
    expect([await textOf(page, '.page .caption'), (await stateOf(page)).assisted]).toEqual(['Here', true]);
    expect(await textOf(page, '.frame')).not.toMatch(/assisted/i);
  });

  it('that is final is', async () => {
    const page = await visit(tag('assist="off"', '@!*X'));
    await play(page, 'R');
    expect(await textOf(page, '.card .overline')).toBe('Game over · Score: 0');
  });
});

describe('a win', () => {
  it('stays for three seconds, and then each line names its level', async () => {
    const page = await visit(tag('', PACK), { fakeClock: true });
    await stopClock(page);
    await play(page, 'RR');
    await page.clock.runFor(2900);
    expect(await stateOf(page)).toMatchObject({ level: 1, status: 'won' });
    await page.clock.runFor(200);
    await expect.poll(() => textOf(page, '.bar .overline')).toBe('Level 1');
    expect(await textOf(page, '.bar .overline + div')).toBe('Level 2: par 7');
    await play(page, 'R');
    expect(await textOf(page, '.bar > div')).toBe('Par 7');
  });
});

it('a visit says that the run is waiting, and leads back to it', async () => {
  const page = await onPhone();
  await win(page, 'RR');
  await play(page, 'R');
  await openLevel(page, 1);
  await focus(page);
  await expect
    .poll(() => textOf(page, '[part=message]'))
    .toBe('This visit is for stars. Your run is waiting.');
  expect(await faultsOf(page)).toEqual([]);
  await page.locator('.bar').getByRole('button', { name: 'Back to my run' }).tap();
  await ready(page);
  expect(await stateOf(page)).toMatchObject({ level: 2, moves: 1 });
});

it.each(['de', 'fr', 'pl'])('a result and a visit fit their row on a small phone, in %s', async (lang) => {
  const page = await visit(tag(`lang="${lang}"`, PACK), { ...PHONE, viewport: { width: 320, height: 568 } });
  const heightOfText = async () => (await page.locator('.bar > div').boundingBox()).height;
  await win(page, 'RR');
  expect(await heightOfText()).toBeLessThanOrEqual(44);
  await play(page, 'R');
  await openLevel(page, 1);
  await page.waitForSelector('.bar [data-command=end-visit]');
  expect(await heightOfText()).toBeLessThanOrEqual(44);
});

it('a result and a reply follow a change of language', async () => {
  const page = await visit(tag('', PACK));
  await win(page, 'RR');
  await focus(page);
  await walk(page, 'U');
  expect(await textOf(page, '[part=message]')).toBe('Blocked by rock.');
  await page.evaluate(() => (document.documentElement.lang = 'es'));
  await expect.poll(() => textOf(page, '.bar > div')).toBe('Nivel 1 Nivel 2: par 7');
  expect(await textOf(page, '.frame')).not.toMatch(/Blocked|Retry|Share|Level/);
  expect(await textOf(page, '[part=message]')).toMatch(/roca/);
});
