import {
  DIRECTIONS,
  isSamePoint,
  neighbour,
  stepsBetween,
  type Direction,
  type Point,
  type Size,
} from '../../../core/geometry.ts';
import type { Rng } from '../../../core/rng.ts';
import { cellAt, GONE } from '../rules/board.ts';
import { blockOf, KINDS, PIER, type Block, type Level, type Portal } from '../rules/level.ts';
import type { Feature, Recipe } from './recipes.ts';

/** The unit that hill climbing moves: a block, a pair of walls, or the two ends of a portal. */
export interface Piece {
  readonly role: Feature | 'wall' | 'agent' | 'goal';
  readonly squares: readonly Point[];
  /** The block on each of its squares, if it is no portal. */
  readonly block?: Block;
  readonly facing?: readonly Direction[];
}

/** A level in the making. Its walls are symmetrical, which looks designed and adds false leads. */
export interface Layout extends Size {
  readonly symmetry: 'across' | 'down' | 'turn';
  readonly pieces: readonly Piece[];
}

const NOWHERE = { x: 0, y: 0 };
const WALL: Piece = { role: 'wall', squares: [], block: blockOf(KINDS.wall, NOWHERE) };
const AGENT: Piece = { role: 'agent', squares: [], block: blockOf(KINDS.basic, NOWHERE, 1) };
/** A board has at most one pair of walls to this many squares. */
const SQUARES_PER_WALL = 11;

function blockFor(rng: Rng, feature: Feature): Block | undefined {
  const properties = {
    floe: KINDS['big-breakable'],
    lily: KINDS['small-breakable'],
    bouncy: KINDS.bouncy,
    pier: PIER,
    slow: { ...KINDS.basic, slide: rng.between(2, 3) },
    portal: undefined,
  }[feature];
  return properties && blockOf(properties, NOWHERE);
}

export function firstLayout(rng: Rng, { width, height, agents, goals, features }: Recipe): Layout {
  const parts: Omit<Piece, 'squares'>[] = [
    ...Array<Piece>(agents).fill(AGENT),
    ...goals.map((goal) => ({ role: 'goal' as const, block: blockOf(PIER, NOWHERE, 0, goal) })),
    ...features.map((role) => ({ role, block: blockFor(rng, role) })),
    ...Array<Piece>(Math.floor((width * height) / SQUARES_PER_WALL) - 1).fill(WALL),
  ];
  let layout: Layout = { width, height, symmetry: rng.pick(['across', 'down', 'turn', 'turn']), pieces: [] };
  for (const part of parts) layout = scatter(rng, layout, { ...part, squares: [] });
  return layout;
}

/** Makes one small change. Half of all new places are on `route`, where they are sure to matter. */
export function vary(rng: Rng, layout: Layout, route: readonly Point[]): Layout {
  const walls = layout.pieces.filter(({ role }) => role === 'wall').length;
  const room = (walls + 1) * SQUARES_PER_WALL <= layout.width * layout.height;
  const piece = room && rng.chance(15) ? WALL : rng.pick(layout.pieces);
  const rest = without(layout, piece);
  if (piece !== WALL && piece.role === 'wall' && rng.chance(10)) return rest;
  const near = route.length > 0 && rng.chance(50) ? rng.pick(route) : piece.squares[0];
  const wish =
    near && rng.chance(70) ? (rng.chance(30) ? near : neighbour(near, rng.pick(DIRECTIONS))) : undefined;
  return scatter(rng, rest, piece, wish);
}

export function without(layout: Layout, piece: Piece): Layout {
  return { ...layout, pieces: layout.pieces.filter((each) => each !== piece) };
}

/** Adds a piece at `wish` or, if it does not fit there, at a random free place. */
function scatter(rng: Rng, layout: Layout, piece: Piece, wish?: Point): Layout {
  const { width, height, symmetry, pieces } = layout;
  const anywhere = () => ({ x: rng.below(width), y: rng.below(height) });
  const isFree = (square: Point) =>
    cellAt(layout, square.x, square.y) !== GONE &&
    !pieces.some(({ squares }) => squares.some((taken) => isSamePoint(taken, square)));
  for (let first = wish ?? anywhere(); ; first = anywhere()) {
    let squares = [first];
    let facing;
    if (piece.role === 'wall') {
      const x = symmetry === 'down' ? first.x : width - 1 - first.x;
      const y = symmetry === 'across' ? first.y : height - 1 - first.y;
      if (!isSamePoint(first, { x, y })) squares.push({ x, y });
    } else if (piece.role === 'portal') {
      const second = piece.squares.length > 0 && rng.chance(70) ? rng.pick(piece.squares) : anywhere();
      if (stepsBetween(first, second) < 4) continue;
      squares = [first, second];
      // A portal on the edge that led outwards would only kill the player, so make it face inwards.
      if (squares.some((end) => inward(layout, end))) {
        facing = squares.map((end) => inward(layout, end) ?? rng.pick(DIRECTIONS));
      }
    }
    if (squares.every(isFree)) return { ...layout, pieces: [...pieces, { ...piece, squares, facing }] };
  }
}

function inward({ width, height }: Size, { x, y }: Point): Direction | undefined {
  if (x === 0 || x === width - 1) return x === 0 ? 'R' : 'L';
  if (y === 0 || y === height - 1) return y === 0 ? 'D' : 'U';
  return undefined;
}

export function levelOfLayout({ width, height, pieces }: Layout, moveLimit: number | null): Level {
  const blocks: Block[] = [];
  const portals: Portal[] = [];
  for (const { block, squares, facing } of pieces) {
    if (block) for (const at of squares) blocks.push(blockOf(block, at, block.agents, block.goal));
    else portals.push({ ends: squares, facing });
  }
  return { width, height, moveLimit, blocks, portals };
}
