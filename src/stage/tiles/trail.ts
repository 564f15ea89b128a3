import { OFFSETS, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import { isNear } from '../effects/effects.ts';
import { TILE, type Painter } from '../scene.ts';
import { centreOf } from './squares.ts';

/** How far to its own right a step keeps, where the way comes back over the same ground. */
const LANE = 4;
const WAVE_LENGTH = 4;

/** A hinted way: a chevron between each square and the next, and a frame round the last. */
export class Trail {
  readonly #marks: (Point & { heading: Point })[];
  readonly #end: Point;

  constructor(start: Point, directions: readonly Direction[]) {
    const key = (from: Point, to: Point) => [from.x, from.y, to.x, to.y].join();
    let square = start;
    const steps = directions.map((direction) => {
      const from = square;
      square = neighbour(from, direction);
      return { from, to: square, heading: OFFSETS[direction] };
    });
    const taken = new Set(steps.map(({ from, to }) => key(from, to)));
    this.#end = centreOf(square);
    this.#marks = steps.map(({ from, to, heading }) => {
      const lane = taken.has(key(to, from)) ? LANE : 0;
      const { x, y } = centreOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      return { x: x - heading.y * lane, y: y + heading.x * lane, heading };
    });
  }

  draw(painter: Painter, beat: number): void {
    this.#marks.forEach((mark, index) => {
      const { x, y, heading } = mark;
      // A wave of light runs along the way, and rests on the first step.
      const lit = beat ? (index - beat) % WAVE_LENGTH === 0 : index === 0;
      const style = {
        frame: Math.abs(heading.y) + (lit ? 2 : 0),
        flipX: heading.x < 0,
        flipY: heading.y < 0,
      };
      if (isNear(painter, mark, TILE)) painter.sprite('trail', x - 5, y - 5, style);
    });
    painter.sprite('trail-end', this.#end.x - 10, this.#end.y - 10, { frame: beat >> 1 });
  }
}
