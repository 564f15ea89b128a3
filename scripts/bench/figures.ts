// What twenty figures cost a page.
import { readFileSync } from 'node:fs';
import { solve } from '../../src/games/dig/api.ts';
import { parsePack } from '../../src/games/dig/rules/parse.ts';
import { Lab, type Tab } from './lab.ts';
import { percentileOf, printTable } from './report.ts';

const LOADS = 9;
const MOST_LOAD_MS = 200;
const MOST_MEGABYTES = 10;
const IDLE_MS = 2000;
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

async function costOf({ page, devtools, busyMsDuring }: Tab) {
  const { readyMs, pixels } = await page.evaluate(async () => {
    const boards = [...document.querySelectorAll('maze-dig-board')];
    await Promise.all(boards.map((board) => board.ready));
    await new Promise(requestAnimationFrame);
    const canvases = boards.map((board) => board.shadowRoot!.querySelector('canvas')!);
    return {
      readyMs: performance.now(),
      pixels: canvases.reduce((sum, { width, height }) => sum + width * height, 0),
    };
  });
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.send('Performance.enable');
  const idleMs = ((await busyMsDuring(IDLE_MS)) * 1000) / IDLE_MS;
  return { readyMs, idleMs, megabytes: (usedSize + 4 * pixels) / 1e6 };
}

export async function benchFigures(): Promise<boolean> {
  const lab = await Lab.open();
  const [blank, twenty]: Awaited<ReturnType<typeof costOf>>[][] = [[], []];
  for (let load = 0; load < LOADS; load++) {
    blank!.push(await lab.measure('', costOf));
    twenty!.push(await lab.measure(FIGURES, costOf, { script: 'maze-dig-board.js' }));
  }
  await lab.close();
  const row = (name: string, figure: 'readyMs' | 'idleMs' | 'megabytes', most: number) => {
    const [ours, theirs] = [percentileOf(twenty!, figure, 50), percentileOf(blank!, figure, 50)];
    return [[name, ours.toFixed(2), theirs.toFixed(2), `blank + ${most}`], ours <= theirs + most] as const;
  };
  return printTable(
    ['', 'twenty figures', 'blank page', 'target'],
    [
      row('all drawn, ms', 'readyMs', MOST_LOAD_MS),
      row('heap and canvases, MB', 'megabytes', MOST_MEGABYTES),
      row('main thread at rest, ms a second', 'idleMs', MOST_IDLE_MS),
    ],
  );
}
