import { OFFSETS, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import { isNear } from '../effects/effects.ts';
import { TILE, type Painter } from '../scene.ts';
import { centreOf } from './squares.ts';

/** Where the path doubles back, each direction is offset this many pixels to its right, so that both show. */
const LANE = 4;
const WAVE_LENGTH = 4;
/** The line is an outline, a core, and a brighter core for the first steps, which shows where to begin. */
const LINE_COATS = [
  { colour: '#120c1c', radius: 2, steps: Infinity },
  { colour: '#3f9e4d', radius: 1, steps: Infinity },
  { colour: '#fff8c9', radius: 1, steps: 3 },
];

/** The middle of a step. */
interface Mark extends Point {
  readonly heading: Point;
  readonly index: number;
}

/** A hint's path: a line with a chevron between each square and the next, and a frame round the last. */
export class Trail {
  readonly #marks: Mark[];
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
    this.#marks = steps.map(({ from, to, heading }, index) => {
      const lane = taken.has(key(to, from)) ? LANE : 0;
      const { x, y } = centreOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      return { x: x - heading.y * lane, y: y + heading.x * lane, heading, index };
    });
  }

  /** The line goes under the pieces, and the signs over them. */
  drawLine(painter: Painter): void {
    for (const { colour, radius, steps } of LINE_COATS) {
      for (const { x, y, heading, index } of this.#marksInView(painter)) {
        if (index >= steps) break;
        const across = radius + (Math.abs(heading.x) * TILE) / 2;
        const down = radius + (Math.abs(heading.y) * TILE) / 2;
        painter.fill({ x: x - across, y: y - down, width: across * 2, height: down * 2 }, colour);
      }
    }
  }

  drawSigns(painter: Painter, beat: number): void {
    for (const { x, y, heading, index } of this.#marksInView(painter)) {
      // A highlight travels along the path. Without idle animation it stays on the first step.
      const lit = beat ? (index - beat) % WAVE_LENGTH === 0 : index === 0;
      const frame = Math.abs(heading.y) + (lit ? 2 : 0);
      painter.sprite('trail', x - 5, y - 5, { frame, flipX: heading.x < 0, flipY: heading.y < 0 });
    }
    if (!isNear(painter, this.#end, TILE)) return;
    painter.sprite('trail-end', this.#end.x - 12, this.#end.y - 12, { frame: beat >> 1 });
  }

  #marksInView(painter: Painter): Mark[] {
    return this.#marks.filter((mark) => isNear(painter, mark, TILE));
  }
}
