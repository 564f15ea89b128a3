import { commissionOf } from '../../../core/commission.ts';
import { stepsBetween } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Generated, GenerateOptions } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { formatLevel } from '../rules/document.ts';
import type { Block, Level } from '../rules/level.ts';
import { Judge, type Appraisal } from './judge.ts';
import { recipeFor, type Recipe } from './recipes.ts';
import { firstSketch, levelOfSketch, vary, without, type Sketch } from './sketch.ts';

/** After this many of the solver's steps, the least par will do. */
const STEPS_FOR_PAR = 2_000_000;
/** A climb is given up after this many changes without a gain. */
const PATIENCE = 250;
/** A good level has this many positions for each move of par: wrong turns that do not lose at once. */
const BREADTH = 3;
const MOST_WALLS_IN_A_BARE_LEVEL = 3;

interface Draft extends Appraisal {
  readonly sketch: Sketch;
  /** How far it is from what the recipe asks for. 0 will do. */
  readonly lack: number;
}

/** The options must make sense: see `checkOptions`. */
export function* generateLevel(options: GenerateOptions): Task<Generated> {
  const { rng, difficulty, level: number, mostMoves, limitFor } = commissionOf('slide', options);
  const judge = new Judge();
  const recipe = recipeFor(rng, difficulty, number, mostMoves);
  for (;;) {
    const draft = yield* climb(rng, judge, recipe);
    if (!draft) continue;
    const level = inReadingOrder(levelOfSketch(yield* prune(judge, recipe, draft), recipe.most));
    const { solution, par, idle } = yield* judge.appraise(level);
    // Another order of the blocks can bring out another solution of the same length.
    if (solution === undefined || idle.length > 0) continue;
    const moveLimit = limitFor(par, recipe.allowance);
    return { text: formatLevel({ ...level, moveLimit }), solution, lesson: recipe.lesson };
  }
}

/** Changes a sketch again and again, keeping each change that is no worse. */
function* climb(rng: Rng, judge: Judge, wanted: Recipe): Task<Draft | undefined> {
  const recipe = () => (judge.steps > STEPS_FOR_PAR ? { ...wanted, par: wanted.least } : wanted);
  let best = yield* weigh(judge, recipe(), firstSketch(rng, wanted), Infinity);
  for (let stale = 0; best.lack > 0; stale++) {
    if (stale > PATIENCE) return undefined;
    const settles = !wanted.lesson && judge.steps > wanted.budget;
    const useless = settles && best.sketch.pieces.find(({ squares }) => best.idle.includes(squares[0]!));
    // An agent's block and a goal are never idle, so the rest is still a level.
    const sketch = useless ? without(best.sketch, useless) : vary(rng, best.sketch, best.route);
    const draft = yield* weigh(judge, recipe(), sketch, useless ? Infinity : best.lack);
    if (draft.lack < best.lack) stale = 0;
    if (useless || draft.lack <= best.lack) best = draft;
  }
  return best;
}

/** The costly test of teamwork is skipped for a draft that is already worse than `rival`. */
function* weigh(judge: Judge, recipe: Recipe, sketch: Sketch, rival: number): Task<Draft> {
  const level = levelOfSketch(sketch, recipe.most);
  const found = yield* judge.appraise(level);
  const short = (wanted: number, got: number) => Math.max(0, wanted - got);
  if (found.par === 0) return { ...found, sketch, lack: 1000 + short(40, found.positions) };
  let lack =
    short(recipe.par, found.par) * 4 +
    short(recipe.par >> 1, found.slides) * 2 +
    Number(found.positions < (recipe.par - 2) * BREADTH * recipe.agents) * 3 +
    found.idle.length * 10 +
    Number(startsBesideGoal(level)) * 6;
  if (recipe.agents > 1 && lack <= rival && !(yield* judge.needsTeamwork(level))) lack += 10;
  return { ...found, sketch, lack };
}

function startsBesideGoal({ blocks }: Level): boolean {
  const touch = (a: Block, b: Block) => stepsBetween(a.at, b.at) === 1;
  return blocks.some((start) => start.agents > 0 && blocks.some((end) => end.goal > 0 && touch(start, end)));
}

/** Takes away the walls that the level is as good without. */
function* prune(judge: Judge, recipe: Recipe, { sketch, par }: Draft): Task<Sketch> {
  const walls = sketch.pieces.filter(({ role }) => role === 'wall');
  for (const wall of walls.slice(MOST_WALLS_IN_A_BARE_LEVEL)) {
    const barer = yield* weigh(judge, { ...recipe, par }, without(sketch, wall), 0);
    if (barer.lack === 0) sketch = barer.sketch;
  }
  return sketch;
}

/** Agents come first and are numbered from the left; walls come last. */
function inReadingOrder(level: Level): Level {
  const rank = ({ agents, goal, passable }: Block) => (agents ? 0 : goal ? 1 : passable ? 2 : 3);
  const blocks = level.blocks.toSorted((a, b) => rank(a) - rank(b) || a.at.x - b.at.x || a.at.y - b.at.y);
  return { ...level, blocks };
}
