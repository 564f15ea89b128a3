import { addDays, dailyDifficulty, dateAt } from '../../src/core/daily.ts';
import { generate } from '../../src/games/dig/api.ts';
import { namesOfDaily } from '../../src/shell/storage/names.ts';
import { Lab, type Tab } from './lab.ts';
import { percentile, percentileOf, printTable } from './report.ts';

const BLANK = '';
const GAME = '<maze-dig-game seed="42"></maze-dig-game>';
const LONG_RUN = '<maze-dig-game seed="bench" difficulty="easy"></maze-dig-game>';
const DAILY = '<maze-dig-game seed="daily"></maze-dig-game>';
/** The same, within the noise of a shared machine. */
const MOST_DAYS_RATIO = 1.2;
const KEY_PRESSES = 100;
const IDLE_SECONDS = 15;
const TIMED_MOVES = 200;

/** A normal maze with a safe corridor along its top, repeated to fill a board of this size. Its light never gives way. */
function gameOfSize(columns: number, rows: number): string {
  const maze = generate({ seed: 'bench', difficulty: 'normal', moveLimit: 'none' })
    .text.replace('@', '.')
    .split('\n\n')[1]!
    .trim()
    .split('\n');
  const body = Array.from({ length: rows - 2 }, (_, y) =>
    maze[y % maze.length]!.repeat(columns).slice(0, columns),
  );
  const level = ['X@'.padEnd(columns, '.'), '#'.repeat(columns), ...body].join('\n');
  return `<maze-dig-game effects="on"><script type="text/plain">${level}</script></maze-dig-game>`;
}

/** Walks to and fro, at uneven times so that the presses fall all over a frame. */
async function pace({ page }: Tab) {
  await page.mouse.click(5, 5);
  await page.waitForTimeout(1000);
  await page.evaluate(() => (probe.frames.length = 0));
  for (let press = 0; press < KEY_PRESSES; press++) {
    await page.keyboard.press(Math.floor(press / 16) % 2 ? 'ArrowLeft' : 'ArrowRight');
    await page.waitForTimeout(150 + ((press * 7) % 17));
  }
  const { frames, keyToFrameMs } = await page.evaluate(() => ({ ...probe, drawn: 0 }));
  return {
    frameMs: percentileOf(frames, 'costMs', 50),
    keyMs: percentile(keyToFrameMs, 90),
  };
}

/** What a move and its save cost, deep into a run. Its first levels are played one after another. */
async function moveMsAtLevels({ page }: Tab, levels: readonly number[]): Promise<number[]> {
  const costs = [];
  await page.clock.install();
  for (let level = 1; level <= Math.max(...levels); level++) {
    const { solution } = generate({ seed: 'bench', difficulty: 'easy', level });
    if (levels.includes(level)) costs.push(await timeMoves(page, solution[0]!));
    await page.evaluate((moves) => document.querySelector('maze-dig-game')!.play(moves), solution);
    await page.clock.fastForward(4000);
    await page.evaluate(() => document.querySelector('maze-dig-game')!.ready);
  }
  return costs;
}

/** The least of several rounds, each of many moves and undos. The page's own clock is a fake one. */
async function timeMoves(page: Tab['page'], move: string): Promise<number> {
  const rounds = [];
  for (let round = 0; round < 5; round++) {
    const startMs = performance.now();
    await page.evaluate(
      async ([step, count]) => {
        const game = document.querySelector('maze-dig-game')!;
        for (let made = 0; made < count; made++) {
          if (made % 2) game.undo();
          else game.play(step);
          await game.updateComplete;
        }
      },
      [move, TIMED_MOVES] as const,
    );
    rounds.push((performance.now() - startMs) / TIMED_MOVES);
  }
  return Math.min(...rounds);
}

/** What a move costs in today's daily, for a player who has won every day of some years. */
async function moveMsAfterYears({ page }: Tab, years: number): Promise<number> {
  const today = dateAt(Date.now());
  const { table } = namesOfDaily('dig', { difficulty: 'auto', moveLimit: null }, today);
  const day = { log: 'ppupxupp', late: false, win: { moves: 54, par: 50, best: 52 } };
  const dates = Array.from({ length: years * 365 }, (_, index) => addDays(today, -1 - index));
  const days = Object.fromEntries(dates.map((date) => [date, day]));
  await page.evaluate((records) => document.querySelector('maze-dig-game')!.importRecords(records), {
    'maze-dig-records': 1,
    days: { [table]: { days } },
  });
  await page.reload();
  const streak = await page.evaluate(async () => {
    const game = document.querySelector('maze-dig-game')!;
    await game.ready;
    return game.state.daily?.streak;
  });
  if (streak !== dates.length) throw new Error(`The streak is ${String(streak)}, and not ${dates.length}.`);
  return timeMoves(page, generate({ seed: today, difficulty: dailyDifficulty(today) }).solution[0]!);
}

export async function benchDays(): Promise<boolean> {
  const lab = await Lab.open();
  const costs = { none: Infinity, many: Infinity };
  // By turns, so that a busy spell of the machine slows both.
  for (let round = 0; round < 3; round++) {
    costs.none = Math.min(costs.none, await lab.measure(DAILY, (tab) => moveMsAfterYears(tab, 0)));
    costs.many = Math.min(costs.many, await lab.measure(DAILY, (tab) => moveMsAfterYears(tab, 10)));
  }
  await lab.close();
  const { none, many } = costs;
  const measured = `${many.toFixed(2)} ms / ${none.toFixed(2)} ms = ${(many / none).toFixed(2)}`;
  const row = ['move with ten years of days against none', measured, String(MOST_DAYS_RATIO)];
  return printTable(['', 'measured', 'target'], [[row, many <= MOST_DAYS_RATIO * none]]);
}

async function idleMsASecond({ page, devtools, busyMsDuring }: Tab): Promise<number> {
  await devtools.send('Performance.enable');
  await page.mouse.click(5, 5);
  await page.keyboard.press('ArrowRight');
  await page.waitForTimeout(11_000);
  const seconds = [];
  for (let second = 0; second < IDLE_SECONDS; second++) seconds.push(await busyMsDuring(1000));
  // The median leaves out the browser's own garbage collections, which come to a blank page too.
  return percentile(seconds, 50);
}

export async function benchPage(): Promise<boolean> {
  const lab = await Lab.open();
  console.log(`The widget, 700 pixels wide, in Chromium ${lab.browser.version()} with software WebGL.`);
  const small = await lab.measure(gameOfSize(20, 13), pace);
  const large = await lab.measure(gameOfSize(128, 128), pace);
  const blank = await lab.measure(BLANK, pace);
  const [idle, blankIdle] = await Promise.all([
    lab.measure(GAME, idleMsASecond),
    lab.measure(BLANK, idleMsASecond),
  ]);
  const [early = 0, late = 0] = await lab.measure(LONG_RUN, (tab) => moveMsAtLevels(tab, [30, 300]));
  await lab.close();

  const ms = (value: number, digits = 1) => `${value.toFixed(digits)} ms`;
  const ratio = large.frameMs / small.frameMs;
  return printTable(
    ['', 'measured', 'blank page', 'target'],
    [
      [['key to frame, lit, 90th percentile', ms(small.keyMs), ms(blank.keyMs), '17 ms'], small.keyMs <= 17],
      // The two differ by noise alone at this size.
      [
        [
          'main thread while idle, a second',
          ms(idle, 2),
          ms(blankIdle, 2),
          "the blank page's, within 0.05 ms",
        ],
        idle <= blankIdle + 0.05,
      ],
      [
        [
          'frame at 128 x 128 against 20 x 13',
          `${ms(large.frameMs)} / ${ms(small.frameMs)} = ${ratio.toFixed(2)}`,
          '',
          '2',
        ],
        ratio <= 2,
      ],
      [
        [
          'move at level 300 against level 30',
          `${ms(late, 2)} / ${ms(early, 2)} = ${(late / early).toFixed(2)}`,
          '',
          '2',
        ],
        late <= 2 * early,
      ],
    ],
  );
}
