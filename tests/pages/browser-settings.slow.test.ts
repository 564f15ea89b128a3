// What a visitor may have set: a locale, an automatic dark mode, and protection from fingerprinting.
import { describe, expect, it } from 'vitest';
import { MODES } from '../../src/games/registry.ts';
import { EASY, figures, visitAt, winToday } from './support/daily.ts';
import { FIELD, frames, stateOf, tag, visit, webglStarted } from './support/site.ts';

describe('a week', () => {
  it.each([
    ['en-GB', 'en', 'MTWTFSS', 4],
    ['de-DE', 'en-US', 'MTWTFSS', 4],
    ['pt-BR', 'en', 'SMTWTFS', 5],
    ['ar-EG', 'en', 'SSMTWTF', 6],
    ['zh-Hant-TW', 'en', 'SMTWTFS', 5],
    ['en-US', 'en-US', 'SMTWTFS', 5],
    ['en-US', 'de', 'MDMDFSS', 4],
    ['en-US', 'ja', '日月火水木金土', 5],
  ])('in a browser set to %s, on a page in %s, is %s', async (locale, lang, letters, blanks) => {
    const page = await visitAt(`<div lang="${lang}">${EASY}</div>`, '2027-01-13T12:00Z', { locale });
    await winToday(page);
    await page.waitForSelector('.week');
    expect((await page.locator('.week li > [aria-hidden]').allInnerTexts()).join('').replace(/\s/g, '')).toBe(
      letters,
    );
    await figures(page);
    // The year 2027 begins on a Friday.
    const cells = await page.locator('.dates > *').allInnerTexts();
    expect([cells.slice(0, 7).join(''), cells.indexOf('1') - 7]).toEqual([letters, blanks]);
  });
});

it.each(['dark', 'light'])('automatic dark mode changes no pixel of the %s theme', async (theme) => {
  const game = tag(`seed="daily" difficulty="easy" theme="${theme}" effects="off"`);
  const page = await visitAt(game, '2027-01-13T12:00Z', {
    reducedMotion: 'reduce',
    colorScheme: 'dark',
    viewport: { width: 760, height: 900 },
  });
  await winToday(page);
  await figures(page);
  // Clear of the edges, where the page may show through.
  const { x, y, width, height } = await page.locator('.page').boundingBox();
  const clip = { x: x + 2, y: y + 2, width: width - 4, height: height - 4 };
  const pixels = () => page.screenshot({ clip });
  const heading = () => page.locator('h1').screenshot();
  const before = { game: await pixels(), page: await heading() };
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await expect.poll(async () => (await heading()).equals(before.page)).toBe(false);
  expect((await pixels()).equals(before.game)).toBe(true);
});

describe('where a canvas cannot be read', () => {
  const before = () => {
    for (const [{ prototype }, method] of [
      [CanvasRenderingContext2D, 'getImageData'],
      [OffscreenCanvasRenderingContext2D, 'getImageData'],
      [HTMLCanvasElement, 'toDataURL'],
      [HTMLCanvasElement, 'toBlob'],
      [OffscreenCanvas, 'convertToBlob'],
      [WebGLRenderingContext, 'readPixels'],
    ])
      prototype[method] = () => reportError(new Error(`${method} was called`));
  };

  it('theme="auto" follows the page, in any notation of colour', async () => {
    const colours = [
      '#222',
      'white',
      'oklch(0.3 0.1 20)',
      'lab(90 0 0)',
      'color(display-p3 0 0.1 0)',
      '#fffc',
    ];
    const games = colours.map(
      (colour) => `<div style="color: ${colour}">${tag('theme="auto"', FIELD)}</div>`,
    );
    const page = await visit(games.join(''), { before });
    const light = await page
      .locator('.frame')
      .evaluateAll((all) => all.map((frame) => frame.matches('.light')));
    expect(light).toEqual([true, false, true, false, true, false]);
  });

  it.each(MODES)('%s never tries', async (mode) => {
    const page = await visit(tag(`mode="${mode}" seed="42" theme="auto" effects="on"`), { before });
    await webglStarted(page);
    await frames(page, 5);
    expect((await stateOf(page)).status).toBe('playing');
  });
});
