// What a server spends on one entry of dig's daily, for each day of a year.
import { addDays, dailyDifficulty, FIRST_DAY } from '../../src/core/daily.ts';
import { generate, GENERATOR_VERSION } from '../../src/games/dig/api.ts';
import { engine } from '../../src/games/dig/engine.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import { percentile, printTable, type Row } from './report.ts';

const TARGET_MS = 20;

export async function benchVerify(): Promise<boolean> {
  const days = Array.from({ length: 365 }, (_, day) => {
    const date = addDays(FIRST_DAY, day);
    const difficulty = dailyDifficulty(date);
    const { text, solution } = generate({ seed: date, difficulty });
    return { date, difficulty, text, dated: engine.withDate(text, date), solution };
  });
  const file = days.map(({ dated }) => dated).join('---\n');

  const rows: Row[] = [];
  for (const isDated of [false, true]) {
    const times = [];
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
      const start = performance.now();
      const { status } = await verify(code, { expect: { seed: 'daily', date, text: isDated ? file : null } });
      times.push(performance.now() - start);
      if (status !== 'won') throw new Error(`The entry of ${date} does not win.`);
    }
    const figures = [times[0]!, percentile(times, 50), percentile(times, 99)];
    const name = isDated ? 'a file of 365 dated levels' : 'generated mazes';
    rows.push([[name, ...figures.map((ms) => ms.toFixed(1))], figures[2]! <= TARGET_MS]);
  }
  return printTable(
    ["verifying a daily's entry, ms", 'first', 'median', `99th percentile (≤ ${TARGET_MS})`],
    rows,
  );
}
