import { clamp, type Point, type Rect, type Size } from '../core/geometry.ts';
import { TILE } from './scene.ts';

/** The focus may stray this far from the middle before the camera moves, so that small steps keep it still. */
const SLACK = TILE;
/** The camera goes this far past the scene's edge, to show that it is the edge. */
const OVERSHOOT = TILE / 2;
const HALF_LIFE_MS = 45;

/** Centres a scene that fits the view, and follows the focus of one that does not. */
export class Camera {
  #middle: Point | undefined;
  moving = false;

  /** Makes the next `follow` jump to its target instead of easing. */
  cut(): void {
    this.#middle = undefined;
  }

  follow(focus: Point, scene: Size, view: Size, elapsedMs: number): Rect {
    const from = this.#middle;
    const goal = {
      x: aim(from?.x ?? focus.x, focus.x, scene.width, view.width),
      y: aim(from?.y ?? focus.y, focus.y, scene.height, view.height),
    };
    const left = 0.5 ** (elapsedMs / HALF_LIFE_MS);
    const lag = from ? { x: (from.x - goal.x) * left, y: (from.y - goal.y) * left } : { x: 0, y: 0 };
    this.moving = Math.hypot(lag.x, lag.y) > 0.5;
    const { x, y } = (this.#middle = this.moving ? { x: goal.x + lag.x, y: goal.y + lag.y } : goal);
    return { x: Math.round(x - view.width / 2), y: Math.round(y - view.height / 2), ...view };
  }
}

function aim(middle: number, focus: number, sceneLength: number, viewLength: number): number {
  if (viewLength >= sceneLength) return sceneLength / 2;
  const margin = viewLength / 2 - OVERSHOOT;
  return clamp(clamp(middle, focus - SLACK, focus + SLACK), margin, sceneLength - margin);
}
