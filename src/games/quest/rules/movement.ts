import { isSamePoint, type Point } from '../../../core/geometry.ts';
import { INPUT } from '../../../core/inputs.ts';
import type { Mutable, Tick } from './tick.ts';
import { canStep, facingOf, plus, type IsOpen } from './grid.ts';
import { isPassable, tileAt } from './queries.ts';
import type { Entity } from './state.ts';
import { pixelsOf, TILE, tileOf, TILES } from './tiles.ts';

const STEP_TICKS = 15;
const SLOWED_STEP_TICKS = 24;
const ACROSS = INPUT.L | INPUT.R;
const ALONG = INPUT.U | INPUT.D;
const MOVES = ACROSS | ALONG;

export function startStride(entity: Mutable<Entity>, tile: Point, ticks: number): void {
  const to = pixelsOf(tile);
  entity.stride = { from: { x: entity.x, y: entity.y }, to, tick: 0, ticks };
  entity.facing = facingOf({ x: to.x - entity.x, y: to.y - entity.y });
}

/** Takes one tick of the entity's stride, if it has one. */
export function glide(entity: Mutable<Entity>): void {
  if (!entity.stride) return;
  const { from, to, ticks } = entity.stride;
  const tick = entity.stride.tick + 1;
  entity.x = from.x + Math.trunc(((to.x - from.x) * tick) / ticks);
  entity.y = from.y + Math.trunc(((to.y - from.y) * tick) / ticks);
  entity.stride = tick < ticks ? { from, to, tick, ticks } : null;
}

/** The tile that an entity is on, or will be on after this stride. */
export const destinationOf = (entity: Entity): Point => tileOf(entity.stride?.to ?? entity);

/** The direction to move in. On each axis, a queued tap takes priority over a held key. */
function wayOf(held: number, tapped: number): Point {
  const sign = (axis: number, forwards: number) => {
    const bits = tapped & axis || held & axis;
    return bits === 0 || bits === axis ? 0 : bits === forwards ? 1 : -1;
  };
  return { x: sign(ACROSS, INPUT.R), y: sign(ALONG, INPUT.D) };
}

export function movePlayer(tick: Tick): void {
  const { state, pressed, events } = tick;
  const { player, input } = state;
  if (pressed & MOVES) player.queued = (player.queued & ~MOVES) | (pressed & MOVES);
  const stepTicks = player.slowed > 0 ? SLOWED_STEP_TICKS : STEP_TICKS;
  let moved = false;
  if (!player.stride) {
    const way = wayOf(input, player.queued);
    player.queued &= ~MOVES;
    const tile = tileOf(player);
    if (input & INPUT.F) moved = moveFreely(tick, way, stepTicks);
    else if (!isSamePoint(pixelsOf(tile), player)) startStride(player, tile, stepTicks >> 1);
    else startStep(tick, way, stepTicks);
    if (pressed & MOVES) knock(tick, plus(tile, way));
  }
  moved ||= player.stride !== null;
  glide(player);
  player.walked = moved ? player.walked + 1 : 0;
  if (player.walked % stepTicks === 1) events.push({ type: 'stepped' });
}

function knock({ state, events }: Tick, { x, y }: Point): void {
  if (tileAt(state, x, y) === TILES.door && !isPassable(state, x, y))
    events.push({ type: 'refused', why: 'shut' });
}

function startStep({ state }: Tick, way: Point, ticks: number): void {
  if (way.x === 0 && way.y === 0) return;
  const { player } = state;
  const isOpen: IsOpen = (x, y) => isPassable(state, x, y);
  const from = tileOf(player);
  // A blocked diagonal slides along the wall, and turns into the first opening.
  const slides = [
    { x: way.x, y: 0 },
    { x: 0, y: way.y },
  ];
  if (player.facing === 'L' || player.facing === 'R') slides.reverse();
  const step = [way, ...slides].find((choice) => (choice.x || choice.y) && canStep(isOpen, from, choice));
  if (step) startStride(player, plus(from, step), ticks);
  else player.facing = facingOf(way);
}

/** Moves pixel by pixel at the pace of stepping. Returns whether the player wants to go anywhere and can. */
function moveFreely({ state }: Tick, way: Point, stepTicks: number): boolean {
  if (way.x === 0 && way.y === 0) return false;
  const { player } = state;
  const shift = (dx: number, dy: number): boolean => {
    const x = (player.x + dx) / TILE;
    const y = (player.y + dy) / TILE;
    const fits = [Math.floor(x), Math.ceil(x)].every(
      (column) => isPassable(state, column, Math.floor(y)) && isPassable(state, column, Math.ceil(y)),
    );
    if (!fits || (dx === 0 && dy === 0)) return false;
    player.x += dx;
    player.y += dy;
    return true;
  };
  // Without this, a door or a gap of one tile could be entered only when lined up to the pixel.
  const lineUp = (): boolean => {
    const tile = tileOf(player);
    if ((way.x !== 0 && way.y !== 0) || !isPassable(state, tile.x + way.x, tile.y + way.y)) return false;
    const place = pixelsOf(tile);
    return way.x === 0 ? shift(Math.sign(place.x - player.x), 0) : shift(0, Math.sign(place.y - player.y));
  };
  player.facing = facingOf(way);
  const pixelsAfter = (ticks: number) => Math.ceil((ticks * TILE) / stepTicks);
  for (let pixel = pixelsAfter(player.walked); pixel < pixelsAfter(player.walked + 1); pixel++) {
    const across = shift(way.x, 0);
    if (!shift(0, way.y) && !across && !lineUp()) return false;
  }
  return true;
}
