import { DIFFICULTIES, type Difficulty } from '../../src/core/search.ts';
import { finish } from '../../src/core/task.ts';
import { generate, replay, solve } from '../../src/games/slide/api.ts';
import { eventsOf, findIdle, Judge } from '../../src/games/slide/generator/judge.ts';
import { parseLevel } from '../../src/games/slide/rules/parse.ts';
import { countMoves } from '../../src/games/slide/rules/turn.ts';
import { percentileOf, printTable, shareOf, spreadOf, type Row } from './report.ts';

const SEEDS = 200;
const MOST_MS = 1000;
const LEAST_PAR = { easy: 5, normal: 10, hard: 16, auto: 5 };
const AUTO_LEVELS = 20;

function measure(difficulty: Difficulty, index: number) {
  const startMs = performance.now();
  const { text, solution } = generate({
    seed: `bench-${index}`,
    difficulty,
    level: 1 + (index % AUTO_LEVELS),
  });
  const madeMs = performance.now();
  const { moves = '' } = solve(text);
  const solveMs = performance.now() - madeMs;
  const level = parseLevel(text);
  const par = countMoves(solution);
  return {
    generateMs: madeMs - startMs,
    solveMs,
    par,
    sound: replay(text, solution).status === 'won' && countMoves(moves) === par,
    teamwork: finish(new Judge().needsTeamwork(level)),
    specials:
      level.portals.length +
      level.blocks.filter(({ passable, agents, goal }) => passable && !agents && !goal).length,
    idle: findIdle(level, eventsOf(level, solution)).length,
  };
}

function rowFor(difficulty: Difficulty): Row {
  const levels = Array.from({ length: SEEDS }, (_, index) => measure(difficulty, index));
  const shares = [
    shareOf(levels, ({ sound }) => sound),
    shareOf(levels, ({ teamwork }) => teamwork),
    shareOf(levels, ({ idle }) => idle === 0),
  ];
  const [sound, teamwork = 0, used] = shares;
  const cells = [
    difficulty,
    spreadOf(levels, 'generateMs', 50, 99, 100),
    spreadOf(levels, 'solveMs', 100),
    spreadOf(levels, 'par', 0, 50, 100),
    spreadOf(levels, 'specials', 0, 50, 100),
    ...shares.map((percent) => `${percent.toFixed(0)}%`),
  ];
  const teamed = teamwork > 50 || difficulty === 'easy' || difficulty === 'auto';
  const long = percentileOf(levels, 'par', 0) >= LEAST_PAR[difficulty];
  return [
    cells,
    percentileOf(levels, 'generateMs', 99) <= MOST_MS && long && teamed && sound === 100 && used === 100,
  ];
}

export function benchSlide(): boolean {
  console.log(`Slide: ${SEEDS} seeds a row`);
  const times = ['generate ms p50/p99/max', 'solve ms max'];
  const heading = ['', ...times, 'par min/p50/max', 'specials', 'won at par', 'teamwork', 'all used'];
  return printTable(heading, DIFFICULTIES.map(rowFor));
}
