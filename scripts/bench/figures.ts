// What twenty figures cost a page.
import { readFileSync } from 'node:fs';
import type { CDPSession, Page } from 'playwright-core';
import { solve } from '../../src/games/dig/api.ts';
import { parsePack } from '../../src/games/dig/rules/parse.ts';
import { Lab, type Tab } from './lab.ts';
import { percentileOf, printTable, type Row } from './report.ts';

const LOADS = 9;
const MOST_LOAD_MS = 200;
const MOST_MEGABYTES = 10;
const MOST_IDLE_MS = 0.5;

/** The book's lessons, each with its solution as a line. */
const FIGURES = parsePack(readFileSync('levels/book/lessons.txt', 'utf8'))
  .slice(0, 20)
  .map(({ rows }) => {
    const level = rows.join('\n');
    const moves = `{Begin.}${solve(level).moves!}{Done.}`;
    return `<maze-dig-board moves="${moves}"><script type="text/plain">${level}</script></maze-dig-board>`;
  })
  .join('');

/** Times are the main thread's own, so that a busy machine changes them little. */
async function costOf(lab: Lab, figures: string) {
  let devtools: CDPSession;
  const begin = async (page: Page) => {
    devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  };
  const workMs = async () =>
    1000 *
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
      .value;
  const use = async ({ page }: Tab) => {
    const pixels = await page.evaluate(async () => {
      const boards = [...document.querySelectorAll('maze-dig-board')];
      await Promise.all(boards.map((board) => board.ready));
      const canvases = boards.map((board) => board.shadowRoot!.querySelector('canvas')!);
      return canvases.reduce((sum, { width, height }) => sum + width * height, 0);
    });
    await page.waitForTimeout(1000);
    const loadMs = await workMs();
    await page.waitForTimeout(1000);
    const idleMs = (await workMs()) - loadMs;
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return { loadMs, idleMs, megabytes: (usedSize + 4 * pixels) / 1e6 };
  };
  return lab.measure(figures, use, { script: 'maze-dig-board.js', begin });
}

export async function benchFigures(): Promise<boolean> {
  const lab = await Lab.open();
  type Cost = Awaited<ReturnType<typeof costOf>>;
  const blank: Cost[] = [];
  const twenty: Cost[] = [];
  for (let load = 0; load < LOADS; load++) {
    blank.push(await costOf(lab, ''));
    twenty.push(await costOf(lab, FIGURES));
  }
  await lab.close();
  const row = (name: string, figure: keyof Cost, most: number): Row => {
    const [ours, theirs] = [percentileOf(twenty, figure, 50), percentileOf(blank, figure, 50)];
    return [[name, ours.toFixed(1), theirs.toFixed(1), `blank + ${most}`], ours <= theirs + most];
  };
  return printTable(
    ['', 'twenty figures', 'blank page', 'target'],
    [
      row('main thread to load and draw, ms', 'loadMs', MOST_LOAD_MS),
      row('main thread in a second at rest, ms', 'idleMs', MOST_IDLE_MS),
      row('heap and canvases, MB', 'megabytes', MOST_MEGABYTES),
    ],
  );
}
