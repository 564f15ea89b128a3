import type { Point, Size } from '../../core/geometry.ts';
import { isNear } from '../effects/effects.ts';
import { TILE, type Painter } from '../scene.ts';
import { gloomOf, type Gloom } from './gloom.ts';
import { JOLT_MS, type Piece } from './pieces.ts';
import { cornerBetween, eachCell } from './squares.ts';
import { drawSoil, drawTerrain, type Ground, type Wash } from './terrain.ts';

/** How a square looks: plain ground, or a piece on open ground. */
export type Look = Ground | Piece;

interface Slide {
  readonly piece: Piece;
  readonly from: Point;
  readonly to: Point;
  /** What was on `to`, which shows until the piece is there. */
  readonly covered: Look;
  readonly startMs: number;
  readonly ms: number;
}

/** The picture of a board, which lags behind the rules while a turn is played out. All around it is rock. */
export class TileBoard {
  readonly size: Size;
  readonly #columns: number;
  readonly #looks: Look[];
  /** When pieces were jolted, by their index. */
  readonly #jolts = new Map<number, number>();
  #lastJoltMs = -Infinity;
  #slide?: Slide;
  #gloom?: Gloom;

  constructor({ width, height }: Size, lookAt: (x: number, y: number) => Look) {
    this.size = { width: width * TILE, height: height * TILE };
    this.#columns = width;
    this.#looks = Array.from({ length: width * height }, (_, i) => lookAt(i % width, Math.floor(i / width)));
  }

  at(x: number, y: number): Look {
    return (x >= 0 && y >= 0 && x < this.#columns && this.#looks[y * this.#columns + x]) || 'rock';
  }

  put({ x, y }: Point, look: Look): void {
    if (look === 'rock' || this.at(x, y) === 'rock') this.#gloom = undefined;
    this.#looks[y * this.#columns + x] = look;
  }

  squaresOf(look: Look): Point[] {
    const squares: Point[] = [];
    eachCell({ x: 0, y: 0, ...this.size }, (x, y) => {
      if (this.at(x, y) === look) squares.push({ x, y });
    });
    return squares;
  }

  /** Moves a piece by a square. One piece slides at a time. */
  slide(piece: Piece, from: Point, to: Point, startMs: number, ms: number): void {
    this.#slide = { piece, from, to, covered: this.at(to.x, to.y), startMs, ms };
    this.put(from, 'open');
    this.put(to, piece);
  }

  endSlide(): void {
    this.#slide = undefined;
  }

  jolt({ x, y }: Point, startMs: number): void {
    this.#jolts.set(y * this.#columns + x, startMs);
    this.#lastJoltMs = startMs;
  }

  calm(): void {
    this.#jolts.clear();
    this.#lastJoltMs = -Infinity;
  }

  isJolting(nowMs: number): boolean {
    return nowMs < this.#lastJoltMs + JOLT_MS;
  }

  drawGround(painter: Painter, wash?: Wash): void {
    const groundAt = (x: number, y: number) => {
      const look = this.at(x, y);
      return typeof look === 'string' ? look : 'open';
    };
    this.#gloom ??= gloomOf((x, y) => this.at(x, y) === 'rock');
    drawTerrain(painter, groundAt, this.#gloom, wash);
  }

  drawSoil(painter: Painter): void {
    drawSoil(painter, (x, y) => this.at(x, y) === 'soil');
  }

  drawPieces(painter: Painter, nowMs: number, beat: number): void {
    const slide = this.#slide && nowMs < this.#slide.startMs + this.#slide.ms ? this.#slide : undefined;
    eachCell(painter.visible, (x, y) => {
      const look = slide?.to.x === x && slide.to.y === y ? slide.covered : this.at(x, y);
      if (typeof look === 'string') return;
      const joltMs = nowMs - (this.#jolts.get(y * this.#columns + x) ?? -Infinity);
      look(painter, x * TILE, y * TILE, { beat, joltMs });
    });
    if (!slide) return;
    const corner = cornerBetween(slide.from, slide.to, (nowMs - slide.startMs) / slide.ms);
    const moment = { beat, joltMs: Infinity };
    if (isNear(painter, corner, TILE)) slide.piece(painter, corner.x, corner.y, moment);
  }
}
