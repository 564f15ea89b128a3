// What a server spends on one entry of dig's daily, for each day of a year.
import { addDays, dailyDifficulty, FIRST_DAY } from '../../src/core/daily.ts';
import { generate, GENERATOR_VERSION } from '../../src/games/dig/api.ts';
import { engine } from '../../src/games/dig/engine.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { percentile, printTable, type Row } from './report.ts';

const TARGET_MS = 20;

function rowOf(name: string, times: readonly number[]): Row {
  const [median, slow] = [percentile(times, 50), percentile(times, 99)];
  return [[name, median.toFixed(1), slow.toFixed(1)], slow <= TARGET_MS];
}

export async function benchVerify(): Promise<boolean> {
  // The built package, as a server has it: the loader of TypeScript would slow each of its `import()`s.
  const built = new URL('../../dist/lib/verify.js', import.meta.url).href;
  const { verify } = (await import(built)) as typeof import('../../src/replay/verify.ts');
  const days = Array.from({ length: 365 }, (_, day) => {
    const date = addDays(FIRST_DAY, day);
    const difficulty = dailyDifficulty(date);
    const { text, solution } = generate({ seed: date, difficulty });
    return { date, difficulty, text, dated: engine.withDate(text, date), solution };
  });
  const file = days.map(({ dated }) => dated).join('---\n');

  const rows: Row[] = [];
  for (const isDated of [false, true]) {
    const [firsts, laters]: [number[], number[]] = [[], []];
    for (const { date, difficulty, text, dated, solution } of days) {
      const code = encodeRecording({
        mode: 'dig',
        seed: isDated ? null : date,
        generator: isDated ? 0 : GENERATOR_VERSION,
        difficulty,
        moveLimit: null,
        firstLevel: 1,
        assisted: false,
        levels: [{ text: isDated ? dated : text, moves: solution }],
      });
      for (const times of [firsts, laters]) {
        const start = performance.now();
        const { status } = await verify(code, {
          expect: { seed: 'daily', date, text: isDated ? file : null },
        });
        times.push(performance.now() - start);
        if (status !== 'won') throw new Error(`The entry of ${date} does not win.`);
      }
    }
    const name = isDated ? 'a file of 365 dated levels' : 'generated mazes';
    rows.push(rowOf(`${name}, a day's first entry`, firsts), rowOf(`${name}, a later one`, laters));
  }
  return printTable(["verifying a daily's entry, ms", 'median', `99th percentile (≤ ${TARGET_MS})`], rows);
}
