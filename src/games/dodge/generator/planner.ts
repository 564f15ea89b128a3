import type { Point } from '../../../core/geometry.ts';
import { extendInputs, INPUT, type Hold } from '../../../core/inputs.ts';
import type { Task } from '../../../core/task.ts';
import { TICKS_A_SECOND } from '../../../core/tick-rules.ts';
import { FINE, type Level } from '../rules/level.ts';
import { firstRunners, isWithin, moveChaser, moveMiner, movePatrols, toFine } from '../rules/motion.ts';
import type { Runner } from '../rules/motion.ts';
import { cellOf, CELLS, distancesTo } from './distances.ts';

/** The planner holds each input this long, so it changes direction at most five times a second. */
export const BEAT_TICKS = TICKS_A_SECOND / 5;
const MOST_BEATS = 100;
const MOST_POSITIONS = 500;
/** The heuristic's weight (weighted A*). Overestimating finds a good route far sooner than the optimal one. */
const HASTE = 1.5;

const { U, D, L, R } = INPUT;
const CHOICES = [R, U | R, D | R, 0, U, D, L, U | L, D | L];

interface Position {
  readonly beat: number;
  readonly miner: Point;
  readonly chasers: readonly Point[];
  /** How many of the goals have been reached. */
  readonly reached: number;
  readonly input: number;
  readonly previous?: Position;
}

export interface Way {
  /** From the level's first tick. */
  readonly holds: readonly Hold[];
  /** Where the miner is after each beat, in `FINE` steps. */
  readonly trail: readonly Point[];
}

/** Searches for routes that a careful person could play, using the rules' own motion code. */
export class Planner {
  readonly #level: Level;
  readonly #berth: number;
  readonly #spikes: readonly Point[];
  /** The patrols at each tick, computed on demand. They do not depend on what the miner does. */
  readonly #timetable: Runner[][];

  constructor(level: Level, clearance: number) {
    this.#level = level;
    this.#berth = level.reach.danger + clearance;
    this.#spikes = level.spikes.map(toFine);
    this.#timetable = [firstRunners(level)];
  }

  /** Finds a route that touches each of these places, given in pixels, in order. */
  *find(places: readonly Point[]): Task<Way | undefined> {
    const { miner, chasers } = this.#level;
    const goals = places.map(toFine);
    const pixelsAhead = this.#estimator(goals);
    const first = { beat: 0, miner: toFine(miner), chasers: chasers.map(toFine), reached: 0, input: 0 };
    /** A bucket queue: positions indexed by the beat on which they are estimated to finish. */
    const queue: (Position[] | undefined)[] = [[first]];
    const seen = new Set<number>();
    for (let tried = 1; tried <= MOST_POSITIONS; tried++) {
      if (tried % 10 === 0) yield;
      const from = queue.find((positions) => positions?.length)?.pop();
      if (!from) break;
      const near = this.#nearby(from);
      for (const input of CHOICES) {
        const next = this.#hold(from, input, near, goals);
        if (next?.reached === goals.length) return this.#wayTo(next);
        if (!next || next.beat >= MOST_BEATS || seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        const beatsAhead = (pixelsAhead(next) * FINE) / (miner.speed * BEAT_TICKS);
        (queue[next.beat + Math.floor(HASTE * beatsAhead)] ??= []).push(next);
      }
    }
    return undefined;
  }

  /** Builds the heuristic: the pixels left to go from a position, ignoring everything that moves. */
  #estimator(goals: readonly Point[]): (position: Position) => number {
    const maps = goals.map((goal) => distancesTo(goal, this.#spikes));
    const legs = maps.slice(1).map((map, index) => map[cellOf(goals[index]!)]!);
    const beyond = goals.map((_, index) => legs.slice(index).reduce((sum, leg) => sum + leg, 0));
    return ({ miner, reached }) => maps[reached]![cellOf(miner)]! + beyond[reached]!;
  }

  /** For each tick of the next beat, the obstacles that the miner could come too near. */
  #nearby({ beat, miner }: Position): Point[][] {
    const level = this.#level;
    const timetable = this.#timetable;
    const now = level.countIn + beat * BEAT_TICKS;
    while (timetable.length <= now + BEAT_TICKS) timetable.push(movePatrols(level, timetable.at(-1)!));
    const range = this.#berth + Math.ceil((level.miner.speed * BEAT_TICKS) / FINE);
    const isNear = (obstacle: Point) => isWithin(obstacle, miner, range);
    const spikes = this.#spikes.filter(isNear);
    return timetable
      .slice(now + 1, now + 1 + BEAT_TICKS)
      .map((runners) => spikes.concat(runners.filter(isNear)));
  }

  /** Where a beat of this input leads, unless it comes too near a danger. */
  #hold(from: Position, input: number, near: Point[][], goals: readonly Point[]): Position | undefined {
    const level = this.#level;
    const chasers = [...from.chasers];
    let { miner, reached } = from;
    for (let tick = 0; tick < BEAT_TICKS && reached < goals.length; tick++) {
      miner = moveMiner(miner, input, level.miner.speed);
      for (const obstacle of near[tick]!) if (isWithin(obstacle, miner, this.#berth)) return undefined;
      const ticks = from.beat * BEAT_TICKS + tick + 1;
      for (let index = 0; index < chasers.length; index++) {
        chasers[index] = moveChaser(level.chasers[index]!, chasers[index]!, miner, ticks);
        if (isWithin(chasers[index]!, miner, this.#berth)) return undefined;
      }
      if (isWithin(miner, goals[reached]!, level.reach.prize)) reached++;
    }
    return { beat: from.beat + 1, miner, chasers, reached, input, previous: from };
  }

  #wayTo(last: Position): Way {
    const positions: Position[] = [];
    for (let at = last; at.previous; at = at.previous) positions.unshift(at);
    const holds = [{ input: 0, ticks: this.#level.countIn }];
    for (const { input } of positions) extendInputs(holds, input, BEAT_TICKS);
    return { holds, trail: positions.map(({ miner }) => miner) };
  }
}

/** The key for the visited set: of the routes that reach a cell on the same beat, only the first is followed. */
function keyOf({ beat, reached, miner }: Position): number {
  return (reached * MOST_BEATS + beat) * CELLS + cellOf(miner);
}
