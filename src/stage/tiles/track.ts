import { isSamePoint, type Point } from '../../core/geometry.ts';
import { TILE, type Painter } from '../scene.ts';
import { cornerBetween } from './squares.ts';

/** No track is drawn for a piece that came in a straight line from this close, since the cause is obvious. */
const OBVIOUS_STEPS = 2;

/** One step of a boulder or an arrow. */
export interface Stride {
  readonly from: Point;
  readonly to: Point;
}

export function drawDots(painter: Painter, steps: readonly Stride[], colour: string): void {
  for (const { from, to } of steps) {
    for (const progress of [0, 0.5]) {
      const { x, y } = cornerBetween(from, to, progress);
      painter.fill({ x: x + TILE / 2 - 1, y: y + TILE / 2 - 1, width: 3, height: 3 }, colour);
    }
  }
}

/** The path of the last boulder or arrow to move. If it kills the player, the path is drawn to show why. */
export class Track {
  #steps: Stride[] = [];
  #fatal = false;

  extend(step: Stride): void {
    if (!this.#endsAt(step.from)) this.clear();
    this.#steps.push(step);
  }

  blame(victim: Point): void {
    const turned = this.#steps.some(({ from }) => from.x !== victim.x && from.y !== victim.y);
    this.#fatal = this.#endsAt(victim) && (turned || this.#steps.length > OBVIOUS_STEPS);
  }

  clear(): void {
    this.#steps = [];
    this.#fatal = false;
  }

  draw(painter: Painter): void {
    if (this.#fatal) drawDots(painter, this.#steps, '#ff7a52');
  }

  #endsAt(square: Point): boolean {
    const last = this.#steps.at(-1);
    return last !== undefined && isSamePoint(last.to, square);
  }
}
