import { expect, it } from 'vitest';
import { button, FIELD, tag, visit } from './support/site.ts';

/** Such a library cancels every wheel event that it sees, and scrolls the page itself. */
const library = (capture: boolean) => `<div style="height: 3000px"></div><script>
  addEventListener('wheel', (event) => {
    event.preventDefault();
    window.taken = (window.taken ?? 0) + 1;
  }, { passive: false, capture: ${capture} });
</script>`;

async function wheelOverHelp(capture: boolean) {
  const page = await visit(tag('', FIELD) + library(capture), { viewport: { width: 760, height: 400 } });
  await button(page, 'help').click();
  await page.waitForSelector('.legend');
  const content = page.locator('.content');
  await content.hover();
  await page.mouse.wheel(0, 60);
  await expect.poll(() => content.evaluate(({ scrollTop }) => scrollTop)).toBe(60);
  return page;
}

it('a dialog scrolls by the wheel, which is left to the library once the dialog is at its end', async () => {
  const page = await wheelOverHelp(false);
  expect(await page.evaluate(() => window.taken)).toBeUndefined();
  await page.locator('.content').evaluate((content) => content.scrollTo(0, 9999));
  await page.mouse.wheel(0, 60);
  await page.waitForFunction(() => window.taken === 1);
});

it('a dialog scrolls where the library hears the wheel first', () => wheelOverHelp(true));
