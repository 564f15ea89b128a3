import type { Size } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Difficulty } from '../../../core/search.ts';
import { ARROW_LEFT, ARROW_RIGHT, BOULDER, type Tile } from '../rules/tiles.ts';
import { BOMBS, LOGS } from '../solver/measures.ts';
import type { Shape, Style } from './layout.ts';
import type { Kind } from './pieces.ts';
import { TITLES } from './titles.ts';

/** One set piece of a maze. */
export interface Part {
  readonly kinds: readonly Kind[];
  /** How many runners it has. */
  readonly size: number;
  /** How many diamonds it unlocks. The default is one, or sometimes none if a diamond holds the piece back. */
  readonly prizes?: number;
  readonly choked?: boolean;
}

/** How hard a maze is to be, and how much work may go into it. */
interface Grade extends Size {
  /** The minimum and maximum. */
  readonly par: readonly [number, number];
  /** The minimum for `Pace.payingChain`. */
  readonly chain: number;
  /** The target maximum for `Pace.longestQuiet`. */
  readonly quiet: number;
  /** How many releases should lose the maze if made too early. With 0, the careless player must win. */
  readonly traps: number;
  readonly interlocks: number;
  readonly lockedDiamonds: number;
  /** The sizes of the secondary pieces. */
  readonly company: readonly number[];
  /** The fitted move limit, in percent of par. */
  readonly allowance: number;
  /** How many tries each piece gets, and how many rounds of hill climbing follow. */
  readonly effort: number;
}

export interface Recipe extends Grade {
  readonly title: string;
  /** The main piece comes first. */
  readonly parts: readonly Part[];
  /** Small pieces that hill climbing may add. */
  readonly fillers: readonly Part[];
  readonly style: Style;
  /** Whether to do without logs and deep pits. */
  readonly plain: boolean;
  readonly bombs: boolean;
  /** The chance, in percent, that a runner is held back by a diamond instead of soil. */
  readonly bait: number;
  /** The most steps from the start to the first trigger. */
  readonly firstWalk: number;
  /** The most moves until something is set off. */
  readonly firstRelease?: number;
  readonly lesson?: string;
  /** Every win must use one of these tiles. */
  readonly needs?: readonly Tile[];
  /** `harmless`: nothing can go wrong. `forgiving`: one can die, but not get stuck. */
  readonly temper?: 'harmless' | 'forgiving';
}

/** The kinds of main piece, each with the secondary pieces that suit it. */
const IDEAS = {
  avalanche: ['tripwire', 'train', 'stair'],
  landslide: ['logRun', 'tripwire'],
  logRun: ['crossfire', 'landslide'],
  caveIn: ['logRun', 'train'],
  volley: ['logRun', 'avalanche'],
  train: ['avalanche', 'caveIn'],
  crossfire: ['train', 'logRun'],
  stair: ['train', 'avalanche'],
  tripwire: ['fuse', 'volley'],
  fuse: ['train', 'landslide'],
  plug: ['avalanche', 'caveIn', 'landslide'],
  shield: ['volley', 'avalanche', 'fuse'],
} satisfies Partial<Record<Kind, Kind[]>>;

type Idea = keyof typeof IDEAS;
const ALL_IDEAS = Object.keys(IDEAS) as Idea[];
/** The ideas that fit in half a board, and so can be mirrored. */
const NARROW_IDEAS: Idea[] = ['avalanche', 'logRun', 'volley', 'caveIn', 'crossfire'];
const SHAPES: Shape[] = ['gem', 'pyramid', 'round', 'hourglass'];

const EASY: Grade = {
  width: 11,
  height: 9,
  par: [15, 40],
  chain: 3,
  quiet: 6,
  traps: 0,
  interlocks: 0,
  lockedDiamonds: 1,
  company: [1, 1],
  allowance: 200,
  effort: 8,
};
const TRICKY: Grade = { ...EASY, traps: 1 };
const MILD: Grade = {
  ...TRICKY,
  width: 12,
  height: 10,
  par: [25, 50],
  chain: 4,
  quiet: 7,
  interlocks: 1,
  company: [2, 1, 1],
  allowance: 175,
  effort: 12,
};
const NORMAL: Grade = {
  width: 14,
  height: 11,
  par: [35, 70],
  chain: 4,
  quiet: 8,
  traps: 2,
  interlocks: 1,
  lockedDiamonds: 1,
  company: [3, 1, 1],
  allowance: 150,
  effort: 18,
};
const STIFF: Grade = {
  ...NORMAL,
  width: 16,
  height: 12,
  par: [48, 90],
  chain: 5,
  quiet: 9,
  traps: 3,
  interlocks: 2,
  lockedDiamonds: 2,
  company: [3, 2, 1, 1],
  allowance: 140,
  effort: 20,
};
const HARD: Grade = {
  width: 18,
  height: 13,
  par: [60, 120],
  chain: 6,
  quiet: 10,
  traps: 4,
  interlocks: 3,
  lockedDiamonds: 2,
  company: [4, 2, 2, 1, 1],
  allowance: 125,
  effort: 28,
};

const SINGLE: Part = { kinds: ['drop', 'shot'], size: 1 };
const RUN: Part = { kinds: ['stampede', 'gauntlet'], size: 2, prizes: 0 };

function themed(rng: Rng, grade: Grade, idea: Idea, style: Style): Recipe {
  const company = IDEAS[idea];
  // These two are ordering puzzles with no long chain reaction, so a secondary piece has to supply it.
  const needsChain = idea === 'plug' || idea === 'shield';
  const size = grade.chain + Number(!style.symmetric && rng.chance(35));
  const main: Part = {
    kinds: [idea],
    choked: grade.traps > 0 && !style.symmetric && rng.chance(60),
    size,
    prizes: idea === 'shield' ? 0 : size > 3 && !needsChain && !style.symmetric ? 2 : 1,
  };
  const sizes = needsChain ? [grade.chain, ...grade.company.slice(1)] : grade.company;
  const others = sizes.map((size): Part =>
    size > 2 ? { kinds: company, size, prizes: 1 } : { ...SINGLE, size },
  );
  // With several traps, make one secondary piece a pair of steps that must be done in the right order.
  if (grade.traps > 1 && !style.symmetric && (grade.traps > 2 || (!needsChain && rng.chance(50))))
    others[1] = { kinds: ['plug', 'crossing', 'drop', 'shot'], choked: true, size: 2, prizes: 1 };
  if (rng.chance(40)) others[others.length - 1] = { ...RUN, size: rng.between(2, 3) };
  return {
    ...grade,
    // A symmetric maze needs an odd width.
    width: style.symmetric ? (grade.width - 1) | 1 : grade.width,
    title: TITLES[idea],
    parts: [main, ...(style.symmetric ? others.slice(Math.ceil(others.length / 2)) : others)],
    fillers: [SINGLE, SINGLE, { ...RUN, size: rng.between(2, 3) }],
    style,
    plain: false,
    bombs: true,
    bait: 60,
    firstWalk: 5,
  };
}

/** A recipe for the given idea, or a random one. Some get a shape, and those with a random idea may be symmetric. */
function varied(rng: Rng, grade: Grade, given?: Idea): Recipe {
  const idea = given ?? rng.pick(ALL_IDEAS);
  const symmetric = !given && NARROW_IDEAS.includes(idea) && grade.traps <= 2 && rng.chance(35);
  return themed(rng, grade, idea, { symmetric, shape: rng.chance(12) ? rng.pick(SHAPES) : undefined });
}

const part = (kind: Kind, size = 1, prizes = 1): Part => ({ kinds: [kind], size, prizes });

const LESSON = {
  ...EASY,
  width: 10,
  height: 7,
  par: [10, 22],
  chain: 1,
  fillers: [part('drop')],
  style: {},
  plain: true,
  bombs: false,
  bait: 0,
  firstWalk: 3,
  effort: 4,
} as const;
const LATER_LESSON = {
  ...LESSON,
  ...EASY,
  par: [15, 36],
  chain: 1,
  bait: 40,
  fillers: [part('shot')],
  bombs: true,
} as const;

/** The first eight levels of `auto`. Each introduces a rule, and cannot be won without using it. */
const LESSONS: readonly Recipe[] = [
  {
    ...LESSON,
    lesson: 'basics',
    title: TITLES.basics,
    parts: [part('caveIn', 3), part('caveIn', 2, 0)],
    fillers: [part('caveIn')],
    par: [6, 15],
    chain: 3,
    bait: 100,
    effort: 2,
    firstRelease: 3,
    temper: 'harmless',
  },
  {
    ...LESSON,
    lesson: 'boulder',
    title: TITLES.boulder,
    parts: [part('drop', 2), part('drop')],
    par: [10, 20],
    chain: 2,
    needs: [BOULDER],
    temper: 'forgiving',
  },
  {
    ...LESSON,
    lesson: 'order',
    title: TITLES.order,
    parts: [part('drop', 2), part('drop', 1, 0)],
    par: [10, 25],
    bait: 100,
    traps: 1,
    effort: 8,
  },
  {
    ...LATER_LESSON,
    lesson: 'arrow',
    title: TITLES.arrow,
    parts: [part('shot', 3), part('shot'), part('gauntlet', 2, 0)],
    chain: 3,
    bombs: false,
    needs: [ARROW_LEFT, ARROW_RIGHT],
  },
  {
    ...LATER_LESSON,
    lesson: 'bomb',
    title: TITLES.bomb,
    parts: [part('fuse', 2, 2), part('drop'), part('shot')],
    chain: 2,
    needs: BOMBS,
  },
  {
    ...LATER_LESSON,
    lesson: 'log',
    title: TITLES.log,
    parts: [part('logRun', 2), part('fuse')],
    chain: 2,
    plain: false,
    needs: LOGS,
  },
  {
    ...LATER_LESSON,
    lesson: 'hop',
    title: TITLES.hop,
    parts: [part('plug'), part('stair')],
    traps: 1,
    bait: 100,
    needs: [BOULDER],
  },
  {
    ...LATER_LESSON,
    ...MILD,
    lesson: 'chain',
    title: TITLES.chain,
    parts: [part('crossfire', 5, 2), part('tripwire', 4)],
    chain: 5,
    plain: false,
    bait: 60,
  },
];

const WORLD_LENGTH = 8;

/** The worlds after the lessons. A world's last level uses its first idea, and its fifth level is an easier one. */
const WORLDS: readonly { readonly ideas: readonly Idea[]; readonly grades: readonly Grade[] }[] = [
  {
    ideas: ['avalanche', 'logRun', 'caveIn'],
    grades: [TRICKY, TRICKY, MILD, MILD, EASY, MILD, MILD, NORMAL],
  },
  {
    ideas: ['volley', 'train', 'stair'],
    grades: [MILD, MILD, NORMAL, NORMAL, TRICKY, NORMAL, NORMAL, STIFF],
  },
  { ideas: ['tripwire', 'fuse', 'plug'], grades: [NORMAL, NORMAL, NORMAL, STIFF, MILD, STIFF, STIFF, STIFF] },
  { ideas: ['crossfire', 'landslide', 'shield'], grades: [HARD, HARD, HARD, HARD, NORMAL, HARD, HARD, HARD] },
];

function auto(rng: Rng, level: number): Recipe {
  const lesson = LESSONS[level - 1];
  if (lesson) return lesson;
  const place = (level - 1) % WORLD_LENGTH;
  const world = WORLDS[(level - 1 - place) / WORLD_LENGTH - 1];
  const grade = (world ?? WORLDS.at(-1)!).grades[place]!;
  if (place === 4) return themed(rng, grade, rng.pick(NARROW_IDEAS), { symmetric: true });
  if (place === 7)
    return themed(rng, { ...grade, chain: grade.chain + 2 }, world?.ideas[0] ?? rng.pick(NARROW_IDEAS), {});
  return varied(rng, grade, world?.ideas[[0, 1, 2, 0, 0, 1, 2][place]!]);
}

export function recipeFor(rng: Rng, difficulty: Difficulty, level: number): Recipe {
  if (difficulty === 'auto') return auto(rng, level);
  return varied(rng, { easy: rng.chance(56) ? TRICKY : EASY, normal: NORMAL, hard: HARD }[difficulty]);
}

/** A move limit must exceed a grade's minimum par by this much for the generator to do well. */
const ELBOW_ROOM = 5;

/** This recipe or the nearest easier one, with par capped at the move limit. Undefined if none fits the limit. */
export function recipeWithin(rng: Rng, recipe: Recipe, limit: number): Recipe | undefined {
  const fits = ({ par: [least] }: Grade) => least + ELBOW_ROOM <= limit && least <= recipe.par[0];
  const easier = [STIFF, NORMAL, MILD, recipe.traps > 0 ? TRICKY : EASY].find(fits);
  const chosen = fits(recipe) ? recipe : easier && varied(rng, easier);
  return chosen && { ...chosen, par: [chosen.par[0], Math.min(limit, chosen.par[1])] };
}
