// Everything that a user waits for, apart from dig's first board. `WAITS=editor` times only the rows that match.
import { launchWithEmulatedGpu } from '../../setup/browser.js';
import { Lab } from '../lab.ts';
import { printTable, type Row } from '../report.ts';
import { commandWaits } from './commands.ts';
import { SEED } from './inputs.ts';
import { pageWaits } from './pages.ts';

const ROUNDS = 2;

export async function benchWaits(): Promise<boolean> {
  const [lab, gpuLab] = [await Lab.open(), await Lab.open(launchWithEmulatedGpu)];
  const wanted = new RegExp(process.env.WAITS ?? '');
  const waits = [...pageWaits(lab, gpuLab), ...commandWaits()].filter(([name]) => wanted.test(name));
  const least = waits.map(() => Infinity);
  console.log(`Waits in Chromium ${lab.browser.version()} and on the command line, with the seed ${SEED}.`);
  console.log(`Each is the least of ${ROUNDS}. A row with * is a first visit at 1.6 Mbit/s and 150 ms.`);
  try {
    // By turns, so that a busy spell of the machine spoils only one time of each.
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, [, , time]] of waits.entries()) least[index] = Math.min(least[index]!, await time());
  } finally {
    await lab.close();
    await gpuLab.close();
  }
  const rows = waits.map(([name, targetMs], index): Row => [
    [name, least[index]!.toFixed(0), String(targetMs)],
    least[index]! <= targetMs,
  ]);
  return printTable(['', 'ms', 'target'], rows);
}
