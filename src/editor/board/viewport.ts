import { clamp, type Point, type Size } from '../../core/geometry.ts';
import { TILE } from '../../stage/scene.ts';

/** In CSS pixels to an art pixel. */
const GREATEST_ZOOM = 4;
/** Further out than this, squares are too small to aim at and too many to draw quickly. */
const FAR_ZOOM = 0.6;
const WORKING_ZOOM = 1.25;
/** The rock that shows round the board, in art pixels. */
const MARGIN = TILE / 2;

/** Which part of the board the frame shows. The board is measured in art pixels, the frame in CSS pixels. */
export class Viewport {
  frame: Size = { width: 1, height: 1 };
  board: Size = { width: TILE, height: TILE };
  /** Undefined while the whole board is shown. */
  #zoom: number | undefined;
  #middle: Point = { x: 0, y: 0 };

  get zoom(): number {
    return Math.max(this.#zoom ?? 0, this.#fitting);
  }

  get showsAll(): boolean {
    return this.zoom === this.#fitting;
  }

  get isFar(): boolean {
    return this.zoom < FAR_ZOOM;
  }

  get isClosest(): boolean {
    return this.zoom >= GREATEST_ZOOM;
  }

  /** In art pixels. */
  get size(): Size {
    return { width: this.frame.width / this.zoom, height: this.frame.height / this.zoom };
  }

  get middle(): Point {
    const hold = (middle: number, view: number, board: number) => {
      const reach = Math.max(0, (board - view) / 2 + MARGIN);
      return clamp(middle, board / 2 - reach, board / 2 + reach);
    };
    const { width, height } = this.size;
    return {
      x: hold(this.#middle.x, width, this.board.width),
      y: hold(this.#middle.y, height, this.board.height),
    };
  }

  fit(): void {
    this.#zoom = undefined;
  }

  /** Shows the whole board or, if its squares would be too small, its top left corner. */
  reset(): void {
    this.fit();
    if (this.isFar) this.#zoom = WORKING_ZOOM;
    this.#middle = { x: 0, y: 0 };
  }

  /** `anchor`, a point of the board, stays where it is in the frame. */
  zoomBy(factor: number, anchor = this.middle): void {
    const { zoom, middle } = this;
    const wanted = Math.min(zoom * factor, GREATEST_ZOOM);
    this.#zoom = wanted > this.#fitting * 1.001 ? wanted : undefined;
    const shrink = zoom / this.zoom;
    this.#middle = {
      x: anchor.x + (middle.x - anchor.x) * shrink,
      y: anchor.y + (middle.y - anchor.y) * shrink,
    };
  }

  /** Drags the board by art pixels. */
  drag(right: number, down: number): void {
    const { x, y } = this.middle;
    this.#middle = { x: x - right, y: y - down };
  }

  /** Moves just enough to show a square and its neighbours. */
  reveal(square: Point): void {
    const near = (middle: number, at: number, view: number) => {
      const slack = Math.max(0, view / 2 - TILE * 1.5);
      return clamp(middle, (at + 0.5) * TILE - slack, (at + 0.5) * TILE + slack);
    };
    const { middle, size } = this;
    this.#middle = { x: near(middle.x, square.x, size.width), y: near(middle.y, square.y, size.height) };
  }

  get #fitting(): number {
    const { frame, board } = this;
    const [across, down] = [board.width + 2 * MARGIN, board.height + 2 * MARGIN];
    return Math.min(frame.width / across, frame.height / down, GREATEST_ZOOM);
  }
}
