import type { Point } from '../../../core/geometry.ts';
import type { Painter } from '../../../stage/scene.ts';
import { shifted } from '../../../stage/shifted.ts';
import { inkBeyond } from '../../../stage/signs.ts';
import { VIEW } from '../rules/tiles.ts';

export const VIEW_MIDDLE: Point = { x: VIEW.width / 2, y: VIEW.height / 2 };

/** A painter for the world, of which the view shows the part whose top left corner is at `camera`. */
export function through(painter: Painter, camera: Point): Painter {
  return { ...shifted(painter, -camera.x, -camera.y), visible: { x: camera.x, y: camera.y, ...VIEW } };
}

/** Covers all that the screen shows outside the view, which thus stays 16:9 in a frame of any shape. */
export function drawBars(painter: Painter): void {
  inkBeyond(painter, { x: 0, y: 0, ...VIEW });
}
