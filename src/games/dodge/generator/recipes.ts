import type { Difficulty } from '../../../core/search.ts';

/** Levels stop getting harder at this stage. */
export const TOP_STAGE = 20;
/** Up to this stage they get harder quickly. */
const STEEP_STAGES = 10;

/** How many stages ahead of the level's number a difficulty is, and its speeds in percent. */
const GRADES: Readonly<Record<Difficulty, { ahead: number; pace: number }>> = {
  easy: { ahead: 0, pace: 70 },
  auto: { ahead: 0, pace: 100 },
  normal: { ahead: 3, pace: 100 },
  hard: { ahead: 8, pace: 100 },
};

export interface Recipe {
  readonly stage: number;
  readonly spikes: number;
  readonly patrols: number;
  readonly speeds: { readonly patrol: number; readonly golem: number; readonly bat: number };
  /** The safety margin that the planner keeps from every danger, in pixels. */
  readonly clearance: number;
  /** A level that the planner crosses in fewer ticks is too easy. A straight run takes about 210. */
  readonly leastTicks: number;
  readonly worth: number;
}

export function recipeFor(level: number, difficulty: Difficulty): Recipe {
  const { ahead, pace } = GRADES[difficulty];
  const stage = Math.min(level + ahead, TOP_STAGE);
  const steep = Math.min(stage, STEEP_STAGES) - 1;
  const gentle = stage - 1 - steep;
  const paced = (amount: number) => Math.floor((amount * pace) / 100);
  return {
    stage,
    spikes: 8 + steep,
    patrols: 6 + 2 * steep + gentle,
    speeds: {
      patrol: paced(30 + 5 * steep) + gentle,
      golem: paced(16 + steep + (gentle >> 1)),
      bat: paced(30 + steep + gentle),
    },
    clearance: stage <= 3 ? 6 : stage <= 7 ? 4 : 3,
    leastTicks: 200 + 9 * steep,
    worth: paced(200 + 50 * (stage - 1)),
  };
}
