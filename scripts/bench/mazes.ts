import type { Direction } from '../../src/core/geometry.ts';
import { addDays, dailyDifficulty } from '../../src/core/daily.ts';
import { finish } from '../../src/core/task.ts';
import { generate, replay, solve, type GenerateOptions } from '../../src/games/dig/api.ts';
import { BOOK } from '../../src/games/dig/generator/book.ts';
import { mirrored } from '../../src/games/dig/generator/reshape.ts';
import { copyBoard, rowsOf, type DigState } from '../../src/games/dig/rules/board.ts';
import { parseLevel } from '../../src/games/dig/rules/parse.ts';
import { boardAfter } from '../../src/games/dig/rules/rules.ts';
import { advance } from '../../src/games/dig/rules/turn.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import { setOf } from '../../src/games/dig/solver/ideas.ts';
import { restore } from '../../src/games/dig/solver/positions.ts';
import { isSafeStart } from '../../src/games/dig/solver/safe-start.ts';
import { study } from '../../src/games/dig/solver/study.ts';
import { MOST_POSITIONS, stopsOf } from '../../src/games/dig/solver/review.ts';
import { percentile, printTable, shareOf, type Row } from './report.ts';

const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
const SOLVER_SAMPLE = 200;
const WARM_UP_SEEDS = 20;
const CARELESS_TRIES = 100_000;

/** Proves afresh, on the finished maze, what the generator proved step by step. */
function examine(options: GenerateOptions, solved: boolean) {
  const { result, ms } = timed(() => generate(options));
  const { text, solution } = result;
  const board = boardAfter(text);
  const { title } = parseLevel(text);
  const { ideas } = Object.values(BOOK)
    .flat()
    .find((puzzle) => puzzle.title === title)!;
  const found = study(board, MOST_POSITIONS)!;
  return {
    ...result,
    ms,
    board,
    title,
    found,
    ideas: (found.needs & setOf(ideas)) === setOf(ideas) ? ideas.length : 0,
    par: solution.length,
    beatsCareless: finish(carelessAlways('loses', board, CARELESS_TRIES)),
    solver: solved ? timed(() => solve(text)) : undefined,
  };
}

type Maze = ReturnType<typeof examine>;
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
/** The share of different boards, counting mirror images as one. */
const distinct =
  (boardOf: (maze: Maze) => DigState): Measure =>
  (mazes) => {
    const looks = mazes
      .map((maze) => rowsOf(boardOf(maze)))
      .map((rows) => [rows.join(), mirrored(rows).join()].sort()[0]);
    return (100 * new Set(looks).size) / mazes.length;
  };

const TABLE: readonly [name: string, measure: Measure, targets: readonly Target[]][] = [
  ['width, most', at(100, ({ board }) => board.width), [9, 10, 12].map(atMost)],
  ['height, most', at(100, ({ board }) => board.height), [8, 9, 10].map(atMost)],
  [
    'par',
    median(({ par }) => par),
    [
      [12, 24],
      [18, 36],
      [25, 55],
    ],
  ],
  [
    'par is the shortest win, %',
    share(({ par, found }) => par === found.solution.length),
    always(atLeast(100)),
  ],
  [
    "needs its puzzle's 1, 1, 2 ideas, %",
    share(({ ideas }, column) => ideas >= Math.max(1, column)),
    always(atLeast(100)),
  ],
  ['releases that every win needs', median(({ found }) => found.releases), []],
  [
    'the careless player loses, %',
    share(({ beatsCareless }) => beatsCareless),
    [undefined, atLeast(95), atLeast(100)],
  ],
  ['needs no queue order, %', share(({ found }) => found.isFair), always(atLeast(100))],
  ['puzzles', (mazes) => new Set(mazes.map(({ title }) => title)).size, []],
  ['distinct, up to mirroring, %', distinct(({ board }) => board), always(atLeast(95))],
  ['and without soil that no runner meets, %', distinct(({ found }) => found.graph.root.board), []],
  ['generation, median ms', median(({ ms }) => ms), []],
  ['generation, 99th percentile ms', at(99, ({ ms }) => ms), [50, 50, 100].map(atMost)],
  [
    'won, with a safe first move, %',
    share(({ text, solution, board }) => replay(text, solution).status === 'won' && isSafeStart(board)),
    always(atLeast(100)),
  ],
  [
    'solved from the board alone, %',
    ofSolved(share(({ text, solver }) => replay(text, solver?.result.moves ?? '').status === 'won')),
    always(atLeast(100)),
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
      examine({ ...options, seed: index + 1 }, index < solved),
    );
  };
  const columns = DIFFICULTIES.map((difficulty) => sample({ difficulty }, SOLVER_SAMPLE));
  const rows = TABLE.map(([name, measure, targets]) => rowOf(name, columns.map(measure), targets));
  const graded = printTable(['', ...DIFFICULTIES], rows);

  const first = sample({ level: 1 });
  const untilChain = ({ board, found }: Maze) => {
    const stop = stopsOf(board, found).find(({ moment }) => (moment?.runs.length ?? 0) >= 5);
    return stop ? stop.movesBefore + stop.edge.moves : Infinity;
  };
  const later = Array.from(
    { length: seeds },
    (_, index) => timed(() => generate({ seed: index, level: 2 + (index % 60) })).ms,
  );
  const dailies = Array.from({ length: 365 }, (_, day) => addDays('2027-01-01', day)).map(
    (date) => timed(() => generate({ seed: date, difficulty: dailyDifficulty(date) })).ms,
  );
  console.log();
  const lessons = printTable(
    ['auto'],
    [
      rowOf('level 1: par, most', [at(100, ({ par }) => par)(first, 0)], [atMost(20)]),
      rowOf('level 1: moves until a chain of five, most', [at(100, untilChain)(first, 0)], [atMost(12)]),
      rowOf('level 1: generation, 99th percentile ms', [at(99, ({ ms }) => ms)(first, 0)], [atMost(10)]),
      rowOf('levels 2 to 61: generation, 99th percentile ms', [percentile(later, 99)], [atMost(100)]),
      rowOf('a year of dailies: generation, most ms', [Math.max(...dailies)], [atMost(20)]),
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
