import type { Size } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Difficulty } from '../../../core/search.ts';
import { ARROW_RIGHT, BOULDER, type Tile } from '../rules/tiles.ts';

/** What one chamber is to be about. */
export interface Idea {
  /** What has to be set off, the first kind at least. `ARROW_RIGHT` stands for both arrows. */
  readonly runners: readonly Tile[];
  /** How many runs its solution should have. */
  readonly runs: number;
  /** Whether something is in the way of a diamond or a door. */
  readonly lock?: boolean;
  /** True: no win without one. False: there is none here. Left out: either. */
  readonly bomb?: boolean;
  readonly log?: boolean;
  /**
   * `harmless`: nothing can go wrong. `forgiving`: one can die, but not get stuck. `trap`: the careless
   * player loses, and order matters.
   */
  readonly temper?: 'harmless' | 'forgiving' | 'trap';
}

export interface Recipe extends Size {
  readonly rooms: number;
  /** The other rooms are passages and beds of soil. */
  readonly ideas: readonly Idea[];
  /** The fitted move limit, in percent of par. */
  readonly allowance: number;
  readonly lockedDiamonds: number;
  /** A walk of this many moves in which nothing happens gets a diamond halfway. */
  readonly longestTrudge: number;
  readonly lesson?: 'basics' | 'boulder' | 'arrow' | 'log' | 'bomb';
}

export const trapsOf = ({ ideas }: Recipe): number => ideas.filter(({ temper }) => temper === 'trap').length;

const BOULDERS = [BOULDER];
const ARROWS = [ARROW_RIGHT];
const BOULDER_FIRST = [BOULDER, ARROW_RIGHT];
const ARROW_FIRST = [ARROW_RIGHT, BOULDER];

const EASY = { width: 16, height: 10, rooms: 4, allowance: 200, lockedDiamonds: 0, longestTrudge: 10 };
const SMALL = { ...EASY, width: 15, height: 9, rooms: 3 };
const NORMAL = { width: 20, height: 13, rooms: 6, allowance: 150, lockedDiamonds: 1, longestTrudge: 18 };
const HARD = { width: 28, height: 16, rooms: 9, allowance: 125, lockedDiamonds: 2, longestTrudge: 24 };

const DROP: Idea = { runners: BOULDERS, runs: 1, bomb: false, log: false, temper: 'harmless' };
const PLUG: Idea = { ...DROP, lock: true, temper: 'forgiving' };
const SHOT: Idea = { ...PLUG, runners: ARROWS };

const LESSONS: readonly Recipe[] = [
  { ...SMALL, lesson: 'basics', longestTrudge: 8, ideas: [{ ...DROP, runs: 2 }, DROP] },
  { ...SMALL, lesson: 'boulder', ideas: [PLUG, PLUG] },
  { ...EASY, lesson: 'arrow', ideas: [SHOT, SHOT, DROP] },
  { ...EASY, lesson: 'log', ideas: [{ ...PLUG, log: true }, { ...SHOT, log: true }, DROP] },
  { ...EASY, lesson: 'bomb', ideas: [{ ...PLUG, bomb: true }, { ...SHOT, bomb: true }, DROP] },
];

function easy(rng: Rng): Recipe {
  const [first, second] = rng.shuffled([PLUG, SHOT]) as [Idea, Idea];
  const ideas = [
    { ...first, bomb: true, log: rng.chance(60) },
    { ...second, bomb: undefined, log: rng.chance(40) },
    { ...DROP, runs: rng.between(1, 2) },
  ];
  return { ...EASY, ideas };
}

/** Chambers of which the first `traps` punish haste, and the next needs both a bomb cleared and a log. */
function puzzles(rng: Rng, count: number, traps: number, runs: number): Idea[] {
  const kinds = rng.shuffled([BOULDER_FIRST, ARROW_FIRST]);
  return Array.from({ length: count }, (_, index) => ({
    runners: kinds[index % 2]!,
    runs: index <= traps ? runs : rng.between(1, 2),
    lock: true,
    bomb: index === traps || rng.chance(45) || undefined,
    log: index === traps || (index > traps && rng.chance(30)) || undefined,
    temper: index < traps ? 'trap' : undefined,
  }));
}

const normal = (rng: Rng): Recipe => ({ ...NORMAL, ideas: puzzles(rng, 4, 1, 3) });
const hard = (rng: Rng): Recipe => ({ ...HARD, ideas: puzzles(rng, 6, 3, 4) });

function auto(rng: Rng, level: number): Recipe {
  const lesson = LESSONS[level - 1];
  if (lesson) return lesson;
  if (level === 6) return easy(rng);
  if (level <= 8) {
    const ideas = puzzles(rng, 3, level - 7, 2);
    return { ...NORMAL, width: 18, height: 11, rooms: 5, allowance: 175, ideas };
  }
  if (level <= 11) return normal(rng);
  if (level > 13) return hard(rng);
  return { ...HARD, width: 24, height: 14, rooms: 7, allowance: 140, ideas: puzzles(rng, 4, 2, 3) };
}

export function recipeFor(rng: Rng, difficulty: Difficulty, level: number): Recipe {
  return { easy, normal, hard, auto }[difficulty](rng, level);
}
