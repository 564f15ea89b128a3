import { clamp, type Point } from '../../core/geometry.ts';
import { isNear } from '../effects/effects.ts';
import type { Painter } from '../scene.ts';
import { centreOf } from './squares.ts';

/** From the edge of the view to the middle of the badge, and from there to the middle of its chevron. */
const INSET = 17;
const REACH = 10;

/** While none of the `squares` is in view, a badge at the edge points to the one nearest the player. */
export function drawSignpost(
  painter: Painter,
  badge: string,
  squares: readonly Point[],
  player: Point,
  beat: number,
): void {
  const centres = squares.map(centreOf);
  if (centres.length === 0 || centres.some((centre) => isNear(painter, centre, 0))) return;
  const distance = ({ x, y }: Point) => Math.hypot(x - player.x, y - player.y);
  const goal = centres.reduce((best, centre) => (distance(centre) < distance(best) ? centre : best));
  const { visible } = painter;
  const x = clamp(goal.x, visible.x + INSET, visible.x + visible.width - INSET);
  const y = clamp(goal.y, visible.y + INSET, visible.y + visible.height - INSET);
  const upright = Math.abs(goal.y - y) > Math.abs(goal.x - x);
  const reach = REACH + (beat & 2) / 2;
  const [right, down] = upright ? [0, Math.sign(goal.y - y) * reach] : [Math.sign(goal.x - x) * reach, 0];
  painter.sprite('trail', x + right - 5, y + down - 5, {
    frame: upright ? 3 : 2,
    flipX: right < 0,
    flipY: down < 0,
  });
  painter.sprite(badge, x - 7, y - 7);
}
