import type { Point } from '../../../core/geometry.ts';
import type { Painter } from '../../../stage/scene.ts';
import { VIEW } from '../rules/tiles.ts';
import { COLOURS } from './colours.ts';

export const VIEW_MIDDLE: Point = { x: VIEW.width / 2, y: VIEW.height / 2 };

/** A painter for the world, of which the view shows the part whose top left corner is at `camera`. */
export function through(painter: Painter, camera: Point): Painter {
  return {
    visible: { x: camera.x, y: camera.y, ...VIEW },
    sprite: (name, x, y, style) => painter.sprite(name, x - camera.x, y - camera.y, style),
    fill: (area, colour, opacity) =>
      painter.fill({ ...area, x: area.x - camera.x, y: area.y - camera.y }, colour, opacity),
  };
}

/** Covers all that the screen shows outside the view, which thus stays 16:9 in a frame of any shape. */
export function drawBars(painter: Painter): void {
  const { x, y, width, height } = painter.visible;
  const bars = [
    { x, y, width, height: -y },
    { x, y: VIEW.height, width, height: y + height - VIEW.height },
    { x, y, width: -x, height },
    { x: VIEW.width, y, width: x + width - VIEW.width, height },
  ];
  for (const bar of bars) if (bar.width > 0 && bar.height > 0) painter.fill(bar, COLOURS.ink);
}
