import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** What axe finds on a page, and the controls of our elements that are under 44 pixels, past the window's edge or on top of each other. */
export async function faultsOf(page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const controls = [...document.querySelectorAll('maze-dig-game, maze-dig-board, maze-dig-editor')].flatMap(
      ({ shadowRoot }) => [...shadowRoot.querySelectorAll('button, input, select, textarea')],
    );
    const unreachable = controls.filter((control) => {
      const { offsetWidth, offsetHeight } = control;
      const small = Math.min(offsetWidth, offsetHeight) < 44;
      return offsetWidth > 0 && (small || control.getBoundingClientRect().right > innerWidth);
    });
    const overlapping = [...document.querySelectorAll('maze-dig-game')].flatMap(({ shadowRoot }) => {
      const shown = [...shadowRoot.querySelectorAll('button:not([inert] *, .card *)')].filter((button) =>
        button.checkVisibility({ visibilityProperty: true }),
      );
      const boxes = shown.map((button) => button.getBoundingClientRect());
      const meet = (a, b) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
      return shown.filter((_, index) =>
        boxes.some((box, other) => other !== index && meet(box, boxes[index])),
      );
    });
    const { violations } = await axe.run();
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...[...unreachable, ...overlapping].map((control) => control.outerHTML),
    ];
  });
}
