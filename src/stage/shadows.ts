import type { Point } from '../core/geometry.ts';
import type { Light, LitGround } from './light.ts';
import { TILE } from './scene.ts';

export const RAYS = 256;

/**
 * The heading of a ray. Rays are spread evenly round a square that stands on its corner, clockwise from the right,
 * so that a shader finds the ray for a pixel without trigonometry.
 */
export function headingOfRay(ray: number): Point {
  const turn = (4 * (ray + 0.5)) / RAYS;
  const x = Math.abs(turn - 2) - 1;
  const y = (turn < 2 ? 1 : -1) * (1 - Math.abs(x));
  const length = Math.hypot(x, y);
  return { x: x / length, y: y / length };
}

const HEADINGS = Array.from({ length: RAYS }, (_, ray) => headingOfRay(ray));

/** How far each ray of a light goes before it meets a wall, up to the light's radius. Its own square never stops it. */
export function reachOfRays(
  light: Light,
  { origin, isWall }: Pick<LitGround, 'origin' | 'isWall'>,
): number[] {
  const [x, y] = [(light.x - origin.x) / TILE, (light.y - origin.y) / TILE];
  return HEADINGS.map((heading) => {
    let [column, row] = [Math.floor(x), Math.floor(y)];
    for (;;) {
      const toSide = (column + Number(heading.x > 0) - x) / heading.x;
      const toEnd = (row + Number(heading.y > 0) - y) / heading.y;
      const reach = Math.min(toSide, toEnd) * TILE;
      if (reach >= light.radius) return light.radius;
      if (toSide < toEnd) column += Math.sign(heading.x);
      else row += Math.sign(heading.y);
      if (isWall(column, row)) return reach;
    }
  });
}
