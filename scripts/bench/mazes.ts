import type { Direction } from '../../src/core/geometry.ts';
import { finish } from '../../src/core/task.ts';
import { generate, replay, solve, type Difficulty, type Maze } from '../../src/games/dig/api.ts';
import { copyBoard } from '../../src/games/dig/rules/board.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { advance } from '../../src/games/dig/rules/turn.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import {
  BOMBS,
  isSafeStart,
  kindsSetOff,
  lockedDiamonds,
  LOGS,
  needs,
  timesOrderMatters,
} from '../../src/games/dig/solver/measures.ts';
import { restore } from '../../src/games/dig/solver/positions.ts';
import { percentile } from './report.ts';

/** Shares are in percent, and those left out have no target. */
interface Targets {
  readonly limitFactor: number;
  readonly generationMs: number;
  readonly solved: number;
  readonly oneLocked?: number;
  readonly twoLocked?: number;
  readonly carelessWins?: number;
  readonly carelessLoses?: number;
  readonly needsTricks?: number;
  readonly orderTwice?: number;
}

const MOST = 51;
const TARGETS: [Difficulty, Targets][] = [
  ['easy', { limitFactor: 2, generationMs: 50, solved: 99, carelessWins: 80 }],
  [
    'normal',
    { limitFactor: 1.5, generationMs: 250, solved: 95, oneLocked: 90, carelessLoses: 70, needsTricks: MOST },
  ],
  [
    'hard',
    {
      limitFactor: 1.25,
      generationMs: 1000,
      solved: 80,
      twoLocked: 100,
      carelessLoses: 95,
      needsTricks: MOST,
      orderTwice: 95,
    },
  ],
];
const SOLVER_SAMPLE = 200;
const WARM_UP_SEEDS = 20;
const CARELESS_TRIES = 100_000;
const LEAST_MOVES_A_SECOND = 2_000_000;

/** Prints what the generator, the solver and the rules achieve. Resolves to whether every target is met. */
export function benchMazes({ seeds = 1000 }: { seeds?: number } = {}): Promise<boolean> {
  const sample = Math.min(seeds, SOLVER_SAMPLE);
  console.log(`Mazes of seeds 1 to ${seeds}; the solver gets the first ${sample}.`);
  console.log(`Times are the lesser of clock and CPU time, after ${WARM_UP_SEEDS} mazes to warm up.`);
  const results = TARGETS.flatMap(([difficulty, targets]) => {
    for (let seed = 1; seed <= WARM_UP_SEEDS; seed++) generate({ seed: `warm-up ${seed}`, difficulty });
    const made = Array.from({ length: seeds }, (_, index) =>
      timed(() => generate({ seed: index + 1, difficulty })),
    );
    const mazes = made.map(({ result }) => result);
    const { width, height } = boardAfter(mazes[0]!.text);
    console.log(`\n${difficulty}, ${width} × ${height}`);
    return [
      ...reportMazes(mazes, targets),
      ...reportTimes('generation', made, targets.generationMs),
      ...reportSolver(mazes.slice(0, sample), targets),
      reportRules(mazes),
    ];
  });
  console.log('\nauto, level 1');
  reportTimes(
    'generation',
    Array.from({ length: seeds }, (_, index) => timed(() => generate({ seed: index + 1 }))),
  );
  return Promise.resolve(results.every(Boolean));
}

function reportMazes(mazes: readonly Maze[], targets: Targets): boolean[] {
  const levels = mazes.map((maze) => ({ ...maze, board: boardAfter(maze.text) }));
  const share = (
    name: string,
    least: number | undefined,
    test: (level: (typeof levels)[number]) => boolean,
  ) => reportShare(name, levels.map(test), least);
  const { limitFactor } = targets;
  return [
    report(
      'par, median',
      `${percentile(
        mazes.map(({ solution }) => solution.length),
        50,
      )}`,
    ),
    share('won by its solution', 100, ({ text, solution }) => replay(text, solution).status === 'won'),
    share(
      `move limit is ${limitFactor} × par`,
      100,
      ({ board, solution }) => board.moveLimit === Math.ceil(limitFactor * solution.length),
    ),
    share('no first move kills or loses', 100, ({ board }) => isSafeStart(board)),
    share(
      'sets off a boulder and an arrow',
      100,
      ({ board, solution }) => kindsSetOff(board, solution).size === 2,
    ),
    share('1 or more locked diamonds', targets.oneLocked, ({ board }) => lockedDiamonds(board) >= 1),
    share('2 or more locked diamonds', targets.twoLocked, ({ board }) => lockedDiamonds(board) >= 2),
    share('the careless player always wins', targets.carelessWins, ({ board }) =>
      finish(carelessAlways('wins', board, CARELESS_TRIES)),
    ),
    share('the careless player always loses', targets.carelessLoses, ({ board }) =>
      finish(carelessAlways('loses', board, CARELESS_TRIES)),
    ),
    share('needs a bomb cleared', targets.needsTricks, ({ board }) => needs(board, BOMBS)),
    share('needs a deflection off a log', targets.needsTricks, ({ board }) => needs(board, LOGS)),
    share(
      'order matters more than once',
      targets.orderTwice,
      ({ board, solution }) => timesOrderMatters(board, solution) > 1,
    ),
  ];
}

function reportSolver(mazes: readonly Maze[], targets: Targets): boolean[] {
  const runs = mazes.map(({ text }) => timed(() => solve(text)));
  const wins = runs.map(
    ({ result }, index) => replay(mazes[index]!.text, result.moves ?? '').status === 'won',
  );
  const againstPar = runs.flatMap(({ result: { moves } }, index) =>
    moves ? moves.length / mazes[index]!.solution.length : [],
  );
  return [
    reportShare('solved from the board alone', wins, targets.solved),
    reportShare(
      'never called impossible',
      runs.map(({ result }) => result.verdict !== 'impossible'),
      100,
    ),
    report("solver's moves over par, median", percentile(againstPar, 50).toFixed(2)),
    ...reportTimes('solving', runs),
  ];
}

/** Replays the solutions, so the moves are those of real play, with all that they set off. */
function reportRules(mazes: readonly Maze[]): boolean {
  const games = mazes.map(({ text, solution }) => ({
    start: boardAfter(text),
    moves: solution.split('') as Direction[],
  }));
  const spare = copyBoard(games[0]!.start);
  const { result: total, ms } = timed(() => {
    let count = 0;
    while (count < 2 * LEAST_MOVES_A_SECOND) {
      for (const { start, moves } of games) {
        restore(spare, start).moveLimit = null;
        for (const move of moves) advance(spare, move);
        count += spare.moves;
      }
    }
    return count;
  });
  const millions = (moves: number) => `${(moves / 1e6).toFixed(1)} million`;
  const rate = (1000 * total) / ms;
  return report(
    'rules, moves a second',
    millions(rate),
    `≥ ${millions(LEAST_MOVES_A_SECOND)}`,
    rate >= LEAST_MOVES_A_SECOND,
  );
}

/** The clock also counts other programs, and CPU time the engine's other threads: neither is too low. */
function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpu);
  return { result, ms: Math.min(performance.now() - clock, (user + system) / 1000) };
}

function reportTimes(name: string, runs: readonly { ms: number }[], mostMs?: number): boolean[] {
  const times = runs.map(({ ms }) => ms);
  const slow = percentile(times, 99);
  return [
    report(`${name}, median`, `${percentile(times, 50).toFixed(0)} ms`),
    report(
      `${name}, 99th percentile`,
      `${slow.toFixed(0)} ms`,
      mostMs ? `≤ ${mostMs} ms` : '',
      slow <= (mostMs ?? Infinity),
    ),
  ];
}

function reportShare(name: string, results: readonly boolean[], least?: number): boolean {
  const percent = (100 * results.filter(Boolean).length) / results.length;
  return report(name, `${percent.toFixed(1)}%`, least ? `≥ ${least}%` : '', percent >= (least ?? 0));
}

function report(name: string, measured: string, target = '', met = true): boolean {
  const verdict = target && `${target.padEnd(15)}${met ? 'met' : 'MISSED'}`;
  console.log(`  ${name.padEnd(34)}${measured.padStart(13)}   ${verdict}`.trimEnd());
  return met;
}
