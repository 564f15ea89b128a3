import { describe, expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { open, visitAt, winToday } from './support/daily.ts';
import { exampleIn } from './support/docs.ts';
import { openLevel, win } from './support/levels.ts';
import { button, newTab, PHONE, play, publish, reload, stateOf, tag, visit } from './support/site.ts';

const MONDAY = '2027-01-04T12:00Z';
/** Its classes and `data-command` are also the game's own. */
const FORM = `<form slot="result" class="layout board" onsubmit="event.preventDefault(); window.sent = this.email.value">
  <p id="code">BEANS</p><input name="email" aria-label="Email"><button data-command="restart">Join</button></form>`;
const gameWith = (attributes, children) => tag(attributes).replace('></', `>${children}</`);
const PACK = gameWith('', `<script type="text/plain">@*X\n---\n@**X\n---\n@***X</script>${FORM}`);
const shows = (page) => page.locator('[slot=result]').isVisible();
const shown = (page) => page.waitForSelector('[slot=result]');

describe("the site's own result", () => {
  it('is hidden by the rule in the docs while there is no script', async () => {
    const page = await newTab();
    await page.route('**/maze-dig-game.js', (route) => route.abort());
    await page.goto(publish(exampleIn('embedding', 'slot="result"')));
    expect(await page.locator('[slot=result]').count()).toBe(1);
    expect(await shows(page)).toBe(false);
  });

  it('shows once a daily is won, after a reload and in full screen, and not on another try', async () => {
    const page = await open(publish(exampleIn('embedding', 'slot="result"')), MONDAY);
    expect(await shows(page)).toBe(false);
    await winToday(page);
    await shown(page);
    await reload(page);
    expect(await shows(page)).toBe(true);
    await button(page, 'menu').click();
    await button(page, 'fullscreen').click();
    await page.waitForFunction(() => document.fullscreenElement);
    await page.click('[slot=result] b');
    await page.click('.card [data-command=retry]');
    await expect.poll(() => shows(page)).toBe(false);
  });

  it('shows bold as bold, even in the pixel font', async () => {
    const page = await open(publish(exampleIn('embedding', 'slot="result"')), MONDAY);
    await winToday(page);
    await page.waitForSelector('.whole slot');
    const synthesis = await page.$eval('[slot=result] b', (bold) => getComputedStyle(bold).fontSynthesis);
    expect(synthesis).toContain('weight');
  });

  it('waits for every level of a pack, in any order, and comes back after a reload', async () => {
    const page = await visit(PACK);
    await openLevel(page, 3);
    await play(page, 'RRRR');
    await page.waitForSelector('.card button');
    expect(await shows(page)).toBe(false);
    await openLevel(page, 1);
    await play(page, 'RR');
    await openLevel(page, 2);
    expect(await shows(page)).toBe(false);
    await win(page, 'RRR');
    await shown(page);
    await reload(page);
    await page.waitForSelector('.whole slot');
    expect(await shows(page)).toBe(true);
  });

  it("takes typing, clicks and selection, which reach the page's handlers and not the game", async () => {
    const page = await visitAt(gameWith('seed="daily"', FORM), MONDAY);
    await winToday(page);
    await shown(page);
    await page.evaluate(() => {
      window.heard = new Set();
      for (const type of ['pointerdown', 'mousedown', 'click', 'keydown', 'keyup'])
        document.addEventListener(type, () => heard.add(type));
    });
    await page.click('[name=email]');
    await page.keyboard.type('wasd rz hp?fm');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Backspace');
    // A render in the middle of typing leaves the focus alone.
    await page.evaluate(() => games()[0].setAttribute('theme', 'light'));
    await page.keyboard.type('1');
    await page.getByRole('button', { name: 'Join' }).click();
    expect(await page.evaluate(() => [window.sent, heard.size])).toEqual(['wasd rz hp?1m', 5]);
    expect((await stateOf(page)).status).toBe('won');
    await page.dblclick('#code');
    expect(await page.evaluate(() => String(getSelection()).trim())).toBe('BEANS');
  });

  it('may come late and be high, and leaves the buttons in reach on a phone', async () => {
    const page = await visitAt(tag('seed="daily"'), MONDAY, {
      ...PHONE,
      viewport: { width: 320, height: 640 },
    });
    await winToday(page);
    await page.waitForSelector('.whole');
    const before = await page.locator('.frame').boundingBox();
    await page.evaluate(() => (games()[0].innerHTML = '<p slot="result" style="height:2000px">Top ten</p>'));
    await shown(page);
    expect(await page.locator('.frame').boundingBox()).toEqual(before);
    const share = await page.locator('.card [data-command=share]').boundingBox();
    expect(share.y + share.height).toBeLessThanOrEqual(before.y + before.height);
    expect(await page.locator('.card button:not(:first-child) .icon:visible').count()).toBe(3);
    expect(await faultsOf(page)).toEqual([]);
    await page.evaluate(() => (games()[0].firstChild.hidden = true));
    await page.waitForSelector('.card slot', { state: 'detached' });
  });
});
