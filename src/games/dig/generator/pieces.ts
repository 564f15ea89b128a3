import type { Rng } from '../../../core/rng.ts';
import {
  ARROW_LEFT,
  ARROW_RIGHT,
  BOMB,
  BOULDER,
  DIAMOND,
  EMPTY,
  EXIT,
  GLYPHS,
  LOG_FALLING,
  LOG_RISING,
  ROCK,
  SOIL,
  type Tile,
} from '../rules/tiles.ts';
import { deflectionOf, headingOf } from '../rules/turn.ts';

/** Pieces are built in local coordinates, where a square is `x + y * DOWN`. Arrows mostly fly right. */
export const DOWN = 64;
const UP = -DOWN;

export const rowOf = (square: number): number => Math.round(square / DOWN);
export const columnOf = (square: number): number => square - rowOf(square) * DOWN;

/** What a recipe asks of a piece. */
export interface Wish {
  /** How many runners one step should set off. */
  readonly size: number;
  /** For the first lessons: no logs and no deep pits. */
  readonly plain: boolean;
  /** Whether to block its lane with soil that must be dug out first (see `holdLane`). Single-lane pieces only. */
  readonly choked: boolean;
  /** The chance, in percent, that a runner is held back by a diamond instead of soil. */
  readonly bait: number;
}

/** A set piece: some runners, their lanes, and the steps that set them off. */
export class Piece {
  readonly tiles = new Map<number, Tile>();
  /** For each release in turn, the squares that the player steps on. */
  readonly triggers: number[][] = [];
  /** Squares that runners leave or cross. A diamond can be locked behind one. */
  readonly mouths: number[] = [];

  /** The squares of the boulders added by `knockOn`, if any. A diamond must be locked behind one of them. */
  lastMouths: number[] | undefined;
  /** Where the most recently added runner comes to rest. */
  landing = 0;

  constructor(
    readonly rng: Rng,
    readonly kind: Kind,
    readonly wish: Wish,
  ) {
    PIECES[kind](this);
  }

  /** Puts a tile where there is none yet. */
  put(square: number, tile: Tile): void {
    if (!this.tiles.has(square)) this.tiles.set(square, tile);
  }

  /**
   * Adds a runner and its lane, and returns the squares of its path. In `course`, `.` is a step ahead,
   * `!` is a step onto a bomb, and `/`, `\` or `O` is a deflection by that tile.
   */
  run(runner: Tile, start: number, course: string): number[] {
    const heading = headingOf(runner, DOWN);
    const path = [start];
    let lastBend = 0;
    for (const glyph of course) {
      const [here, tile] = [path.at(-1)!, GLYPHS.indexOf(glyph)];
      const side = deflectionOf(runner, tile, DOWN);
      if (side) lastBend = path.push(here + side) - 1;
      path.push(here + side + heading);
      if (tile !== EMPTY) this.tiles.set(here + heading, tile);
    }
    this.tiles.set(start, runner);
    for (const square of path) this.put(square, EMPTY);
    this.put(path.at(-1)! + heading, ROCK);
    // Only offer mouths from the last bend on, or the bend would not be needed to reach the diamond.
    this.mouths.push(...path.slice(lastBend, -1));
    this.landing = path.at(-1)!;
    return path;
  }

  /** Puts more runners behind the one at `start`, to follow it. */
  queue(start: number, count: number): void {
    const runner = this.tiles.get(start)!;
    for (let place = 1; place <= count; place++)
      this.follower(start - place * headingOf(runner, DOWN), runner);
  }

  follower(square: number, runner: Tile): void {
    this.tiles.set(square, runner);
    this.mouths.push(square);
  }

  /** Holds a runner back with soil or a diamond, which the player takes before stepping aside. */
  hold(start: number, side?: number, bait = this.wish.bait): void {
    const heading = headingOf(this.tiles.get(start)!, DOWN);
    const across = heading === DOWN ? 1 : DOWN;
    this.tiles.set(start + heading, this.rng.chance(bait) ? DIAMOND : SOIL);
    this.triggers.push([start + heading, start + heading + (side ?? this.rng.pick([across, -across]))]);
  }

  /**
   * Holds back the runners of a single lane. If that is to be choked, soil blocks it just before a bomb,
   * and has to be dug out first or the runners jam against it.
   */
  holdLane(path: readonly number[], side?: number): void {
    const [choke, bomb] = path.slice(3);
    if (this.wish.choked && choke && bomb) {
      this.tiles.set(choke, SOIL).set(bomb, BOMB);
      for (const wall of [choke - 1, choke + 1, choke + UP, choke + DOWN]) this.put(wall, ROCK);
      this.triggers.push([choke]);
      // Drop the mouths before the blockage: a diamond there could be reached without digging it out.
      const later = this.mouths.filter((mouth) => path.indexOf(mouth) > 3 || !path.includes(mouth));
      this.mouths.splice(0, Infinity, ...later);
    }
    this.hold(path[0]!, side);
  }

  /** For runners that nothing holds back: they start when the player steps on this square. */
  approach(square: number): void {
    if (this.rng.chance(this.wish.bait)) this.put(square, DIAMOND);
    this.triggers.push([square]);
  }

  /** Hangs a row of boulders near the end of a lane, so that its runner sets them off as it passes. */
  knockOn(path: readonly number[], count: number): void {
    const { rng } = this;
    for (let tries = 0; tries < 12 && count > 0; tries++) {
      const away = rng.pick([-1, 1]);
      const first = rng.pick(path.slice(-3)) + away + rng.pick([UP, 0, DOWN]);
      const course = dots(rng.between(1, 2));
      const row = Array.from({ length: count }, (_, index) => first + index * away);
      const isClear = (square: number) =>
        [0, 1, 2, 3].every((depth) => !this.tiles.has(square + depth * DOWN));
      if (!row.every(isClear)) continue;
      for (const square of row) this.run(BOULDER, square, course);
      this.lastMouths = row;
      return;
    }
  }

  /** A `course` for `run`, of at least `length` steps, with `bends` logs unless the piece is plain. */
  course(length: number, bends: number, lead = 1): string {
    const steps = Array.from(dots(Math.max(length, lead + bends)));
    const places = this.rng.shuffled(steps.map((_, index) => index).slice(lead));
    if (!this.wish.plain)
      for (const place of places.slice(0, bends)) steps[place] = this.rng.pick(['/', '\\']);
    return steps.join('');
  }
}

const dots = (count: number) => '.'.repeat(count);

/** A heap in a funnel of logs pours down one shaft. */
function avalanche(piece: Piece): void {
  const { rng } = piece;
  const { size } = piece.wish;
  piece.holdLane(piece.run(BOULDER, 0, piece.course(size + rng.below(2), rng.below(2), 2)));
  const heap = rng.pick([
    [UP, UP - 1, UP + 1, 2 * UP, 2 * UP - 1, 2 * UP + 1, 2 * UP - 2, 2 * UP + 2],
    [UP, UP - 1, UP + 1, 2 * UP - 1, 2 * UP + 1, 2 * UP, 3 * UP, 3 * UP - 1],
    [UP, UP - 1, 2 * UP - 1, 2 * UP, 2 * UP - 2, UP + 1, 2 * UP + 1, 2 * UP + 2],
  ]);
  for (const square of heap.slice(0, size - 1)) {
    piece.follower(square, BOULDER);
    const x = columnOf(square);
    if (x !== 0) piece.put(square + DOWN, x < 0 ? LOG_FALLING : LOG_RISING);
  }
}

/** Boulders lean on each other up a slope of logs, and roll down it one after another. */
function landslide(piece: Piece): void {
  const { rng, wish } = piece;
  const count = Math.min(wish.size, rng.between(4, 5));
  const path = piece.run(BOULDER, 0, piece.course(count, rng.below(2), 2));
  piece.holdLane(path);
  for (let step = 1; step < count; step++) {
    const square = step * (UP - 1);
    piece.follower(square, BOULDER);
    piece.put(square + DOWN, LOG_FALLING);
    piece.put(square + 1, EMPTY);
  }
  piece.knockOn(path, wish.size - count);
}

/** A stack of boulders zigzags down logs. */
function logRun(piece: Piece): void {
  const { rng, wish } = piece;
  const count = Math.min(wish.size, Math.max(rng.between(2, 3), wish.size - 3));
  const bends = Array.from({ length: rng.between(2, 3) }, (_, index) =>
    index % 2 === 0 || rng.chance(25) ? '\\' : '/',
  );
  const path = piece.run(
    BOULDER,
    0,
    `${dots(wish.size > 2 ? 1 : 2)}${bends.join(dots(rng.below(2)))}${dots(count - 1)}`,
  );
  piece.queue(0, count - 1);
  piece.holdLane(path, -1);
  piece.knockOn(path, wish.size - count);
}

/** Boulders hang from a roof, and each one that falls wakes the next. */
function caveIn(piece: Piece): void {
  const { rng } = piece;
  const { size } = piece.wish;
  const slope = size > 3 ? rng.pick([0, 0, 1]) : 0;
  const roof = Array.from({ length: size }, (_, x) => -slope * Math.min(x, size - 1 - x));
  const floor = rng.between(1, piece.wish.plain ? 1 : 3);
  roof.forEach((y, x) => piece.run(BOULDER, x + y * DOWN, dots(floor - y)));
  piece.approach(-1);
}

/** A column of arrows that all fire on one step. */
function volley(piece: Piece): void {
  const { rng } = piece;
  const { size } = piece.wish;
  const rows = size > 4 ? rng.pick([size, size - 2, Math.ceil(size / 2)]) : size;
  const [slant, away, reach] = [rng.pick([0, 0, 1]), rng.pick([UP, DOWN]), rng.between(2, 4)];
  const doubled = Math.floor((2 * rows - size) / 2);
  for (let row = 0; row < rows; row++) {
    const start = row * away - slant * Math.min(row, rows - 1 - row);
    piece.run(ARROW_RIGHT, start, dots(reach + row * away - start));
    if (row >= doubled && row < doubled + size - rows) piece.queue(start, 1);
  }
  piece.approach(-away);
}

/** Arrows in single file leave a passage behind them. */
function train(piece: Piece): void {
  const { rng, wish } = piece;
  const count = Math.min(wish.size, rng.between(4, 5));
  const path = piece.run(ARROW_RIGHT, 0, piece.course(count + rng.below(2), rng.below(3)));
  piece.queue(0, count - 1);
  piece.holdLane(path);
  piece.knockOn(path, wish.size - count);
}

/** Each arrow sets off one on the far side, which flies back along the next row. */
function crossfire(piece: Piece): void {
  const { rng } = piece;
  const [width, away] = [rng.between(3, 4), rng.pick([UP, DOWN])];
  for (let row = 0; row < piece.wish.size; row++) {
    if (row % 2 === 0) piece.run(ARROW_RIGHT, row * away, dots(width));
    else piece.run(ARROW_LEFT, row * away + width + 1, dots(width));
  }
  piece.hold(0, -away);
}

/** An arrow flies under a row of boulders, and they all drop behind it. */
function tripwire(piece: Piece): void {
  const { rng } = piece;
  const count = piece.wish.size - 1;
  const [gap, depth] = [count > 3 ? 1 : rng.between(1, 2), rng.between(2, 3)];
  piece.run(ARROW_RIGHT, 0, dots(gap * (count - 1) + 4));
  piece.hold(0);
  for (let index = 0; index < count; index++) piece.run(BOULDER, UP + 3 + index * gap, dots(depth));
}

/** One runner burns through a winding line of bombs. */
function fuse(piece: Piece): void {
  const { rng, wish } = piece;
  const runner = rng.pick([ARROW_RIGHT, ARROW_RIGHT, BOULDER]);
  const count = Math.min(wish.size, Math.max(rng.between(1, 3), wish.size - 3));
  const line = piece.course(wish.choked ? 2 : rng.between(3, 4), rng.between(1, 2)).replaceAll('.', '!');
  const lead = wish.choked ? 3 : 1;
  const path = piece.run(runner, 0, dots(lead) + line + dots(count));
  for (const square of path.slice(lead + 1, -count)) piece.tiles.set(square, BOMB);
  piece.queue(0, count - 1);
  piece.holdLane(path);
  // Only bombs may be mouths, or they would not have to be cleared to reach the diamond.
  piece.mouths.splice(0, Infinity, ...piece.mouths.filter((mouth) => piece.tiles.get(mouth) === BOMB));
  piece.knockOn(path, wish.size - count);
}

/** An arrow hops up a stair of boulders. Those that hang drop once it has passed. */
function stair(piece: Piece): void {
  const { rng, wish } = piece;
  const steps = Math.min(Math.max(wish.size - 1, rng.between(1, 2)), 4);
  const hops = Array<string>(steps)
    .fill('O')
    .join(steps < 4 ? dots(rng.below(2)) : '');
  const path = piece.run(ARROW_RIGHT, 0, `..${hops}${dots(rng.between(1, 2))}`);
  piece.hold(0, DOWN);
  for (const [square, tile] of [...piece.tiles]) {
    if (tile === BOULDER && wish.size > 1) piece.run(BOULDER, square, '.');
    else if (tile === BOULDER) piece.put(square + DOWN, ROCK);
  }
  piece.knockOn(path, wish.size - 1 - steps);
}

/** A boulder must first be dropped into an arrow's lane, so that the arrow hops over it to reach a bomb. */
function plug(piece: Piece): void {
  const { rng } = piece;
  const [step, count] = [rng.between(3, 4), rng.between(1, 2)];
  piece.run(ARROW_RIGHT, 0, dots(step + count));
  piece.mouths.length = 0;
  const ledge = piece.run(ARROW_RIGHT, 0, `${dots(step - 1)}O.!${dots(count)}`);
  piece.tiles.set(step, EMPTY);
  piece.run(BOULDER, step + 3 * UP, '...');
  piece.queue(0, count - 1);
  piece.hold(step + 3 * UP, -1, 0);
  piece.hold(0);
  piece.mouths.splice(0, Infinity, ledge.at(-1 - count)!);
}

/** An arrow is aimed at the exit's doorway. A boulder dropped in its lane first stops it short. */
function shield(piece: Piece): void {
  const { rng } = piece;
  const count = rng.between(1, 2);
  const [stop, height] = [count + rng.between(2, 3), rng.between(2, 3)];
  const exit = piece.run(ARROW_RIGHT, 0, dots(stop + rng.between(2, 3))).at(-1)! + 1;
  piece.tiles.set(exit, EXIT);
  for (const wall of [exit + 1, exit + UP, exit + DOWN, stop - 1 + UP]) piece.put(wall, ROCK);
  piece.queue(0, count - 1);
  piece.mouths.splice(1, stop + 3);
  piece.run(BOULDER, stop + height * UP, dots(height));
  piece.hold(stop + height * UP, 1, 0);
  piece.hold(0, undefined, 100);
}

/** An arrow must clear a bomb before a boulder, baited with a diamond, is dropped into its lane. */
function crossing(piece: Piece): void {
  const { rng } = piece;
  const [stop, height] = [rng.between(3, 4), rng.between(2, 4)];
  const bomb = piece.run(ARROW_RIGHT, 0, `${dots(stop + 1)}!.`).at(-2)!;
  piece.put(stop - 1 + UP, ROCK);
  piece.run(BOULDER, stop + height * UP, dots(height));
  piece.hold(0, undefined, 0);
  piece.hold(stop + height * UP, 1, 100);
  piece.mouths.splice(0, Infinity, bomb);
}

/** A row of diamonds under boulders, which fall just behind the player running along it. */
function stampede(piece: Piece): void {
  const course = dots(piece.rng.pick([1, 1, 2]));
  const row = Array.from({ length: piece.wish.size }, (_, x) => x + DOWN);
  for (const square of row) {
    piece.run(BOULDER, square + UP, course);
    piece.tiles.set(square, DIAMOND);
  }
  piece.triggers.push([...row, row.length + DOWN]);
}

/** A column of diamonds at the tips of arrows, which fly as the player climbs past. */
function gauntlet(piece: Piece): void {
  const { rng } = piece;
  const [away, course, alternates] = [rng.pick([UP, DOWN]), dots(rng.between(1, 2)), rng.chance(40)];
  const column = Array.from({ length: piece.wish.size }, (_, y) => y * away);
  column.forEach((square, index) => {
    if (alternates && index % 2 === 1) piece.run(ARROW_LEFT, square + 1, course);
    else piece.run(ARROW_RIGHT, square - 1, course);
    piece.tiles.set(square, DIAMOND);
  });
  piece.triggers.push([...column, column.length * away]);
}

function single(runner: Tile, piece: Piece): void {
  const { rng, wish } = piece;
  const spare = wish.choked ? 4 : rng.between(1, runner === BOULDER ? 3 : 4);
  piece.holdLane(piece.run(runner, 0, piece.course(wish.size + spare, rng.pick([0, 0, 1]))));
  piece.queue(0, wish.size - 1);
}

const drop = (piece: Piece) => single(BOULDER, piece);
const shot = (piece: Piece) => single(ARROW_RIGHT, piece);

const PIECES = {
  avalanche,
  landslide,
  logRun,
  caveIn,
  volley,
  train,
  crossfire,
  tripwire,
  fuse,
  stair,
  plug,
  shield,
  crossing,
  stampede,
  gauntlet,
  drop,
  shot,
};

export type Kind = keyof typeof PIECES;
