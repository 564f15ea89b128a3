import { resolveOptions } from '../../../core/generate-options.ts';
import { stepsBetween } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Generated, GenerateOptions } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import { formatLevel } from '../rules/document.ts';
import type { Block, Level } from '../rules/level.ts';
import { Judge, type Appraisal } from './judge.ts';
import { recipeFor, type Recipe } from './recipes.ts';
import { firstLayout, levelOfLayout, vary, without, type Layout } from './layout.ts';

/** After this many solver steps in all, settle for the recipe's minimum par. */
const STEPS_FOR_PAR = 2_000_000;
/** Hill climbing restarts after this many changes without an improvement. */
const PATIENCE = 250;
/** A good level has at least about this many positions per move of par and agent, so wrong turns are possible. */
const BREADTH = 3;
const MOST_WALLS_IN_A_BARE_LEVEL = 3;

interface Candidate extends Appraisal {
  readonly layout: Layout;
  /** The hill-climbing cost: how far it is from what the recipe asks for. 0 is good enough. */
  readonly lack: number;
}

/** The options must be valid: see `checkOptions`. */
export function* generateLevel(options: GenerateOptions): Task<Generated> {
  const { rng, difficulty, level: number, mostMoves, limitFor } = resolveOptions('slide', options);
  const judge = new Judge();
  const recipe = recipeFor(rng, difficulty, number, mostMoves);
  for (;;) {
    const candidate = yield* hillClimb(rng, judge, recipe);
    if (!candidate) continue;
    const level = inReadingOrder(levelOfLayout(yield* prune(judge, recipe, candidate), recipe.most));
    const { solution, par, idle } = yield* judge.appraise(level);
    // Check again: with the blocks reordered, the solver may find a different solution of the same length.
    if (solution === undefined || idle.length > 0) continue;
    const moveLimit = limitFor(par, recipe.allowance);
    return { text: formatLevel({ ...level, moveLimit }), solution, lesson: recipe.lesson };
  }
}

/** Hill climbing: changes a layout again and again, keeping each change that is no worse. */
function* hillClimb(rng: Rng, judge: Judge, wanted: Recipe): Task<Candidate | undefined> {
  const recipe = () => (judge.steps > STEPS_FOR_PAR ? { ...wanted, par: wanted.least } : wanted);
  let best = yield* weigh(judge, recipe(), firstLayout(rng, wanted), Infinity);
  for (let stale = 0; best.lack > 0; stale++) {
    if (stale > PATIENCE) return undefined;
    const settles = !wanted.lesson && judge.steps > wanted.budget;
    const useless = settles && best.layout.pieces.find(({ squares }) => best.idle.includes(squares[0]!));
    // Agents' blocks and goals are never idle, so removing this piece leaves a valid level.
    const layout = useless ? without(best.layout, useless) : vary(rng, best.layout, best.route);
    const candidate = yield* weigh(judge, recipe(), layout, useless ? Infinity : best.lack);
    if (candidate.lack < best.lack) stale = 0;
    if (useless || candidate.lack <= best.lack) best = candidate;
  }
  return best;
}

/** Scores a layout. The costly teamwork test is skipped if its cost is already above `rival`. */
function* weigh(judge: Judge, recipe: Recipe, layout: Layout, rival: number): Task<Candidate> {
  const level = levelOfLayout(layout, recipe.most);
  const found = yield* judge.appraise(level);
  const short = (wanted: number, got: number) => Math.max(0, wanted - got);
  if (found.par === 0) return { ...found, layout, lack: 1000 + short(40, found.positions) };
  let lack =
    short(recipe.par, found.par) * 4 +
    short(recipe.par >> 1, found.slides) * 2 +
    Number(found.positions < (recipe.par - 2) * BREADTH * recipe.agents) * 3 +
    found.idle.length * 10 +
    Number(startsBesideGoal(level)) * 6;
  if (recipe.agents > 1 && lack <= rival && !(yield* judge.needsTeamwork(level))) lack += 10;
  return { ...found, layout, lack };
}

function startsBesideGoal({ blocks }: Level): boolean {
  const touch = (a: Block, b: Block) => stepsBetween(a.at, b.at) === 1;
  return blocks.some((start) => start.agents > 0 && blocks.some((end) => end.goal > 0 && touch(start, end)));
}

/** Removes walls whose absence does not make the level worse. */
function* prune(judge: Judge, recipe: Recipe, { layout, par }: Candidate): Task<Layout> {
  const walls = layout.pieces.filter(({ role }) => role === 'wall');
  for (const wall of walls.slice(MOST_WALLS_IN_A_BARE_LEVEL)) {
    const barer = yield* weigh(judge, { ...recipe, par }, without(layout, wall), 0);
    if (barer.lack === 0) layout = barer.layout;
  }
  return layout;
}

/** Agents come first and are numbered from the left; walls come last. */
function inReadingOrder(level: Level): Level {
  const rank = ({ agents, goal, passable }: Block) => (agents ? 0 : goal ? 1 : passable ? 2 : 3);
  const blocks = level.blocks.toSorted((a, b) => rank(a) - rank(b) || a.at.x - b.at.x || a.at.y - b.at.y);
  return { ...level, blocks };
}
