import { eachTick, formatInputs, type Hold } from '../../src/core/inputs.ts';
import { TICKS_A_SECOND } from '../../src/core/tick-rules.ts';
import { levelText } from '../../src/games/quest/generator/generate.ts';
import { GENERATOR_VERSION } from '../../src/games/quest/generator/version.ts';
import { questRules } from '../../src/games/quest/rules/rules.ts';
import type { QuestState } from '../../src/games/quest/rules/state.ts';
import { frameCost } from './frame-cost.ts';
import { playQuest, STYLES, walkToView } from './quest-bot/bot.ts';
import { outOfReach } from './quest-bot/reach.ts';
import { percentile, printTable, type Row } from './report.ts';

const SEEDS = 200;
/** For the other styles of play. */
const FEW_SEEDS = 20;
const MAPS = { new: [], old: ['old-map'] } as const;
const LEAST_WIN_PERCENT = 90;
const MOST_FRAME_MS = 4;
const FAR_VIEW = 100;
/** What a frame far to the right may cost of one near the start. The margin is for noise. */
const MOST_SLOWING = 1.3;
const SECONDS = 6;

type MapName = keyof typeof MAPS;

const textOf = (seed: string, map: MapName) =>
  levelText({ seed, level: 1, difficulty: 'auto', options: MAPS[map] });
const startsOn = (map: MapName, seeds: number) =>
  Array.from({ length: seeds }, (_, index) => questRules.start(textOf(`bench-${index}`, map)));

function reachRow(map: MapName): Row {
  const whole = startsOn(map, SEEDS).filter((state) => outOfReach(state).length === 0).length;
  return [[`${map} map: every door, weapon and purse in reach`, `${whole} of ${SEEDS}`], whole === SEEDS];
}

function botRow(name: keyof typeof STYLES, map: MapName, seeds: number): Row {
  const ends = startsOn(map, seeds).map((state) => playQuest(state, STYLES[name]).state);
  const won = ends.filter(({ status }) => status === 'won');
  const dead = ends.filter(({ status }) => status === 'dead').length;
  const minutes = won.map(({ tick }) => tick / TICKS_A_SECOND / 60);
  const length = won.length > 0 ? percentile(minutes, 50).toFixed(1) : '';
  const met =
    name === 'sensible'
      ? won.length * 100 >= LEAST_WIN_PERCENT * seeds
      : name !== 'unarmed' || dead === seeds;
  return [[name, map, `${seeds}`, `${won.length}`, `${dead}`, length], met];
}

function costAt(holds: readonly Hold[], fromTick: number) {
  const levels = [{ text: textOf('bench-0', 'new'), moves: formatInputs(holds) }];
  const course = {
    difficulty: 'auto',
    moveLimit: null,
    firstLevel: 1,
    generator: GENERATOR_VERSION,
  } as const;
  return frameCost({ mode: 'quest', seed: 'bench-0', assisted: false, ...course, levels }, fromTick, SECONDS);
}

async function fightRows(start: QuestState): Promise<Row[]> {
  // What there is to draw, summed over the ticks so far.
  const crowd = [0];
  const { holds } = playQuest(start, STYLES.sensible, ({ enemies, shots, pickups, room }) => {
    const marks = enemies.reduce((sum, enemy) => sum + enemy.marks.length, 0);
    crowd.push(crowd.at(-1)! + (room ? enemies.length * 3 + marks + shots.length + pickups.length : 0));
  });
  const stretches = crowd.slice(SECONDS * TICKS_A_SECOND).map((sum, from) => sum - crowd[from]!);
  const busiest = stretches.reduce((best, sum, from) => (sum > stretches[best]! ? from : best), 0);

  const before = process.cpuUsage();
  let state = start;
  for (const input of eachTick(holds)) state = questRules.step(state, input).state;
  const tickMicroseconds = process.cpuUsage(before).user / state.tick;
  const { busyMs } = await costAt(holds, busiest);
  return [
    [['a tick of the rules, over a whole game', `${tickMicroseconds.toFixed(1)} µs`], true],
    [['a frame of the busiest fight', `${busyMs.toFixed(2)} ms`], busyMs < MOST_FRAME_MS],
  ];
}

async function walkRows(start: QuestState): Promise<Row[]> {
  const holds: Hold[] = [];
  const arrivals = [0];
  let state = start;
  for (let view = 1; view <= FAR_VIEW + 3; view++) {
    const walk = walkToView(state, view);
    state = walk.state;
    holds.push(...walk.holds);
    arrivals.push(state.tick);
  }
  // In turns, so that a busy spell of the machine falls on both.
  const costs: [near: number[], far: number[]] = [[], []];
  for (let pass = 0; pass < 3; pass++) {
    costs[0].push((await costAt(holds, arrivals[1]!)).busyMs);
    costs[1].push((await costAt(holds, arrivals[FAR_VIEW]!)).busyMs);
  }
  const near = percentile(costs[0], 50);
  const far = percentile(costs[1], 50);
  return [
    [['a frame of walking, 1 view to the right', `${near.toFixed(2)} ms`], true],
    [
      [`a frame of walking, ${FAR_VIEW} views to the right`, `${far.toFixed(2)} ms`],
      far <= near * MOST_SLOWING,
    ],
  ];
}

export async function benchQuest(): Promise<boolean> {
  console.log('Quest');
  const maps = ['new', 'old'] as const;
  const start = questRules.start(textOf('bench-0', 'new'));
  const rows = [...maps.map(reachRow), ...(await fightRows(start)), ...(await walkRows(start))];
  const isSound = printTable(['', 'measured'], rows);
  console.log();
  const bots = [
    ...maps.map((map) => botRow('sensible', map, SEEDS / 2)),
    ...maps.map((map) => botRow('unarmed', map, FEW_SEEDS)),
    ...(['clumsy', 'reckless', 'hasty'] as const).map((name) => botRow(name, 'new', FEW_SEEDS)),
  ];
  return printTable(['bot', 'map', 'seeds', 'won', 'died', 'minutes p50'], bots) && isSound;
}
