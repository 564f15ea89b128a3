import { DIRECTIONS, isSamePoint, type Point } from '../../core/geometry.ts';
import { cellAt, pointOf } from './rules/board.ts';
import { blockOf, FAST, KINDS, MAX_AGENTS, PIER, total } from './rules/level.ts';
import type { Block, Level, Properties } from './rules/level.ts';
import { thingOf } from './things.ts';

interface Brush {
  readonly key: string;
  readonly label: string;
  readonly sprite?: string;
  readonly single?: boolean;
  readonly tip?: string;
  readonly apply: (level: Level, square: Point) => Level;
}

/** The ranges and counts that painting a square again cycles through. Others can be typed in the level's text. */
const RANGES = [FAST, 1, 2, 3, 4, 0];
const COUNTS = [0, 1, 2, 3];
/** Cracked rock, reeds and bouncy rock. */
const RARE_WALLS: readonly Properties[] = [
  { ...KINDS.wall, breaks: true },
  { ...KINDS.wall, breaks: true, stops: false },
  { ...KINDS.wall, bounce: FAST },
];
const after = <Item>(items: readonly Item[], item: Item): Item =>
  items[(items.indexOf(item) + 1) % items.length]!;

export const blockOn = ({ blocks }: Level, square: Point) => blocks.find(({ at }) => isSamePoint(square, at));
export const portalOn = ({ portals }: Level, square: Point) =>
  portals.find(({ ends }) => ends.some((end) => isSamePoint(square, end)));
const isFree = (level: Level, square: Point) => !blockOn(level, square) && !portalOn(level, square);

function erase(level: Level, square: Point): Level {
  const [block, portal] = [blockOn(level, square), portalOn(level, square)];
  if (block) return { ...level, blocks: level.blocks.filter((each) => each !== block) };
  return portal ? { ...level, portals: level.portals.filter((each) => each !== portal) } : level;
}

/** A block keeps its place in the file, so that agents keep their numbers. */
function put(level: Level, block: Block): Level {
  const old = blockOn(level, block.at);
  if (old && JSON.stringify(old) === JSON.stringify(block)) return level;
  const blocks = old ? level.blocks.map((each) => (each === old ? block : each)) : [...level.blocks, block];
  return total(blocks, 'agents') > MAX_AGENTS ? level : { ...erase(level, block.at), blocks };
}

const lay = (properties: Properties) => (level: Level, square: Point) => {
  const old = properties.passable ? blockOn(level, square) : undefined;
  return put(level, blockOf(properties, square, old?.agents, old?.goal));
};

/** Changes the block on a square. If there is no walkable block there, it starts from a new `base` block. */
const alter =
  (base: Properties, change: (block: Block) => Partial<Block>) => (level: Level, square: Point) => {
    const old = blockOn(level, square);
    const block = old?.passable ? old : blockOf(base, square);
    return put(level, { ...block, ...change(block) });
  };

/** Cycles a block's number of miners, wrapping to 0 early if the level already has the maximum. */
function addMiner(level: Level, square: Point): Level {
  const full = total(level.blocks, 'agents') === MAX_AGENTS;
  const change = ({ agents }: Block) => ({ agents: full && agents > 0 ? 0 : after(COUNTS, agents) });
  return alter(KINDS.basic, change)(level, square);
}

function layRareWall(level: Level, square: Point): Level {
  const old = blockOn(level, square);
  const last = old && RARE_WALLS.find((wall) => thingOf(wall) === thingOf(old));
  return lay(after(RARE_WALLS, last)!)(level, square);
}

/** Adds a portal pair, with the twin across the board. On an existing portal, it cycles the exit direction. */
function placePortal(level: Level, square: Point): Level {
  const old = portalOn(level, square);
  if (old) {
    const end = old.ends.findIndex((each) => isSamePoint(square, each));
    const way = after([undefined, ...DIRECTIONS], old.facing?.[end]);
    const turned = { ...old, facing: way && (old.facing ?? [way, way]).with(end, way) };
    return { ...level, portals: level.portals.map((each) => (each === old ? turned : each)) };
  }
  const count = level.width * level.height;
  const opposite = count - 1 - cellAt(level, square.x, square.y);
  for (let step = 0; step < count; step++) {
    const twin = pointOf(level, (opposite + step) % count);
    if (isSamePoint(square, twin) || !isFree(level, twin)) continue;
    return { ...erase(level, square), portals: [...level.portals, { ends: [square, twin] }] };
  }
  return level;
}

function moveTwin(level: Level, square: Point): Level {
  const last = level.portals.at(-1);
  if (!last || !isFree(level, square)) return level;
  return { ...level, portals: level.portals.with(-1, { ...last, ends: last.ends.with(1, square) }) };
}

export const ERASER: Brush = { key: '.', label: 'Water', apply: erase };
const single = true;

export const BRUSHES: readonly Brush[] = [
  { key: '#', label: 'Rock', sprite: 'crag', apply: lay(KINDS.wall) },
  {
    key: 'C',
    label: 'Rare wall',
    sprite: 'split-crag',
    single,
    tip: 'paint again for other kinds',
    apply: layRareWall,
  },
  { key: 'R', label: 'Raft', sprite: 'raft', apply: lay(KINDS.basic) },
  { key: '_', label: 'Pier', sprite: 'pier', apply: lay(PIER) },
  { key: 'I', label: 'Ice', sprite: 'floe', apply: lay(KINDS['big-breakable']) },
  { key: 'L', label: 'Lily pad', sprite: 'lily', apply: lay(KINDS['small-breakable']) },
  {
    key: 'O',
    label: 'Bounce',
    sprite: 'bouncy',
    single,
    tip: 'paint again to set how far',
    apply: alter(KINDS.basic, ({ bounce }) => ({
      bounce: after(RANGES, bounce),
      stops: true,
      breaks: false,
    })),
  },
  {
    key: 'S',
    label: 'Slide range',
    sprite: 'slow',
    single,
    tip: 'paint again to slide further',
    apply: alter(KINDS.basic, ({ slide }) => ({ slide: after(RANGES, slide) })),
  },
  {
    key: '@',
    label: 'Miner',
    sprite: 'player',
    single,
    tip: 'paint again for more',
    apply: addMiner,
  },
  {
    key: 'X',
    label: 'Flag',
    sprite: 'goal',
    single,
    tip: 'paint again to ask for more miners',
    apply: alter(PIER, ({ goal }) => ({ goal: after(COUNTS, goal) })),
  },
  {
    key: 'W',
    label: 'Whirlpool',
    sprite: 'portal',
    single,
    tip: 'paint again to turn its way out',
    apply: placePortal,
  },
  {
    key: 'T',
    label: 'Move twin',
    sprite: 'green-portal',
    single,
    tip: "moves the last whirlpool's other end",
    apply: moveTwin,
  },
  ERASER,
];
