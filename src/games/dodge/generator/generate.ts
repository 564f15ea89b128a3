import type { Point } from '../../../core/geometry.ts';
import { eachTick, extendInputs, formatInputs, INPUT, type Hold } from '../../../core/inputs.ts';
import { Rng } from '../../../core/rng.ts';
import type { Generated } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { TICKS_A_SECOND, type TickLevelOptions } from '../../../core/tick-rules.ts';
import { alongTrack, type Level, type Mushroom } from '../rules/level.ts';
import { toPixels } from '../rules/motion.ts';
import { start, step } from '../rules/step.ts';
import { formatLevel } from '../rules/text.ts';
import { layOut } from './layout.ts';
import { BEAT_TICKS, Planner, type Way } from './planner.ts';
import { recipeFor } from './recipes.ts';

type Prize = Omit<Mushroom, keyof Point>;

const SMALL = { kind: 'mushroom', lives: 1, points: 10 } as const;
const BIG = { kind: 'big-mushroom', lives: 3, points: 30 } as const;
const MOST_HIDING_PLACES = 2;
/** Long enough to run across the field. */
const DASH_TICKS = 5 * TICKS_A_SECOND;

export function* generateLevel(options: TickLevelOptions): Task<Generated> {
  const { seed, level: number, difficulty } = options;
  const rng = new Rng(['dodge', difficulty, number, seed.trim()].join());
  const recipe = recipeFor(number, difficulty);
  const prize = number % 5 === 0 ? BIG : number === 1 || rng.chance(50) ? SMALL : undefined;
  for (;;) {
    yield;
    const bare = layOut(rng, recipe, number, options.options.includes('bounce'));
    const afterCountIn = (input: number, ticks: number) => [{ input, ticks: bare.countIn + ticks }];
    if (attempt(bare, afterCountIn(0, TICKS_A_SECOND)).outcome === 'hit') continue;
    yield;
    if (recipe.stage > 1 && attempt(bare, afterCountIn(INPUT.R, DASH_TICKS)).outcome !== 'hit') continue;

    yield;
    const planner = new Planner(bare, recipe.clearance);
    const way = yield* planner.find([bare.door]);
    if (!way || way.trail.length * BEAT_TICKS < recipe.leastTicks) continue;
    const mushroom = prize && (yield* plant(prize, hidingPlaces(rng, bare, way, prize), planner, bare.door));
    if (prize && !mushroom) continue;

    yield;
    const level = { ...bare, mushrooms: mushroom ? [mushroom] : [] };
    const { outcome, played } = attempt(level, way.holds);
    if (outcome === 'won') return { text: formatLevel(level), solution: formatInputs(played) };
  }
}

/** Plays through the real rules, from the level's text, as far as the door or the first hit. */
function attempt(level: Level, holds: readonly Hold[]): { outcome?: 'won' | 'hit'; played: Hold[] } {
  const played: Hold[] = [];
  let state = start(formatLevel(level));
  for (const input of eachTick(holds)) {
    state = step(state, input).state;
    extendInputs(played, input);
    if (state.status === 'won') return { outcome: 'won', played };
    if (state.frozen > 0) return { outcome: 'hit', played };
  }
  return { played };
}

/** Candidate mushroom spots: on patrol tracks, far from the planned route. A big one gets the farthest. */
function hidingPlaces(rng: Rng, level: Level, { trail }: Way, { kind }: Prize): Point[] {
  const passed = trail.map(toPixels);
  const remoteness = ({ x, y }: Point) =>
    Math.min(...passed.map((at) => Math.abs(at.x - x) + Math.abs(at.y - y)));
  const places = level.patrols
    .map((patrol) => alongTrack(patrol, 8 * rng.between(1, patrol.range / 8 - 1)))
    .sort((first, second) => remoteness(second) - remoteness(first));
  const remote = places.slice(0, Math.ceil(places.length / 3));
  return (kind === 'big-mushroom' ? remote : rng.shuffled(remote)).slice(0, MOST_HIDING_PLACES);
}

/** Puts the mushroom in the first of the places that can be visited on the way to the door. */
function* plant(prize: Prize, places: Point[], planner: Planner, door: Point): Task<Mushroom | undefined> {
  for (const place of places) if (yield* planner.find([place, door])) return { ...prize, ...place };
  return undefined;
}
