import type { Size } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Difficulty } from '../../../core/search.ts';

const FEATURES = ['floe', 'portal', 'bouncy', 'slow', 'lily', 'pier'] as const;
/** Something on the board that the solution has to use. */
export type Feature = (typeof FEATURES)[number];

export interface Recipe extends Size {
  readonly agents: number;
  /** How many agents each goal needs. */
  readonly goals: readonly number[];
  readonly features: readonly Feature[];
  /** The target par, and the minimum and maximum that are acceptable. */
  readonly par: number;
  readonly least: number;
  readonly most: number;
  /** The fitted move limit, in percent of par. */
  readonly allowance: number;
  /** After this many solver steps, special pieces that the solution does not use are dropped. */
  readonly budget: number;
  readonly lesson?: string;
}

const TIERS = {
  easy: { width: 7, height: 6, least: 5, spread: 2, features: 1, allowance: 300, budget: 5e6 },
  normal: { width: 9, height: 7, least: 10, spread: 3, features: 2, allowance: 220, budget: 5e6 },
  hard: { width: 9, height: 8, least: 16, spread: 3, features: 3, allowance: 180, budget: 3.5e6 },
};

/** The first levels of `auto`, each with one new thing. */
const LESSONS: readonly (Partial<Recipe> & { lesson: string })[] = [
  { lesson: 'basics', par: 5, most: 5 },
  { lesson: 'team', agents: 2 },
  { lesson: 'floe', features: ['floe'] },
  { lesson: 'portal', features: ['portal'] },
  { lesson: 'slow', features: ['slow'] },
  { lesson: 'bouncy', features: ['bouncy'] },
  { lesson: 'lily', features: ['lily'] },
  { lesson: 'pair', agents: 2, goals: [2], par: 8, most: 10 },
];
const FIRST_HARD_LEVEL = 17;
const GOALS = [[1], [1], [2], [2], [1, 1]];
/** A solution needs about this many moves for each thing that it is to use. */
const MOVES_PER_FEATURE = 4;
const LEAST_TEAM_MOVES = 6;
const LEAST_PAIR_MOVES = 9;

export function recipeFor(rng: Rng, difficulty: Difficulty, level: number, moveLimit: number): Recipe {
  const lesson = difficulty === 'auto' ? LESSONS[level - 1] : undefined;
  const rising = lesson ? 'easy' : level < FIRST_HARD_LEVEL ? 'normal' : 'hard';
  const name = difficulty === 'auto' ? rising : difficulty;
  const { spread, features, ...tier } = TIERS[name];
  const par = tier.least + rng.between(0, spread);
  const drawn = {
    agents: name === 'easy' ? rng.between(1, 2) : 2,
    goals: name === 'easy' ? [1] : rng.pick(GOALS),
    features: rng.shuffled(FEATURES).slice(0, features),
  };
  const plain = { agents: 1, goals: [1], features: [] };
  return fit({ ...tier, par, most: par + spread, ...(lesson ? plain : drawn), ...lesson }, moveLimit);
}

/** Fits a recipe to a move limit, dropping the agents, goals and features that would need more moves. */
function fit(recipe: Recipe, moveLimit: number): Recipe {
  if (moveLimit >= recipe.most) return recipe;
  const par = Math.min(recipe.par, moveLimit);
  const agents = par < LEAST_TEAM_MOVES ? 1 : recipe.agents;
  const goals = par < LEAST_PAIR_MOVES ? [1] : recipe.goals;
  const features = recipe.features.slice(0, Math.floor((par - 1) / MOVES_PER_FEATURE));
  const whole = agents === recipe.agents && features.length === recipe.features.length;
  const teaches = whole && goals[0] === recipe.goals[0];
  const least = Math.min(recipe.least, moveLimit);
  return {
    ...recipe,
    par,
    least,
    most: moveLimit,
    agents,
    goals,
    features,
    lesson: teaches ? recipe.lesson : undefined,
  };
}
