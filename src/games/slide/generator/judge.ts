import type { Point } from '../../../core/geometry.ts';
import type { Task } from '../../../core/task.ts';
import { createBoard } from '../rules/board.ts';
import type { SlideEvent } from '../rules/events.ts';
import { blockOf, FAST, total, type Block, type Level } from '../rules/level.ts';
import { countMoves, play } from '../rules/turn.ts';
import { explore } from '../solver/solve.ts';

/** A level that takes the solver longer than this has too many possibilities to be a fair puzzle. */
const BUDGET = 30_000;
/** What setting up a search costs, in the solver's steps. */
const SETUP_STEPS = 1000;

export interface Appraisal {
  readonly solution?: string;
  /** 0 without a solution. */
  readonly par: number;
  readonly slides: number;
  /** How many positions the solver had to look at, or 0 if there were too many. */
  readonly positions: number;
  /** The squares of the special blocks and portals that the solution does not use. */
  readonly idle: readonly Point[];
  /** The squares that the solution crosses. */
  readonly route: readonly Point[];
}

/** Evaluates levels with the solver, and counts the steps spent. */
export class Judge {
  steps = 0;

  *appraise(level: Level): Task<Appraisal> {
    const { verdict, moves: solution, positions } = yield* this.#explore(level);
    if (solution === undefined) {
      return { par: 0, slides: 0, positions: verdict === 'unknown' ? 0 : positions, idle: [], route: [] };
    }
    const events = eventsOf(level, solution);
    return {
      solution,
      par: countMoves(solution),
      slides: solution.replace(/[^UDLR]/g, '').length,
      positions,
      idle: findIdle(level, events),
      route: events.flatMap((event) => (event.type === 'moved' ? [event.to] : [])),
    };
  }

  /** Whether agents must cooperate: too few can reach a goal alone, with the other agents removed. */
  *needsTeamwork(level: Level): Task<boolean> {
    let arrivals = 0;
    for (const loner of level.blocks.filter(({ agents }) => agents > 0)) {
      for (const aim of level.blocks.filter(({ goal }) => goal > 0)) {
        const blocks = level.blocks.map((block) =>
          blockOf(block, block.at, Number(block === loner), Number(block === aim)),
        );
        if ((yield* this.#explore({ ...level, blocks, moveLimit: null })).verdict === 'impossible') continue;
        arrivals++;
        break;
      }
    }
    return arrivals < total(level.blocks, 'goal');
  }

  *#explore(level: Level) {
    const findings = yield* explore(createBoard(level), BUDGET);
    this.steps += findings.steps + SETUP_STEPS;
    yield;
    return findings;
  }
}

export function eventsOf(level: Level, solution: string): SlideEvent[] {
  const events: SlideEvent[] = [];
  play(createBoard(level), solution, events);
  return events;
}

/** The squares of the special blocks and portals whose special behaviour the solution never uses. */
export function findIdle({ blocks, portals }: Level, events: readonly SlideEvent[]): Point[] {
  const isUsed = ({ passable, slide, stops, breaks, bounce, goal }: Block, index: number) => {
    const did = (type: SlideEvent['type']) =>
      events.some((event) => event.type === type && 'block' in event && event.block === index);
    if (!passable || goal > 0) return true;
    if (breaks) return did(stops ? 'broke' : 'walked');
    if (bounce > 0) return did('bounced') && did('moved') && !did('fell');
    return slide === FAST || did(slide > 0 ? 'rested' : 'walked');
  };
  const warped = events.some((event) => event.type === 'moved' && event.warp);
  const idle = blocks.filter((block, index) => !isUsed(block, index)).map(({ at }) => at);
  return warped ? idle : idle.concat(portals.map(({ ends }) => ends[0]!));
}
