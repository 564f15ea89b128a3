// Which puzzle of the book each level of a run is grown from. A seed deals each shelf like a pack of cards.
import { Rng } from '../../../core/rng.ts';
import type { Difficulty } from '../../../core/search.ts';
import type { Idea } from '../solver/ideas.ts';
import { BOOK, GRADES, type Grade, type Puzzle, type Shelf } from './book.ts';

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
  ['stages', 'jam'],
  ['shelf', 'shield'],
  ['pit', 'doorstop'],
  ['bridge', 'split'],
];

/** The shelves of each later world's four twists. */
const TWISTS: readonly (readonly Grade[])[] = [
  ['easy', 'normal', 'normal', 'normal'],
  ['normal', 'normal', 'normal', 'normal'],
  ['normal', 'normal', 'normal', 'hard'],
  ['normal', 'normal', 'hard', 'hard'],
];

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
  /** Takes an unused puzzle that passes the first of the tests that any passes, and needs no idea of a later level. */
  const take = (shelves: readonly Shelf[], ...tests: ((puzzle: Puzzle) => boolean)[]) => {
    for (const test of tests) {
      for (const shelf of shelves) {
        const fitting = BOOK[shelf].filter(
          (puzzle) =>
            !course.includes(puzzle) && !puzzle.ideas.some((idea) => untaught.has(idea)) && test(puzzle),
        );
        if (fitting.length > 0) return course.push(rng.pick(fitting));
      }
    }
    throw new Error(`The book has no puzzle for level ${course.length + 1}.`);
  };
  const leads = (idea: Idea) => (puzzle: Puzzle) => puzzle.ideas[0] === idea;
  const has = (idea: Idea) => (puzzle: Puzzle) => puzzle.ideas.includes(idea);
  const introduce = (idea: Idea) => {
    untaught.delete(idea);
    take(['bare'], leads(idea));
  };

  WORLDS.forEach(([first, second], world) => {
    const twist = (place: number, idea: Idea) =>
      take([TWISTS[world]![place]!, 'normal', 'easy', 'hard'], leads(idea), has(idea), () => true);
    introduce(first);
    twist(0, first);
    twist(1, first);
    take(['showpieces'], () => true);
    introduce(second);
    twist(2, second);
    twist(3, second);
    take(['finales'], (puzzle) => has(first)(puzzle) && has(second)(puzzle));
  });
  return course;
}

/** The `place` of a run that repeats `pattern`, counted from 0. Puzzles that it has `met` already come last. */
function dealt(key: string, pattern: readonly Shelf[], place: number, met: readonly Puzzle[] = []): Draw {
  const step = place % pattern.length;
  const shelf = pattern[step]!;
  const timesIn = (shelves: readonly Shelf[]) => shelves.filter((other) => other === shelf).length;
  const shuffled = new Rng(`${key},${shelf}`).shuffled(BOOK[shelf]);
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
