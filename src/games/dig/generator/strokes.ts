import type { Rng } from '../../../core/rng.ts';
import {
  ARROW_LEFT,
  ARROW_RIGHT,
  BOMB,
  BOULDER,
  DIAMOND,
  EMPTY,
  isOpen,
  LOG_FALLING,
  LOG_RISING,
  ROCK,
  SOIL,
  type Tile,
} from '../rules/tiles.ts';
import { deflectionOf, headingOf } from '../rules/turn.ts';
import { offsetAt } from '../solver/flood.ts';
import type { Idea } from './recipes.ts';
import type { Site } from './site.ts';
import { countAround, isGround } from './terrain.ts';

/** Tiles to paint, by cell. A stroke is only a guess: the solver says whether it made a puzzle. */
export type Stroke = Map<number, Tile>;

export interface Canvas {
  readonly rng: Rng;
  readonly site: Site;
  readonly idea: Idea;
  readonly cells: Uint8Array;
  /** The cells that the solution so far passes through. */
  readonly busy: readonly number[];
}

export type Brush = (canvas: Canvas) => Stroke | undefined;

/** A runner's whole run, as distances from where it starts. */
interface Lane {
  readonly runner: Tile;
  readonly path: readonly number[];
  readonly obstacles: Stroke;
}

function drawLane({ rng, site, idea }: Canvas): Lane {
  const { stride } = site.blank;
  const kind = rng.pick(idea.runners);
  const runner = kind === BOULDER ? kind : rng.pick([ARROW_LEFT, ARROW_RIGHT]);
  const heading = headingOf(runner, stride);
  const hops = runner !== BOULDER && idea.runners.includes(BOULDER);
  const path = [0];
  const obstacles: Stroke = new Map();
  let bends = idea.log === false ? 0 : rng.pick(idea.log ? [1, 1, 1, 2] : [0, 0, 1]);
  for (let straight = rng.between(bends ? 0 : 1, runner === BOULDER ? 3 : 4); ; straight = rng.below(3)) {
    while (straight-- > 0) path.push(path.at(-1)! + heading);
    if (bends-- === 0) return { runner, path, obstacles };
    const obstacle = hops && rng.chance(25) ? BOULDER : rng.pick([LOG_RISING, LOG_FALLING]);
    const beside = path.at(-1)! + deflectionOf(runner, obstacle, stride);
    obstacles.set(path.at(-1)! + heading, obstacle);
    path.push(beside, beside + heading);
  }
}

/** Paints a lane whose step number `step` falls on `anchor`, with something that holds its runner back. */
function paintLane(canvas: Canvas, { runner, path, obstacles }: Lane, step: number, anchor: number): Stroke {
  const { rng, site, cells } = canvas;
  const start = anchor - path[step]!;
  const stroke: Stroke = new Map(path.map((offset) => [start + offset, EMPTY]));
  for (const [offset, tile] of obstacles) stroke.set(start + offset, tile);
  stroke.set(start, runner);
  const holder = start + path[1]!;
  if (rng.chance(runner === BOULDER ? 92 : 65)) stroke.set(holder, rng.chance(45) ? DIAMOND : SOIL);
  const approach = holder + offsetAt(site.blank.stride, rng.below(4));
  if (site.isFloor[approach] && cells[approach] === ROCK && !stroke.has(approach)) stroke.set(approach, SOIL);
  return stroke;
}

/** Shuts a cell with a runner that can leave, or with a bomb that a runner can clear. */
function lock(canvas: Canvas, mouth: number): Stroke {
  const lane = drawLane(canvas);
  const { bomb } = canvas.idea;
  const mined = bomb !== false && lane.path.length > 3 && canvas.rng.chance(bomb ? 100 : 60);
  if (!mined) return paintLane(canvas, lane, 0, mouth);
  return paintLane(canvas, lane, canvas.rng.between(2, lane.path.length - 2), mouth).set(mouth, BOMB);
}

/** A diamond in a niche of rock, with its mouth locked. */
export function vault(canvas: Canvas): Stroke | undefined {
  const { rng, site, cells } = canvas;
  const { stride } = site.blank;
  const niche = rng.pick(site.floor);
  if (countAround(cells, stride, niche, ROCK) < rng.between(1, 2)) return undefined;
  const mouth = niche + offsetAt(stride, rng.below(4));
  const stroke = lock(canvas, mouth);
  if (stroke.has(niche)) return undefined;
  const [inward, across] = [niche - mouth, stride + 1 - Math.abs(niche - mouth)];
  const back = niche + inward;
  for (const wall of [niche + across, niche - across, back, back + across, back - across]) {
    if (site.isFloor[wall] && isGround(cells[wall]!) && !stroke.has(wall)) stroke.set(wall, ROCK);
  }
  return stroke.set(niche, DIAMOND);
}

/** A lock on a door, or on a busy cell. */
export function gate(canvas: Canvas): Stroke {
  const { rng, site, busy } = canvas;
  return lock(canvas, rng.pick(site.porches.length > 0 && rng.chance(40) ? site.porches : busy));
}

/** A runner that will come to rest on a busy cell: in the way, if it goes too soon, or a step for an arrow. */
export function snare(canvas: Canvas): Stroke {
  const { rng, site, cells, busy } = canvas;
  const lane = drawLane(canvas);
  const end = rng.pick(busy);
  const stroke = paintLane(canvas, lane, lane.path.length - 1, end);
  const stop = end + headingOf(lane.runner, site.blank.stride);
  return isOpen(cells[stop]!) || cells[stop] === SOIL ? stroke.set(stop, ROCK) : stroke;
}

/** A row of diamonds on the ground, each under a boulder that drops behind whoever takes it. */
export function shelf({ rng, site, cells, idea }: Canvas): Stroke | undefined {
  const { stride } = site.blank;
  const first = rng.pick(site.floor);
  const row = Array.from({ length: idea.runs }, (_, index) => first + index);
  if (row.some((cell) => cells[cell + stride] !== ROCK)) return undefined;
  // There must be a way over the top, unless a single boulder stands against a wall.
  const [left, right] = [first - 1, first + idea.runs];
  const top = [left, ...row, right].map((cell) => cell - 2 * stride);
  const outline = [left, left - stride, ...top, right - stride, right];
  const pattern = outline.map((cell) => (site.isFloor[cell] && isGround(cells[cell]!) ? '.' : '#')).join('');
  if (!(row.length > 1 ? /^\.+$/ : /^(\.+#*|#*\.+)$/).test(pattern)) return undefined;
  const stroke: Stroke = new Map();
  for (const cell of row) stroke.set(cell, DIAMOND).set(cell - stride, BOULDER);
  return stroke;
}
