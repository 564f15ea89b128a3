import type { Point } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import { FIELD, type Chaser, type Level, type Patrol } from '../rules/level.ts';
import { FAMILIES, ROWS, SQUARE } from './formations.ts';
import type { Recipe } from './recipes.ts';

const LAST_COLUMN = FIELD.width / SQUARE - 1;
/** No patrol comes into the columns left of the first hall, or right of the last. */
const FIRST_HALL = 2;
const HALL_WIDTHS = [4, 4, 5];
const NARROWEST_GATE = 2;

const middleOf = (column: number, row: number): Point => ({
  x: column * SQUARE + SQUARE / 2,
  y: row * SQUARE + SQUARE / 2,
});

/** Three halls of patrols, parted by two fences of spikes. It has no mushroom yet, and may be unfair. */
export function layOut(rng: Rng, recipe: Recipe, number: number, bounce: boolean): Level {
  const widths = rng.shuffled(HALL_WIDTHS);
  const counts = rng.shuffled(share(recipe.patrols, widths.length));
  const fences = share(recipe.spikes, widths.length - 1);
  const patrols: Patrol[] = [];
  const spikes: Point[] = [];
  let left = FIRST_HALL;
  rng.shuffled(Object.values(FAMILIES)).forEach((family, index) => {
    const width = widths[index]!;
    for (const track of rng.pick(family)(rng, { left, width }, counts[index]!)) {
      const { x, y, range } = track;
      patrols.push({ ...track, ...middleOf(x, y), range: range * SQUARE, speed: recipe.speeds.patrol });
    }
    const posts = fences[index];
    if (posts) spikes.push(...fence(rng, posts).map((row) => middleOf(left + width, row)));
    left += width + 1;
  });

  const startRow = rng.between(3, ROWS - 4);
  const doorRow = recipe.stage === 1 ? startRow : rng.between(2, ROWS - 2);
  const door = middleOf(LAST_COLUMN, doorRow);
  return {
    number,
    bounce,
    countIn: 72,
    miner: { ...middleOf(0, startRow), x: 12, speed: 80, lives: 3 },
    door: { ...door, x: door.x - 4, worth: recipe.worth, hurry: 1200 },
    reach: { danger: 9, prize: 13, bounce: 13 },
    hit: { freeze: 50, penalty: 20 },
    spikes,
    patrols,
    chasers: chasersOf(recipe, number, startRow, doorRow),
    mushrooms: [],
  };
}

/** The golem starts beside the door, ahead of the player. The bat starts on the player's side, to hurry them. */
function chasersOf({ speeds }: Recipe, number: number, startRow: number, doorRow: number): Chaser[] {
  const isHigh = (row: number) => row < ROWS / 2;
  const post = middleOf(LAST_COLUMN, doorRow + (isHigh(doorRow) ? 3 : -4));
  const roost = middleOf(0, isHigh(startRow) ? ROWS - 1 : 0);
  const chasers: Chaser[] = [];
  if (number % 2 === 0)
    chasers.push({ kind: 'golem', ...post, x: post.x - 4, speed: speeds.golem, sleep: 30 });
  if (number % 3 === 0) chasers.push({ kind: 'bat', ...roost, x: 12, speed: speeds.bat, sleep: 120 });
  return chasers;
}

/** Splits a number into nearly equal parts. */
function share(total: number, parts: number): number[] {
  return Array.from({ length: parts }, (_, index) => Math.floor((total + index) / parts));
}

/** The rows of a fence with one gate or two. It meets the rock at both ends, so the edges are no way round. */
function fence(rng: Rng, posts: number): number[] {
  const open = ROWS - posts;
  if (open < 2 * NARROWEST_GATE || (posts >= ROWS / 2 && rng.chance(50))) {
    const gate = rng.between(1, posts - 1);
    return Array.from({ length: posts }, (_, post) => (post < gate ? post : post + open));
  }
  const runs = [1, 1, 1];
  for (let post = runs.length; post < posts; post++) runs[rng.below(runs.length)]!++;
  const upperGate = rng.between(NARROWEST_GATE, open - NARROWEST_GATE);
  const tops = [0, runs[0]! + upperGate, ROWS - runs[2]!];
  return runs.flatMap((length, run) => Array.from({ length }, (_, row) => tops[run]! + row));
}
