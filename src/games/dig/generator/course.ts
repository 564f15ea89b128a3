// Which puzzle of the book each level of a run is grown from. A seed deals each shelf like a pack of cards.
import { Rng } from '../../../core/rng.ts';
import type { Difficulty } from '../../../core/search.ts';
import type { Idea } from '../solver/ideas.ts';
import { BOOK, GRADES, type Puzzle, type Shelf } from './book.ts';

/** A place in a deck of puzzles. */
export interface Draw {
  readonly deck: readonly Puzzle[];
  readonly index: number;
  /** More puzzles that may stand in under a low move limit. */
  readonly spares: readonly Puzzle[];
  /** The rule or idea that the level introduces. */
  readonly lesson?: string;
}

/** The first world's lessons, by title. Each introduces a rule, and cannot be won without it. */
export const LESSONS = {
  'First steps': 'basics',
  'Stand clear': 'boulder',
  'First things first': 'order',
  'Sharp end': 'arrow',
  'Bomb squad': 'bomb',
  'Round the bend': 'log',
  Leapfrog: 'hop',
  'Wake-up call': 'chain',
} as const;

/** The ideas that each later world brings in. */
export const WORLDS: readonly (readonly [Idea, Idea])[] = [
  ['jam', 'stages'],
  ['shelf', 'shield'],
  ['pit', 'doorstop'],
  ['bridge', 'split'],
];

/** From this level on, the second twist of each idea is a hard puzzle. */
const HARD_FROM = 19;

/** The endless run repeats these, as a run of one difficulty repeats three of its own and a showpiece. */
const ENDLESS: readonly Shelf[] = [
  'normal',
  'hard',
  'normal',
  'showpieces',
  'hard',
  'normal',
  'hard',
  'showpieces',
];

/** Shelves that one run draws from have different spares, so that no puzzle stands in twice. */
const SPARES: Partial<Record<Shelf, readonly Shelf[]>> = {
  easy: ['bare'],
  normal: ['easy'],
  hard: ['normal', 'bare'],
  showpieces: ['easy-showpieces'],
};

/** The forty mazes of the adventure. */
function adventureOf(rng: Rng): Puzzle[] {
  const course = Object.keys(LESSONS).map((name) =>
    rng.pick(BOOK.lessons.filter(({ title }) => title === name)),
  );
  const untaught = new Set(WORLDS.flat());
  const isOpen = (puzzle: Puzzle) =>
    !course.includes(puzzle) && !puzzle.ideas.some((idea) => untaught.has(idea));
  /** Takes an unused puzzle that needs no idea of a later level, from the first list that leaves a choice. */
  const take = (...lists: (readonly Puzzle[])[]) => {
    const open = lists.map((list) => list.filter(isOpen));
    course.push(rng.pick(open.find(({ length }) => length > 1) ?? open.flat()));
  };
  const teach = (idea: Idea) => {
    untaught.delete(idea);
    take(BOOK.bare.filter(({ ideas }) => ideas[0] === idea));
    const [gentle = [], hard = []] = [BOOK.normal, BOOK.hard].map((shelf) =>
      shelf.filter(({ ideas }) => ideas.includes(idea)),
    );
    const twists = [gentle.filter(({ isFavourite }) => isFavourite), gentle, hard];
    take(...twists);
    take(course.length + 1 >= HARD_FROM ? hard : [], ...twists);
  };

  for (const ideas of WORLDS) {
    teach(ideas[0]);
    take(BOOK.showpieces);
    teach(ideas[1]);
    take(BOOK.finales.filter((finale) => ideas.every((idea) => finale.ideas.includes(idea))));
  }
  return course;
}

/** The `place` of a run that repeats `pattern`, counted from 0. Puzzles that it has `met` already come last. */
function dealt(key: string, pattern: readonly Shelf[], place: number, met: readonly Puzzle[] = []): Draw {
  const step = place % pattern.length;
  const shelf = pattern[step]!;
  const timesIn = (shelves: readonly Shelf[]) => shelves.filter((other) => other === shelf).length;
  const shuffled = new Rng(`${key},${shelf}`).shuffled(
    shelf === 'showpieces' ? [...BOOK.showpieces, ...BOOK.finales] : BOOK[shelf],
  );
  const deck = [
    ...shuffled.filter((puzzle) => !met.includes(puzzle)),
    ...met.filter((puzzle) => shuffled.includes(puzzle)),
  ];
  const rounds = Math.floor(place / pattern.length) % deck.length;
  const index = (rounds * timesIn(pattern) + timesIn(pattern.slice(0, step))) % deck.length;
  return { deck, index, spares: SPARES[shelf]?.flatMap((other) => BOOK[other]) ?? [] };
}

export function drawFor(seed: string, difficulty: Difficulty, level: number): Draw {
  const key = ['dig', difficulty, seed].join();
  const showpieces = difficulty === 'easy' ? 'easy-showpieces' : 'showpieces';
  if (difficulty !== 'auto') return dealt(key, [difficulty, difficulty, difficulty, showpieces], level - 1);
  const deck = adventureOf(new Rng(key));
  const puzzle = deck[level - 1];
  if (!puzzle) return dealt(key, ENDLESS, level - 1 - deck.length, deck);
  const lesson = BOOK.bare.includes(puzzle) ? puzzle.ideas[0] : Object.values(LESSONS)[level - 1];
  return { deck, index: level - 1, spares: [...BOOK.normal, ...BOOK.easy, ...BOOK.bare], lesson };
}

const rankOf = ({ grade }: Puzzle) => Object.keys(GRADES).indexOf(grade);

/**
 * The drawn puzzle or, if its par is past `mostMoves`, one that fits and is no harder. Those come from `spares`, and then
 * from the far end of the deck, so that none returns before it must. Undefined if none fits.
 */
export function puzzleWithin({ deck, index, spares }: Draw, mostMoves: number): Puzzle | undefined {
  const drawn = deck[index]!;
  const fits = ({ par }: Puzzle) => par <= mostMoves;
  if (fits(drawn)) return drawn;
  const others = [...spares.filter((spare) => !deck.includes(spare)), ...deck.toReversed()].filter(
    (other) => fits(other) && rankOf(other) <= rankOf(drawn),
  );
  const replaced = deck.slice(0, index).filter((earlier) => !fits(earlier)).length;
  return others[replaced % others.length];
}
