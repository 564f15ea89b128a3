import { describe, expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { faultsOf } from './support/audit.ts';
import { choose, win } from './support/levels.ts';
import { newTab, PHONE, play, publish, ready, SCRIPT, stateOf, tag, textOf, visit } from './support/site.ts';

const levelLabel = (page, index = 0) =>
  page.locator('maze-dig-game').nth(index).locator('.counter .name').first().textContent();

describe('the language', () => {
  it('is the nearest, and only its file is fetched', async () => {
    const page = await newTab();
    const files = [];
    page.on('request', (request) => files.push(...(/-(\w+)\.js\?/.exec(request.url())?.slice(1) ?? [])));
    await page.goto(
      publish(
        `${SCRIPT}<div lang="es-MX">${tag()}${tag('lang="en"')}${tag('lang="fi"')}${tag('lang="PT_br"')}</div>`,
      ),
    );
    await ready(page);
    expect(await Promise.all([0, 1, 2, 3].map((index) => levelLabel(page, index)))).toEqual([
      'Nivel',
      'Level',
      'Level',
      'Nível',
    ]);
    expect(await page.locator('.frame').evaluateAll((all) => all.map(({ lang }) => lang))).toEqual([
      'es-mx',
      'en',
      'en',
      'pt-br',
    ]);
    await expect.poll(() => files.sort()).toEqual(['es', 'pt']);
  });

  it('follows a change, keeps the game, and gives way to strings', async () => {
    const page = await visit(tag('', '@.X'));
    await play(page, 'RR');
    await page.evaluate(() => (document.documentElement.lang = 'pl'));
    await expect.poll(() => textOf(page, '#card-body')).toBe('2 ruchy');
    await page.evaluate(() => games()[0].restart());
    await play(page, 'RLRLRR');
    await expect.poll(() => textOf(page, '#card-body')).toBe('6 ruchów');
    await page.evaluate(() => (games()[0].strings = { result: '{moves}!' }));
    expect(await textOf(page, '#card-body')).toBe('6!');
  });

  it("reaches a daily's share text and its calendar", async () => {
    const page = await newTab({ timezoneId: 'UTC' });
    await page.clock.setFixedTime('2027-01-04T12:00Z');
    await page.goto(publish(SCRIPT + tag('lang="de" seed="daily"')));
    await ready(page);
    await win(page, generate({ seed: '2027-01-04', difficulty: 'easy' }).solution);
    expect(await page.evaluate(() => games()[0].shareText())).toContain('Züge');
    await choose(page, 'days');
    expect(await textOf(page, '.month p')).toBe('Januar 2027');
  });

  it('is English if its file does not come', async () => {
    const page = await newTab();
    await page.route('**/maze-dig-game-fr.js*', (route) => route.abort());
    await page.goto(publish(SCRIPT + tag('lang="fr"')));
    await ready(page);
    expect([await levelLabel(page), (await stateOf(page)).status]).toEqual(['Level', 'playing']);
  });

  it('warns of a key of strings that no mode has', async () => {
    const page = await visit(tag());
    const warning = page.waitForEvent('console', (message) => message.text().includes('strings'));
    await page.evaluate(() => (games()[0].strings = { levle: 'x', 'quest.gold': 'Or', 'result.few': 'x' }));
    expect((await warning).text()).toBe('<maze-dig-game>: strings has no key levle.');
  });
});

describe('the colours', () => {
  it.each([
    ['theme="light"', ''],
    ['', '--maze-dig-background: #fff'],
    ['', '--maze-dig-background: #fff; --maze-dig-text: #333'],
    ['', '--maze-dig-background: #fdf6e3; --maze-dig-accent: #0645ad'],
    ['theme="light"', '--maze-dig-background: #003049; --maze-dig-text: #eae2b7'],
  ])('of %s %s are readable', async (theme, style) => {
    const page = await visit(`<main><h1>Dig</h1>${tag(`${theme} style="${style}"`, '@!X')}</main>`, PHONE);
    await play(page, 'R');
    await page.waitForSelector('.card button');
    expect(await faultsOf(page)).toEqual([]);
    // Axe cannot judge a button, whose face is a pseudo-element.
    const ratios = await page.evaluate(() => {
      const style = getComputedStyle(games()[0].shadowRoot.querySelector('.frame'));
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      const light = (name) => {
        context.fillStyle = style.getPropertyValue(`--${name}`);
        context.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map(
          (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      const pairs = [
        'text background',
        'muted background',
        'accent background',
        'danger background',
        'text panel',
        'accent-text accent',
      ];
      return pairs.map((pair) => [
        pair,
        Math.exp(Math.abs(Math.log(light(pair.split(' ')[0]) / light(pair.split(' ')[1])))),
      ]);
    });
    expect(ratios.filter(([, ratio]) => !(ratio >= 4.5))).toEqual([]);
  });

  it('of theme="auto" follow the page, by its scheme or by a class', async () => {
    const page = await visit(
      `<style>:root { color-scheme: light dark } .night { color: #ddd }</style>${tag('theme="auto"')}`,
    );
    const isLight = () => page.locator('.frame.light').count();
    expect(await isLight()).toBe(1);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(isLight).toBe(0);
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(isLight).toBe(1);
    await page.evaluate(() => document.body.classList.add('night'));
    await expect.poll(isLight).toBe(0);
  });
});
