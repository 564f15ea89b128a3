// Each command of the command line, from the start of its process to the end.
import { spawnSync } from 'node:child_process';
import { EXIT } from '../../../src/cli/terminal.ts';
import { LARGE_BOARD, packOf, replayOf, RICH_BOARD, SEED } from './inputs.ts';
import type { Wait } from './wait.ts';

function command(line: string, input = '') {
  return () => {
    const startMs = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/lib/cli.js', ...line.split(' ')], {
      input,
      encoding: 'utf8',
    });
    // A verdict that a level cannot be won, or that the solver gave up, is an answer too.
    if (status !== EXIT.yes && !(line === 'solve' && stderr === ''))
      throw new Error(`maze-dig ${line} ended with ${String(status)}: ${stderr || stdout}`);
    return performance.now() - startMs;
  };
}

export function commandWaits(): Wait[] {
  const seed = `--seed ${SEED}`;
  return [
    ['generate, a maze', 300, command(`generate ${seed}`)],
    ['generate, 500 hard mazes', 5000, command(`generate ${seed} --difficulty hard --count 500`)],
    ['generate, 10 slide levels', 3000, command(`generate ${seed} --mode slide --count 10`)],
    ['solve, a maze', 300, command('solve', packOf(1))],
    ['solve, 128 × 128', 1000, command('solve', LARGE_BOARD)],
    ['solve, 128 × 128 with 160 diamonds', 3000, command('solve', RICH_BOARD)],
    ['check, a maze', 300, command('check', packOf(1))],
    ['check, 500 mazes', 3000, command('check', packOf(500))],
    ['verify, a level', 300, command(`verify ${seed}`, replayOf(1))],
    ['verify, 200 levels', 3000, command(`verify ${seed}`, replayOf(200))],
  ];
}
