import type { Direction } from '../../src/core/geometry.ts';
import { finish } from '../../src/core/task.ts';
import { generate, replay, solve, type GenerateOptions } from '../../src/games/dig/api.ts';
import { copyBoard } from '../../src/games/dig/rules/board.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { advance } from '../../src/games/dig/rules/turn.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import { isSafeStart, lockedDiamonds, timesOrderMatters } from '../../src/games/dig/solver/measures.ts';
import { paceOf } from '../../src/games/dig/solver/pace.ts';
import { restore } from '../../src/games/dig/solver/positions.ts';
import { percentile, printTable, shareOf, type Row } from './report.ts';

const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
const SOLVER_SAMPLE = 200;
const WARM_UP_SEEDS = 20;
const CARELESS_TRIES = 100_000;

function study(options: GenerateOptions, solved: boolean) {
  const { result, ms } = timed(() => generate(options));
  const { text, solution } = result;
  const board = boardAfter(text);
  return {
    ...result,
    ...paceOf(board, solution),
    ms,
    board,
    par: solution.length,
    locked: lockedDiamonds(board),
    order: timesOrderMatters(board, solution),
    beatsCareless: finish(carelessAlways('loses', board, CARELESS_TRIES)),
    solver: solved ? timed(() => solve(text)) : undefined,
  };
}

type Maze = ReturnType<typeof study>;
/** `column` is the index of the difficulty. */
type Measure = (mazes: readonly Maze[], column: number) => number;
/** The least and the most that a figure may be. */
type Target = readonly [least: number, most: number] | undefined;

const atLeast = (least: number): Target => [least, Infinity];
const atMost = (most: number): Target => [-Infinity, most];
const always = (target: Target) => [target, target, target];
const at =
  (percent: number, figure: (maze: Maze) => number): Measure =>
  (mazes) =>
    percentile(mazes.map(figure), percent);
const median = (figure: (maze: Maze) => number) => at(50, figure);
const share =
  (test: (maze: Maze, column: number) => boolean): Measure =>
  (mazes, column) =>
    shareOf(mazes, (maze) => test(maze, column));
const ofSolved =
  (measure: Measure): Measure =>
  (mazes, column) =>
    measure(
      mazes.filter(({ solver }) => solver),
      column,
    );
const sum = (mazes: readonly Maze[], figure: 'parts' | 'idleParts') =>
  mazes.reduce((total, maze) => total + maze[figure], 0);

const TABLE: readonly [name: string, measure: Measure, targets: readonly Target[]][] = [
  ['width, most', at(100, ({ board }) => board.width), [11, 14, 18].map(atMost)],
  ['height, most', at(100, ({ board }) => board.height), [9, 11, 13].map(atMost)],
  [
    'par',
    median(({ par }) => par),
    [
      [15, 40],
      [35, 70],
      [60, 120],
    ],
  ],
  ['paying chain, least of 90%', at(10, ({ payingChain }) => payingChain), [3, 4, 6].map(atLeast)],
  [
    'moves that set something off, %',
    median(({ releases, par }) => (100 * releases) / par),
    always(atLeast(15)),
  ],
  ['longest quiet walk', median(({ longestQuiet }) => longestQuiet), [6, 8, 10].map(atMost)],
  ['retrodden moves, %', median(({ retrodden, par }) => (100 * retrodden) / par), always(atMost(25))],
  [
    'the careless player loses, %',
    share(({ beatsCareless }) => beatsCareless),
    [[30, 60], atLeast(95), atLeast(100)],
  ],
  [
    'order matters 1, 2, 4 times, %',
    share(({ order }, column) => order >= 2 ** column),
    [undefined, atLeast(70), atLeast(70)],
  ],
  ['interlocking releases', median(({ interlocks }) => interlocks), [undefined, undefined, atLeast(3)]],
  ['generation, median ms', median(({ ms }) => ms), []],
  ['generation, 99th percentile ms', at(99, ({ ms }) => ms), [100, 500, 2000].map(atMost)],
  [
    'squares with things, most %',
    at(100, ({ things, board }) => (100 * things) / board.width / board.height),
    always(atMost(25)),
  ],
  [
    'parts that play a part, %',
    (mazes) => 100 - (100 * sum(mazes, 'idleParts')) / sum(mazes, 'parts'),
    always(atLeast(90)),
  ],
  ['chains need no queue order, %', share(({ foreseeable }) => foreseeable), always(atLeast(100))],
  ['titles', (mazes) => new Set(mazes.map(({ text }) => text.split('\n')[0])).size, always(atLeast(8))],
  [
    '1, 1, 2 locked diamonds, %',
    share(({ locked }, column) => locked >= Math.max(1, column)),
    [undefined, atLeast(90), atLeast(100)],
  ],
  [
    'won, with a safe first move, %',
    share(({ text, solution, board }) => replay(text, solution).status === 'won' && isSafeStart(board)),
    always(atLeast(100)),
  ],
  [
    'solved from the board alone, %',
    ofSolved(share(({ text, solver }) => replay(text, solver?.result.moves ?? '').status === 'won')),
    [99, 95, 80].map(atLeast),
  ],
  [
    'called impossible, %',
    ofSolved(share(({ solver }) => solver?.result.verdict === 'impossible')),
    always(atMost(0)),
  ],
  [
    "solver's moves, % of par",
    ofSolved(median(({ solver, par }) => (100 * (solver?.result.moves?.length ?? Infinity)) / par)),
    [],
  ],
  ['solving, median ms', ofSolved(median(({ solver }) => solver!.ms)), []],
  ['solving, 99th percentile ms', ofSolved(at(99, ({ solver }) => solver!.ms)), []],
  ['rules, million moves a second', rulesSpeed, always(atLeast(2))],
];

/** Prints what the generator, the solver and the rules achieve. Resolves to whether every target is met. */
export function benchMazes({ seeds = 1000 }: { seeds?: number } = {}): Promise<boolean> {
  console.log(
    `Mazes of seeds 1 to ${seeds}; the solver gets the first ${SOLVER_SAMPLE}. Medians unless said.`,
  );
  console.log(`Times are the lesser of clock and CPU time, after ${WARM_UP_SEEDS} mazes to warm up.\n`);
  const sample = (options: Omit<GenerateOptions, 'seed'>, solved = 0) => {
    for (let seed = 1; seed <= WARM_UP_SEEDS; seed++) generate({ ...options, seed: `warm-up ${seed}` });
    return Array.from({ length: seeds }, (_, index) =>
      study({ ...options, seed: index + 1 }, index < solved),
    );
  };
  const columns = DIFFICULTIES.map((difficulty) => sample({ difficulty }, SOLVER_SAMPLE));
  const rows = TABLE.map(([name, measure, targets]) => rowOf(name, columns.map(measure), targets));
  const graded = printTable(['', ...DIFFICULTIES], rows);

  const [first, second, third] = [1, 2, 3].map((level) => sample({ level })) as [Maze[], Maze[], Maze[]];
  const toTrap = third.map(({ par, beatsCareless }, index) =>
    beatsCareless ? first[index]!.par + second[index]!.par + par : Infinity,
  );
  console.log();
  const lessons = printTable(
    ['auto'],
    [
      rowOf('level 1: par, most', [at(100, ({ par }) => par)(first, 0)], [atMost(15)]),
      rowOf(
        'level 1: moves until something falls, most',
        [at(100, ({ firstRelease }) => firstRelease)(first, 0)],
        [atMost(3)],
      ),
      rowOf('level 1: generation, 99th percentile ms', [at(99, ({ ms }) => ms)(first, 0)], [atMost(10)]),
      rowOf('moves to the end of the first maze with a trap, most', [Math.max(...toTrap)], [atMost(60)]),
    ],
  );
  return Promise.resolve(graded && lessons);
}

function rowOf(name: string, figures: readonly number[], targets: readonly Target[]): Row {
  const cells = figures.map((figure, column) => {
    const [least, most] = targets[column] ?? [-Infinity, Infinity];
    const bounds = [least > -Infinity && `≥ ${least}`, most < Infinity && `≤ ${most}`]
      .filter(Boolean)
      .join(', ');
    return {
      text: `${Number(figure.toFixed(1))}${bounds && ` (${bounds})`}`,
      met: figure >= least && figure <= most,
    };
  });
  return [[name, ...cells.map(({ text }) => text)], cells.every(({ met }) => met)];
}

/** Replays the solutions, so the moves are those of real play, with all that they set off. */
function rulesSpeed(mazes: readonly Maze[]): number {
  const games = mazes.map(({ board, solution }) => ({
    board,
    spare: copyBoard(board),
    moves: solution.split('') as Direction[],
  }));
  const { result: total, ms } = timed(() => {
    let count = 0;
    while (count < 4_000_000) {
      for (const { board, spare, moves } of games) {
        restore(spare, board);
        for (const move of moves) advance(spare, move);
        count += spare.moves;
      }
    }
    return count;
  });
  return total / ms / 1000;
}

/** The clock also counts other programs, and CPU time the engine's other threads: neither is too low. */
function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpu);
  return { result, ms: Math.min(performance.now() - clock, (user + system) / 1000) };
}
