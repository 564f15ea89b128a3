import type { Size } from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import { cellAt, copyBoard, createBoard, type Board, type DigState } from '../rules/board.ts';
import {
  ARROW_LEFT,
  ARROW_RIGHT,
  BOMB,
  DIAMOND,
  EMPTY,
  EXIT,
  has,
  isRunner,
  LOG_FALLING,
  LOG_RISING,
  PLAYER,
  ROCK,
  SOIL,
  WALL,
  type Tile,
} from '../rules/tiles.ts';
import { columnOf, rowOf, type Kind, type Piece } from './pieces.ts';

const MIRRORED: Partial<Record<Tile, Tile>> = {
  [ARROW_LEFT]: ARROW_RIGHT,
  [ARROW_RIGHT]: ARROW_LEFT,
  [LOG_RISING]: LOG_FALLING,
  [LOG_FALLING]: LOG_RISING,
};

const mirrored = (tile: Tile) => MIRRORED[tile] ?? tile;
const isWall = (tile: Tile) => has(tile, WALL);

/** For each shape, from top to bottom: how much rock is at each end of a row, in eighths of the width. */
const SHAPES = {
  gem: [2, 1, 0, 0, 0, 1, 2, 3],
  pyramid: [3, 2, 2, 1, 1, 0, 0, 0],
  round: [2, 1, 0, 0, 0, 0, 1, 2],
  hourglass: [0, 0, 1, 2, 2, 1, 0, 0],
};

export type Shape = keyof typeof SHAPES;

export interface Style {
  /** Whether the left and right halves mirror each other. */
  readonly symmetric?: boolean;
  /** A maze with a shape is filled with soil up to its outline. */
  readonly shape?: Shape;
}

function outlineOf({ width, height }: Size, shape: Shape | undefined): string[] {
  return Array.from({ length: height }, (_, y) => {
    const insets = shape ? SHAPES[shape] : [0];
    // Interpolate linearly between two entries of the table.
    const [at, span] = [y * (insets.length - 1), height - 1];
    const [row, part] = [Math.floor(at / span), at % span];
    const eighths = insets[row]! * (span - part) + (insets[row + 1] ?? 0) * part;
    const rock = '#'.repeat(Math.floor((eighths * width + 4 * span) / (8 * span)));
    return rock + ':'.repeat(width - 2 * rock.length) + rock;
  });
}

/** A waypoint of the route: the steps that set a piece off (a trigger), or a square to dig or collect. */
export interface Stop {
  readonly cells: readonly number[];
  /** Set only on triggers: the cost added if visiting this one early does no harm, so that it is not a trap. */
  readonly stake?: number;
  /** Whether it belongs to the maze's main piece. */
  readonly main?: boolean;
}

/** Where a piece goes: the board cell of each of its squares, and whether it is mirrored left to right. */
export interface Placement {
  readonly cellOf: (square: number) => number;
  readonly flipped: boolean;
  /** How many squares it shares with other pieces' runners and lanes. */
  readonly overlaps: number;
}

/**
 * A maze in the making: its set pieces, and the order in which the player is to visit them. Squares that
 * no piece needs are `free`. They hold soil, and become rock unless the route digs through them.
 */
export class Layout {
  private constructor(
    readonly board: Board,
    readonly free: Uint8Array,
    /** For each cell, a bitmask of the pieces that use it. */
    readonly owners: Uint32Array,
    readonly stops: Stop[],
    readonly style: Style,
    /** The kind of each piece. */
    readonly kinds: Kind[] = [],
  ) {}

  static blank(size: Size, style: Style): Layout {
    const board = createBoard(outlineOf(size, style.shape));
    const free = board.cells.map((tile) => Number(tile === SOIL));
    return new Layout(board, free, new Uint32Array(free.length), [], style);
  }

  copy(): Layout {
    return new Layout(
      copyBoard(this.board),
      this.free.slice(),
      this.owners.slice(),
      [...this.stops],
      this.style,
      [...this.kinds],
    );
  }

  /** A copy whose halves can be changed separately. Passages already dug in `dug` stop being free squares. */
  unmirrored(dug: DigState): Layout {
    const free = this.free.map((isFree, cell) => Number(isFree && dug.cells[cell] === ROCK));
    const style = { ...this.style, symmetric: false };
    return new Layout(copyBoard(this.board), free, this.owners, this.plan.slice(0, -1), style, this.kinds);
  }

  get symmetric(): boolean {
    return this.style.symmetric ?? false;
  }

  get exit(): number {
    return this.board.cells.indexOf(EXIT);
  }

  /** Every stop in order, then their mirror images if symmetric, then the exit. */
  get plan(): Stop[] {
    const twins = this.symmetric
      ? this.stops.map((stop) => ({ ...stop, cells: stop.cells.map((cell) => this.twinOf(cell)) }))
      : [];
    return [...this.stops, ...twins, { cells: [this.exit] }];
  }

  twinOf(cell: number): number {
    const { stride } = this.board;
    return this.symmetric ? cell + stride - 1 - 2 * (cell % stride) : cell;
  }

  neighboursOf(cell: number): number[] {
    const { stride } = this.board;
    return [cell - stride, cell + stride, cell - 1, cell + 1];
  }

  stepsBetween(a: number, b: number): number {
    const { stride } = this.board;
    return Math.abs((a % stride) - (b % stride)) + Math.abs(Math.floor(a / stride) - Math.floor(b / stride));
  }

  put(cell: number, tile: Tile): void {
    const twin = this.twinOf(cell);
    this.board.cells[twin] = mirrored(tile);
    this.board.cells[cell] = tile;
    this.free[cell] = this.free[twin] = 0;
  }

  /** Moves the player or the exit to a free cell `least` to `most` steps from `near`. False if there is none. */
  relocate(rng: Rng, tile: Tile, near: number, least: number, most: number): boolean {
    const { board, free } = this;
    const cells: number[] = [];
    free.forEach((isFree, cell) => {
      if (!isFree || this.twinOf(cell) !== cell) return;
      const steps = this.stepsBetween(cell, near);
      if (steps >= least && steps <= most) cells.push(cell);
    });
    if (cells.length === 0) return false;
    const old = board.cells.indexOf(tile);
    if (old >= 0) [board.cells[old], free[old]] = [SOIL, 1];
    const cell = rng.pick(cells);
    this.put(cell, tile);
    if (tile === PLAYER) board.player = cell;
    return true;
  }

  /** Every place where a piece fits. Its lanes may cross other pieces, and its tiles may sit in their lanes. */
  placesFor(piece: Piece, flipped: boolean): Placement[] {
    const { board, free } = this;
    const { cells, stride, width, height } = board;
    const xOf = (square: number) => columnOf(square) * (flipped ? -1 : 1);
    const offsetOf = (square: number) => xOf(square) + rowOf(square) * stride;
    const inside = [
      ...piece.triggers.flat(),
      ...[...piece.tiles].flatMap(([square, tile]) => (tile === ROCK ? [] : square)),
    ];
    const [xs, ys] = [inside.map(xOf), inside.map(rowOf)];
    const offsets = Array.from(piece.tiles.keys(), offsetOf);
    const tiles = Array.from(piece.tiles.values(), (tile) => (flipped ? mirrored(tile) : tile));
    const [left, right] = [-Math.min(...xs), (this.symmetric ? (width + 1) / 2 : width) - Math.max(...xs)];
    const [top, bottom] = [-Math.min(...ys), height - Math.max(...ys)];
    const places: Placement[] = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const origin = cellAt(board, x, y);
        let overlaps = 0;
        const fits = tiles.every((tile, index) => {
          const cell = origin + offsets[index]!;
          const there = cells[cell]!;
          if (this.symmetric && tile !== mirrored(tile) && this.twinOf(cell) === cell) return false;
          if (free[cell] || (isWall(tile) && tile === there)) return true;
          overlaps++;
          if (tile === EMPTY) return there === EMPTY || there === BOMB || there === SOIL || isRunner(there);
          return there === EMPTY && !isWall(tile) && tile !== EXIT;
        });
        if (fits) places.push({ cellOf: (square) => origin + offsetOf(square), flipped, overlaps });
      }
    }
    return places;
  }

  place(piece: Piece, { cellOf, flipped }: Placement): void {
    const owner = 1 << this.kinds.push(piece.kind);
    for (const [square, tile] of piece.tiles) {
      const cell = cellOf(square);
      if (tile !== ROCK) this.owners[cell]! |= owner;
      if (tile !== EMPTY || this.free[cell]) this.put(cell, flipped ? mirrored(tile) : tile);
    }
  }

  /**
   * Puts a diamond or the exit in a walled nook beside one of the `mouths`, and returns its cell. With `mined`,
   * empty mouths beside it get a bomb, so that a runner has to open the way.
   */
  addNook(rng: Rng, tile: Tile, mouths: readonly number[], mined: boolean): number | undefined {
    const { board, free } = this;
    const { cells } = board;
    const isSafe = (cell: number) =>
      free[cell] ||
      isWall(cells[cell]!) ||
      (mouths.includes(cell) && cells[cell] !== SOIL && cells[cell] !== DIAMOND);
    for (let tries = 0; tries < 10 && mouths.length > 0; tries++) {
      // Favour later mouths: more of the chain reaction has to run to open them.
      const mouth = mouths[Math.max(rng.below(mouths.length), rng.below(mouths.length))]!;
      if (mined && tries < 5 && isRunner(cells[mouth]!)) continue;
      const nook = rng.pick(this.neighboursOf(mouth));
      const around = free[nook] ? this.neighboursOf(nook) : [];
      if (around.length === 0 || !around.every(isSafe) || (tile === EXIT && this.twinOf(nook) !== nook))
        continue;
      for (const cell of around) {
        if (free[cell]) this.put(cell, ROCK);
        else if (mined && cells[cell] === EMPTY) this.put(cell, BOMB);
      }
      this.put(nook, tile);
      this.owners[nook] = this.owners[mouth]!;
      return nook;
    }
    return undefined;
  }
}
