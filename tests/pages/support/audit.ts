import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** What axe finds on a page, and the controls of our elements that are under 44 pixels or past the window's edge. */
export async function faultsOf(page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const controls = [...document.querySelectorAll('maze-dig-game, maze-dig-editor')].flatMap(
      ({ shadowRoot }) => [...shadowRoot.querySelectorAll('button, input, select, textarea')],
    );
    const unreachable = controls.filter((control) => {
      const { offsetWidth, offsetHeight } = control;
      const small = Math.min(offsetWidth, offsetHeight) < 44;
      return offsetWidth > 0 && (small || control.getBoundingClientRect().right > innerWidth);
    });
    const { violations } = await axe.run();
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...unreachable.map((control) => control.outerHTML),
    ];
  });
}
