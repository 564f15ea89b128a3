import type { Point } from '../../core/geometry.ts';
import type { Brush, EditableLevel, EditorMode } from '../../stage/editor-mode.ts';
import type { Draft } from './draft.ts';
import { boxBetween, isInside, lineBetween, regionAround } from './shapes.ts';

export type Shape = 'pen' | 'box' | 'fill';

/** One press, drag and release of a brush, which is one undo step. It may stray off the board. */
export class Stroke {
  readonly #draft: Draft;
  readonly #mode: EditorMode;
  readonly #brush: Brush;
  readonly #shape: Shape;
  readonly #before: EditableLevel;
  #start: Point | undefined;
  #last: Point | undefined;

  constructor(draft: Draft, mode: EditorMode, brush: Brush, shape: Shape) {
    this.#draft = draft;
    this.#mode = mode;
    this.#brush = brush;
    this.#shape = shape;
    this.#before = draft.level;
  }

  reach(square: Point): void {
    const size = this.#mode.sizeOf(this.#before);
    const [start, last] = [(this.#start ??= square), this.#last ?? square];
    const paint = (level: EditableLevel, squares: Point[]) => {
      const inside = squares.filter((each) => isInside(each, size));
      const painted = this.#mode.paint(level, inside, this.#brush);
      if (painted === this.#before) this.cancel();
      else this.#draft.edit(painted, { gesture: this });
    };
    this.#last = square;
    if (this.#brush.single) {
      if (isInside(square, size)) paint(this.#before, [square]);
    } else if (this.#shape === 'pen') paint(this.#draft.level, lineBetween(last, square));
    else if (this.#shape === 'box') paint(this.#before, boxBetween(start, square));
    else if (square === start && isInside(square, size)) {
      const kindAt = (each: Point) => this.#mode.describe(this.#before, each);
      paint(this.#before, regionAround(square, size, kindAt));
    }
  }

  cancel(): void {
    this.#draft.cancel(this);
  }
}
