import { eachTick, INPUT, parseInputs, ticksIn } from '../../src/core/inputs.ts';
import { Rng } from '../../src/core/rng.ts';
import { finish } from '../../src/core/task.ts';
import { TICKS_A_SECOND } from '../../src/core/tick-rules.ts';
import { engine } from '../../src/games/dodge/engine.ts';
import { clumsyPlayer, tryOnce } from './dodge-players.ts';
import { frameCost } from './frame-cost.ts';
import { percentileOf, printTable, shareOf, spreadOf, type Row } from './report.ts';

const SEEDS = 100;
const LEVELS = 20;
const MOST_GENERATE_MS = 300;
const MOST_FRAME_MS = 4;
/** One reading can be a fifth off, so the median of these counts. */
const READINGS = 3;
const FRAME_SECONDS = 4;

const { rules, generator } = engine;
const generate = (seed: string, level: number, options: string[] = []) =>
  finish(generator.generate({ seed, level, difficulty: 'auto', options }));

function measure(level: number, index: number) {
  const seed = `bench-${index}`;
  const startMs = performance.now();
  const { text, solution } = generate(seed, level);
  const generateMs = performance.now() - startMs;
  const first = rules.start(text);
  let state = first;
  for (const input of eachTick(parseInputs(solution))) state = rules.step(state, input).state;
  return {
    generateMs,
    seconds: (state.tick - state.level.countIn) / TICKS_A_SECOND,
    planned: state.status === 'won' && state.lives >= first.lives,
    dashLoses: tryOnce(text, () => INPUT.R) === 'hit',
    clumsyWins: tryOnce(text, clumsyPlayer(new Rng(seed))) === 'won',
  };
}

function rowFor(level: number): Row {
  const runs = Array.from({ length: SEEDS }, (_, index) => measure(level, index));
  const share = (fact: 'planned' | 'dashLoses' | 'clumsyWins') => shareOf(runs, (run) => run[fact]);
  const cells = [
    String(level),
    spreadOf(runs, 'generateMs', 50, 99, 100),
    percentileOf(runs, 'seconds', 50).toFixed(1),
    ...(['planned', 'dashLoses', 'clumsyWins'] as const).map((fact) => `${share(fact).toFixed(0)}%`),
  ];
  const needsSkill = level < 3 || share('dashLoses') > 50;
  return [
    cells,
    share('planned') === 100 && needsSkill && percentileOf(runs, 'generateMs', 99) <= MOST_GENERATE_MS,
  ];
}

async function frameRow(options: string[]): Promise<Row> {
  const seed = 'bench-0';
  const { text, solution } = generate(seed, LEVELS, options);
  const course = { seed, difficulty: 'auto', moveLimit: null, firstLevel: LEVELS } as const;
  const levels = [{ text, moves: solution }];
  const recording = { mode: 'dodge', ...course, generator: generator.version, assisted: false, levels };
  // The last seconds before the door, with some to spare so that the replay does not end.
  const fromTick = Math.max(0, ticksIn(parseInputs(solution)) - (FRAME_SECONDS + 1) * TICKS_A_SECOND);
  const readings = [];
  for (let reading = 0; reading < READINGS; reading++)
    readings.push(await frameCost(recording, fromTick, FRAME_SECONDS));
  const [busyMs, callbackMs] = [
    percentileOf(readings, 'busyMs', 50),
    percentileOf(readings, 'callbackMs', 50),
  ];
  return [[options.join() || 'plain', busyMs.toFixed(2), callbackMs.toFixed(2)], busyMs < MOST_FRAME_MS];
}

export async function benchDodge(): Promise<boolean> {
  console.log(`Dodge: ${SEEDS} seeds a level`);
  const players = ['planner wins', 'holding right is hit', 'clumsy bot wins'];
  const fair = printTable(
    ['level', 'generate ms p50/p99/max', 'crossing s p50', ...players],
    Array.from({ length: LEVELS }, (_, index) => rowFor(index + 1)),
  );
  console.log(`\nDodge: a frame of level ${LEVELS}`);
  const frames = [await frameRow([]), await frameRow(['bounce'])];
  return printTable(['', 'main thread ms', 'callback ms p50'], frames) && fair;
}
