// The TOML form of a level, and conversion between that and a `Level`.
import type { Direction, Point } from '../../../core/geometry.ts';
import { blockOf, FAST, KINDS, type Block, type Kind, type Level } from './level.ts';

export const FACINGS = { up: 'U', down: 'D', left: 'L', right: 'R' } satisfies Record<string, Direction>;
export type Facing = keyof typeof FACINGS;

type Pair = readonly number[];
type Range = 'none' | 'fast' | number;

interface BlockTable {
  at: Pair;
  kind?: Kind;
  passable?: boolean;
  slide?: Range;
  stops?: boolean;
  breaks?: boolean;
  bounce?: Range;
  agents?: number;
  goal?: number;
}

export interface Document {
  date?: string;
  title?: string;
  author?: string;
  tip?: string;
  moves?: number | 'none';
  par?: number | 'none';
  dimension: Pair;
  block?: BlockTable[];
  portal?: { ends: readonly Pair[]; facing?: readonly Facing[] }[];
}

const PROPERTIES = ['passable', 'slide', 'stops', 'breaks', 'bounce'] as const;

const pointOf = ([x = 0, y = 0]: Pair): Point => ({ x, y });
const pairOf = ({ x, y }: Point): Pair => [x, y];
const squaresOf = (range: Range) => (range === 'none' ? 0 : range === 'fast' ? FAST : range);
const rangeOf = (squares: number): Range => (squares === 0 ? 'none' : squares === FAST ? 'fast' : squares);
const facingOf = (way: Direction) => Object.keys(FACINGS).find((name) => FACINGS[name as Facing] === way);

export function levelOf(document: Document): Level {
  const { date, title, author, tip, moves, par, dimension, block = [], portal = [] } = document;
  const { x: width, y: height } = pointOf(dimension);
  const blocks = block.map(({ at, kind = 'basic', agents, goal, ...overrides }) => {
    const { slide, bounce, ...flags } = { ...KINDS[kind], ...overrides };
    return blockOf(
      { ...flags, slide: squaresOf(slide), bounce: squaresOf(bounce) },
      pointOf(at),
      agents,
      goal,
    );
  });
  const portals = portal.map(({ ends, facing }) => ({
    ends: ends.map(pointOf),
    facing: facing?.map((name) => FACINGS[name]),
  }));
  return {
    date,
    title,
    author,
    tip: oneLine(tip),
    moveLimit: typeof moves === 'number' ? moves : null,
    par: typeof par === 'number' ? par : undefined,
    width,
    height,
    blocks,
    portals,
  };
}

/** The preset in `KINDS` that is closest to a block. */
export function kindOf({ passable, stops, breaks, bounce }: Block): Kind {
  if (!passable) return 'wall';
  if (breaks) return stops ? 'big-breakable' : 'small-breakable';
  return bounce > 0 ? 'bouncy' : 'basic';
}

function tableOf(block: Block): object {
  const kind = kindOf(block);
  const overrides = PROPERTIES.filter((key) => block[key] !== KINDS[kind][key]).map((key) => {
    const value = block[key];
    return [key, typeof value === 'number' ? rangeOf(value) : value] as const;
  });
  const counts = { agents: block.agents || undefined, goal: block.goal || undefined };
  return { at: pairOf(block.at), kind, ...Object.fromEntries(overrides), ...counts };
}

/** JSON's strings, numbers and booleans are valid TOML. */
function formatValue(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(formatValue).join(', ')}]` : JSON.stringify(value);
}

function formatTable(heading: string, table: object): string {
  const entries = Object.entries(table).filter(([, value]) => value !== undefined);
  return heading + entries.map(([key, value]) => `${key} = ${formatValue(value)}\n`).join('');
}

/** TOML cannot hold control characters or lone surrogates, and a line break would confuse a pack. */
const oneLine = (text = '') => text.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim() || undefined;

export function formatLevel(level: Level): string {
  const { date, title, author, tip, moveLimit, par, width, height, blocks, portals } = level;
  const header = {
    date,
    title: oneLine(title),
    author: oneLine(author),
    tip: oneLine(tip),
    moves: moveLimit ?? undefined,
    par,
  };
  return [
    formatTable('', { ...header, dimension: [width, height] }),
    ...blocks.map((block) => formatTable('[[block]]\n', tableOf(block))),
    ...portals.map(({ ends, facing }) =>
      formatTable('[[portal]]\n', { ends: ends.map(pairOf), facing: facing?.map(facingOf) }),
    ),
  ].join('\n');
}

export function formatPack(levels: readonly Level[]): string {
  return levels.map(formatLevel).join('\n---\n\n');
}
