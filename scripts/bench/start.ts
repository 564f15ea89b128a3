// How soon the first board is drawn, beside a blank page with an inert script of 60 kB.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { addDays, dailyDifficulty, dateAt } from '../../src/core/daily.ts';
import { generate } from '../../src/games/dig/api.ts';
import { BUDGETS } from '../build/size-plugin.ts';
import { Lab, type Visit } from './lab.ts';
import { percentile, printTable, type Row } from './report.ts';

const LOADER = 'maze-dig-game-loader.js';
const LOADS = 9;
const MOST_RATIO = 1.15;
const MOST_TASK_MS = 50;
/** Long enough for the shell, Kaboom and the light to have started. */
const SETTLING_MS = 2500;

const tag = (attributes: string) => `<maze-dig-game ${attributes}></maze-dig-game>`;

/** The day of the coming year whose maze takes longest to make. */
function hardestDaily(): string {
  const days = Array.from({ length: 365 }, (_, index) => addDays(dateAt(Date.now()), index));
  const costOf = (seed: string) => {
    const startMs = performance.now();
    generate({ seed, difficulty: dailyDifficulty(seed) });
    return performance.now() - startMs;
  };
  // The first pass only warms the code up.
  days.forEach(costOf);
  const costs = days.map((day) => Math.min(costOf(day), costOf(day), costOf(day)));
  return days[costs.indexOf(Math.max(...costs))]!;
}

async function playSome(page: Page): Promise<void> {
  await page.waitForSelector('.counter');
  await page.evaluate(async () => {
    const game = document.querySelector('maze-dig-game')!;
    await game.ready;
    game.play((await game.hint()).moves!.slice(0, 1));
  });
}

/** The longest task of the page's main thread, from its load until all has started. */
async function longestTaskMs(lab: Lab, game: string, visit: Visit): Promise<number> {
  const begin = (page: Page) =>
    lab.browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] });
  const trace = await lab.measure(
    game,
    async ({ page }) => {
      await page.waitForTimeout(SETTLING_MS);
      return lab.browser.stopTracing();
    },
    { ...visit, begin },
  );
  const { traceEvents } = JSON.parse(trace.toString()) as {
    traceEvents: { name: string; pid: number; tid: number; dur?: number }[];
  };
  const main = traceEvents.findLast(({ name }) => name === 'EvaluateScript')!;
  const tasks = traceEvents.filter(({ pid, tid }) => pid === main.pid && tid === main.tid);
  return tasks.reduce((most, { dur = 0 }) => Math.max(most, dur), 0) / 1000;
}

export async function benchStart(): Promise<boolean> {
  const lab = await Lab.open();
  const today = hardestDaily();
  // With no seed, each load has another maze, so that none is one that was tuned to.
  const cases: [name: string, game: string, visit: Visit][] = [
    ['blank page', '', {}],
    ['loader, a seed', tag(''), { script: LOADER }],
    ['loader, a hard seed', tag('difficulty="hard"'), { script: LOADER }],
    ['loader, a resumed save', tag('level="20"'), { script: LOADER, earlier: playSome }],
    [`loader, the daily of ${today}`, tag('seed="daily"'), { script: LOADER, today }],
    ['one file, a seed', tag(''), {}],
  ];
  const times = cases.map(() => ({ usual: [] as number[], slowed: [] as number[], task: [] as number[] }));
  // By turns, so that a busy spell of the machine slows all alike.
  for (let load = 0; load < LOADS; load++) {
    for (const [index, [, game, visit]] of cases.entries()) {
      const drawn = (cpu: number) => lab.measure(game, (tab) => tab.drawnMs, { ...visit, slow: true, cpu });
      times[index]!.usual.push(await drawn(1));
      if (load % 2 === 0) times[index]!.slowed.push(await drawn(4));
      else times[index]!.task.push(await longestTaskMs(lab, game, visit));
    }
  }
  console.log(`The first board at 1.6 Mbit/s and 150 ms, in Chromium ${lab.browser.version()}. Medians.`);
  await lab.close();

  const blank = times[0]!;
  const against = (own: number[], theirs: number[]) => {
    const [ms, ratio] = [percentile(own, 50), percentile(own, 50) / percentile(theirs, 50)];
    return { ratio, cell: `${ms.toFixed(0)} ms, ${ratio.toFixed(2)}` };
  };
  const rows = cases.map(([name, , { script }], index): Row => {
    const { usual, slowed, task } = times[index]!;
    const { ratio, cell } = against(usual, blank.usual);
    const taskMs = percentile(task, 50);
    const isMet = (script !== LOADER || ratio <= MOST_RATIO) && taskMs <= MOST_TASK_MS;
    return [[name, cell, against(slowed, blank.slowed).cell, `${taskMs.toFixed(0)} ms`], isMet];
  });
  const heading = [
    '',
    `drawn (loader: ${MOST_RATIO})`,
    'CPU slowed 4 times',
    `longest task, unthrottled (${MOST_TASK_MS})`,
  ];
  const isQuick = printTable(heading, rows);
  console.log();
  const sizes = Object.entries(BUDGETS).map(([file, budget]): Row => {
    const kilobytes = gzipSync(readFileSync(`dist/${file}`)).length / 1000;
    return [[file, kilobytes.toFixed(1), String(budget)], kilobytes <= budget];
  });
  return printTable(['', 'kB, gzip', 'target'], sizes) && isQuick;
}
