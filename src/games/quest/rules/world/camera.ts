import { clamp, type Point } from '../../../../core/geometry.ts';
import type { Tick } from '../tick.ts';
import type { World } from '../state.ts';
import { TILE, VIEW } from '../tiles.ts';

const HALF_VIEW = VIEW.width / 2;
const MOST_SCROLL_PIXELS = 6;

/** Centres the camera on the player, except that on the new map its `x` is `scrolled`. */
export function cameraOn(world: World, player: Point, scrolled: number): Point {
  const follow = (at: number, view: number, tiles: number) =>
    clamp(at + (TILE - view) / 2, 0, tiles * TILE - view);
  return {
    x: world.map === 'new' ? scrolled : follow(player.x, VIEW.width, world.width),
    y: follow(player.y, VIEW.height, world.height),
  };
}

export function moveCamera({ state, events }: Tick): void {
  const { world, player, camera } = state;
  if (state.room) return;
  if (world.map === 'new') {
    const across = player.x - state.scrollTo;
    const way = across > VIEW.width - 2 * TILE ? 'R' : across < TILE && state.scrollTo > 0 ? 'L' : null;
    if (way) {
      state.scrollTo += way === 'R' ? HALF_VIEW : -HALF_VIEW;
      events.push({ type: 'scrolled', way });
    }
  }
  const toGo = state.scrollTo - camera.x;
  const eased = Math.min(MOST_SCROLL_PIXELS, Math.ceil(Math.abs(toGo) / 6));
  state.camera = cameraOn(world, player, camera.x + Math.sign(toGo) * eased);
}
