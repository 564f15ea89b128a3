import type { Rng } from '../../../core/rng.ts';
import type { Task } from '../../../core/task.ts';
import { copyBoard } from '../rules/board.ts';
import { DIAMOND, EMPTY, EXIT, isRunner, PLAYER, SOIL } from '../rules/tiles.ts';
import { LOGS } from '../solver/measures.ts';
import { play } from '../solver/plan.ts';
import { weigh, type Candidate } from './cost.ts';
import type { Layout, Stop } from './layout.ts';
import { Piece } from './pieces.ts';
import type { Part, Recipe } from './recipes.ts';

/** A mutation: yields changed copies of a layout. Most are then rejected by `route` or by their cost. */
type Change = () => Iterable<Layout>;

const BEGINNINGS = 6;
const PLACES_PER_PIECE = 4;
/** An optional piece is kept unless it raises the cost by this much. */
const WORTH_OF_A_PIECE = 35;
const MOST_SINGLES = 3;
const STAKE_PER_RUNNER = 3;

/** Tries a mutation `tries` times, and returns the cheapest result that costs less than `bar`. */
function* best(recipe: Recipe, change: Change, tries: number, bar = Infinity): Task<Candidate | undefined> {
  let found: Candidate | undefined;
  while (tries-- > 0 && found?.cost !== 0) {
    yield;
    for (const layout of change()) found = weigh(layout, recipe, found?.cost ?? bar) ?? found;
  }
  return found;
}

/** Places the recipe's pieces one by one, the main one first, and then improves the maze by hill climbing. */
export function* grow(rng: Rng, recipe: Recipe, blank: Layout): Task<Candidate | undefined> {
  const { effort } = recipe;
  const first = yield* begin(rng, recipe, blank);
  if (!first) return undefined;
  let maze = first;
  /** One hill-climbing step. Accepts a result that costs less than the maze plus `allowance`, and says if it did. */
  function* improve(
    change: (maze: Candidate) => Iterable<Layout>,
    tries: number,
    allowance = 0,
  ): Task<boolean> {
    const better = yield* best(recipe, () => change(maze), tries, maze.cost + allowance);
    maze = better ?? maze;
    return better !== undefined;
  }

  for (const part of recipe.parts.slice(1)) {
    const isNeeded = recipe.lesson !== undefined || maze.pace.payingChain < recipe.chain;
    const add = ({ layout, trodden }: Candidate) => withPiece(rng, recipe, layout, part, trodden);
    if (!(yield* improve(add, effort, isNeeded ? Infinity : WORTH_OF_A_PIECE)) && isNeeded) return undefined;
  }
  if (maze.pace.payingChain < recipe.chain) return undefined;
  for (let round = 0; round < (isSound(maze, recipe) ? effort : 2 * effort); round++) {
    const mend = rng.pick(MENDS);
    yield* improve((maze) => mend(rng, maze, recipe), effort >> 1);
  }
  if (!maze.fitsCareless) return undefined;
  // The second half of a mirrored maze only repeats the first, so harder mazes get one asymmetric diamond.
  if (recipe.style.symmetric && recipe.traps > 1) {
    const whole = weigh(maze.layout.unmirrored(maze.board), recipe, Infinity);
    if (whole)
      maze =
        (yield* best(recipe, () => withErrand(rng, whole), effort, whole.cost + WORTH_OF_A_PIECE)) ?? maze;
    if (!maze.fitsCareless) return undefined;
  }
  for (let beds = effort >> 1; beds > 0; beds--) yield* improve((maze) => withBed(rng, maze), 1, 1);
  return maze;
}

/** Places the main piece, and turns it into a trap while there is still room round it. */
function* begin(rng: Rng, recipe: Recipe, blank: Layout): Task<Candidate | undefined> {
  let maze: Candidate | undefined;
  for (let tries = 0; tries < BEGINNINGS && !(maze && (maze.mainIsTrap || recipe.traps === 0)); tries++) {
    const bare = yield* best(
      recipe,
      () => withPiece(rng, recipe, blank, recipe.parts[0]!),
      recipe.effort >> 1,
    );
    const lacksTrap = bare && recipe.traps > 0 && !bare.mainIsTrap;
    const trapped = lacksTrap
      ? yield* best(recipe, () => withErrand(rng, bare), recipe.effort, bare.cost)
      : undefined;
    maze = trapped ?? bare ?? maze;
  }
  return maze;
}

const isSound = ({ fitsCareless, traps }: Candidate, recipe: Recipe) => fitsCareless && traps >= recipe.traps;

function* withPiece(
  rng: Rng,
  recipe: Recipe,
  base: Layout,
  part: Part,
  trodden?: Uint8Array,
): Iterable<Layout> {
  // Avoid repeating a kind of piece, which is dull, except in a lesson.
  const most = recipe.lesson ? Infinity : part.size === 1 ? MOST_SINGLES : 1;
  const kinds = part.kinds.filter((kind) => base.kinds.filter((used) => used === kind).length < most);
  if (kinds.length === 0) return;
  const piece = new Piece(rng, rng.pick(kinds), {
    size: part.size,
    plain: recipe.plain,
    choked: part.choked ?? false,
    bait: recipe.bait,
  });
  const hasLog = [...piece.tiles.values()].some((tile) => LOGS.includes(tile));
  const places = base.placesFor(piece, rng.chance(50));
  const mostOverlaps = recipe.interlocks > 0 ? 3 : 0;
  const tidy = places.filter(({ overlaps }) => overlaps <= mostOverlaps);
  // A runner that lands on the route blocks it if released too early, which makes a trap.
  const snares = recipe.traps > 0 ? tidy.filter(({ cellOf }) => trodden?.[cellOf(piece.landing)]) : [];
  const crossing = tidy.filter(({ overlaps }) => overlaps > 0);
  for (let count = Math.min(PLACES_PER_PIECE, tidy.length); count > 0; count--) {
    const place = rng.pick(rng.pick([tidy, snares, crossing].filter((some) => some.length > 0)));
    const layout = base.copy();
    layout.place(piece, place);
    // The stake pushes a piece towards being a trap and not just a spectacle. Larger pieces get a higher one.
    const stops: Stop[] = piece.triggers.map((trigger, index) => ({
      cells: trigger.map(place.cellOf),
      main: base.stops.length === 0,
      stake: index < piece.triggers.length - 1 ? 0 : STAKE_PER_RUNNER * (part.size + 1),
    }));
    const { cells } = layout.board;
    const mouths = piece.mouths.map(place.cellOf).filter((cell) => recipe.bombs || isRunner(cells[cell]!));
    const baited = cells[stops.at(-1)!.cells[0]!] === DIAMOND;
    let prizes = part.prizes ?? (baited && !hasLog ? rng.below(2) : 1);
    const lock = (behind: number[]) => {
      const nook = layout.addNook(rng, DIAMOND, behind, true);
      return nook !== undefined && stops.push({ cells: [nook] });
    };
    if (piece.lastMouths && !lock(piece.lastMouths.map(place.cellOf))) continue;
    for (; prizes > 0; prizes--) lock(mouths);
    if (stops.length === piece.triggers.length && (!baited || part.prizes)) continue;
    if (base.stops.length > 0) insert(rng, layout, stops);
    else if (!addEnds(rng, recipe, layout, stops, mouths)) continue;
    yield layout;
  }
}

/** Adds the first piece's stops, with the player's start near the first and the exit near the last. */
function addEnds(rng: Rng, recipe: Recipe, layout: Layout, stops: Stop[], mouths: number[]): boolean {
  layout.stops.push(...stops);
  if (layout.exit < 0 && rng.chance(40)) layout.addNook(rng, EXIT, mouths, true);
  const hasExit = layout.exit >= 0 || layout.relocate(rng, EXIT, stops.at(-1)!.cells.at(-1)!, 2, 5);
  return hasExit && layout.relocate(rng, PLAYER, stops[0]!.cells[0]!, 2, recipe.firstWalk);
}

/** Inserts stops roughly where they lengthen the route least, at an index no later than `latest`. */
function insert(rng: Rng, layout: Layout, stops: Stop[], latest = layout.stops.length): void {
  const { plan } = layout;
  const detours = Array.from({ length: latest + 1 }, (_, index) => {
    const [from, to] = [plan[index - 1]?.cells.at(-1) ?? layout.board.player, plan[index]!.cells[0]!];
    const through =
      layout.stepsBetween(from, stops[0]!.cells[0]!) + layout.stepsBetween(stops.at(-1)!.cells.at(-1)!, to);
    return through - layout.stepsBetween(from, to) + rng.below(5);
  });
  layout.stops.splice(detours.indexOf(Math.min(...detours)), 0, ...stops);
}

/** The position just before the walk to a stop. It uses the layout's board, where free squares are still soil. */
const positionBefore = ({ layout, solution, departures }: Candidate, stop: number) =>
  play(copyBoard(layout.board), solution.slice(0, departures[stop]));

/** The index of a random stop that is a trigger. */
const anyTrigger = (rng: Rng, { layout: { stops } }: Candidate) =>
  rng.pick(stops.flatMap(({ stake }, index) => (stake === undefined ? [] : index)));

/** Adds a diamond that a runner will block off when it lands, so that it has to be fetched first. */
function* withErrand(rng: Rng, maze: Candidate): Iterable<Layout> {
  const stop = anyTrigger(rng, maze);
  const [before, after] = [positionBefore(maze, stop).cells, positionBefore(maze, stop + 1).cells];
  const landings = [...after.keys()].filter((cell) => isRunner(after[cell]!) && before[cell] === EMPTY);
  const layout = maze.layout.copy();
  const nook = layout.addNook(rng, DIAMOND, landings, false);
  if (nook === undefined) return;
  insert(rng, layout, [{ cells: [nook] }], stop);
  yield layout;
}

/** Widens a passage into a 2×2 patch of soil, away from the runners' lanes. */
function* withBed(
  rng: Rng,
  { layout: base, board: { cells, stride }, trodden }: Candidate,
): Iterable<Layout> {
  const isSoil = (cell: number) => cells[cell] === SOIL && base.owners[cell] === 0;
  const canDig = (cell: number) =>
    base.free[cell] && base.neighboursOf(cell).every((near) => cells[near] !== EMPTY);
  const blocks = Array.from(cells.subarray(stride), (_, cell) => [
    cell,
    cell + 1,
    cell + stride,
    cell + stride + 1,
  ]).filter(
    (block) =>
      block.every((cell) => isSoil(cell) || canDig(cell)) &&
      !block.every(isSoil) &&
      block.filter((cell) => trodden[cell]).length > 1,
  );
  if (blocks.length === 0) return;
  const layout = base.copy();
  for (const cell of rng.pick(blocks)) layout.put(cell, SOIL);
  yield layout;
}

function* withOtherStart(rng: Rng, maze: Candidate, recipe: Recipe): Iterable<Layout> {
  const layout = maze.layout.copy();
  if (layout.relocate(rng, PLAYER, layout.stops[0]!.cells[0]!, 2, recipe.firstWalk)) yield layout;
}

function* withOtherOrder(rng: Rng, maze: Candidate): Iterable<Layout> {
  const layout = maze.layout.copy();
  insert(rng, layout, layout.stops.splice(rng.below(layout.stops.length), rng.between(1, 2)));
  yield layout;
}

function* withSmallPiece(rng: Rng, maze: Candidate, recipe: Recipe): Iterable<Layout> {
  yield* withPiece(rng, recipe, maze.layout, rng.pick(recipe.fillers), maze.trodden);
}

const MENDS = [
  withErrand,
  withErrand,
  withErrand,
  withSmallPiece,
  withSmallPiece,
  withSmallPiece,
  withOtherStart,
  withOtherOrder,
];
