// What a schema cannot see: whether the parts of a level fit together.
import type { Point } from '../../../core/geometry.ts';
import { hasOpenGoal, MAX_AGENTS, total, type Block, type Level } from './level.ts';
import type { Place, Source } from './source.ts';

/** Each is a key to point at, a test that finds the fault, and its message. */
const CONTRADICTIONS: readonly [string, (block: Block) => boolean, string][] = [
  [
    'agents',
    (block) => !block.passable && block.agents > 0,
    'an agent cannot stand on a wall; use kind = "basic", or add passable = true',
  ],
  [
    'goal',
    (block) => !block.passable && block.goal > 0,
    'a wall cannot be a goal; use kind = "basic" with slide = "none", or add passable = true',
  ],
  [
    'bounce',
    (block) => block.bounce > 0 && (block.breaks || !block.stops),
    'a block that bounces must stop the mover and cannot break; set stops = true and breaks = false, or bounce = "none"',
  ],
  [
    'stops',
    (block) => !block.stops && !block.breaks,
    'a block that does not stop the mover must break; set breaks = true or stops = true',
  ],
];

export function checkLayout({ width, height, blocks, portals }: Level, source: Source): void {
  const taken = new Map<number, string>();
  const take = ({ x, y }: Point, place: Required<Place>) => {
    if (x < 0 || y < 0 || x >= width || y >= height) {
      const remedy = `use a square from [0, 0] to [${width - 1}, ${height - 1}], or a larger dimension`;
      throw source.error('off-grid', place, `[${x}, ${y}] is off the grid; ${remedy}`);
    }
    const holder = taken.get(y * width + x);
    if (holder) throw source.error('overlap', place, `[${x}, ${y}] is taken by ${holder}; move one of them`);
    taken.set(y * width + x, `${place.table} ${place.index + 1}`);
  };

  let agents = 0;
  blocks.forEach((block, index) => {
    const place = (key: string) => ({ table: 'block' as const, index, key });
    take(block.at, place('at'));
    for (const [key, found, problem] of CONTRADICTIONS) {
      if (found(block)) throw source.error('bad-block', place(key), problem);
    }
    agents += block.agents;
    if (agents > MAX_AGENTS) {
      const problem = `this makes ${agents} agents, and a level has at most ${MAX_AGENTS}; remove some`;
      throw source.error('many-players', place('agents'), problem);
    }
  });
  portals.forEach(({ ends }, index) => {
    for (const end of ends) take(end, { table: 'portal', index, key: 'ends' });
  });
}

export function checkComplete({ blocks }: Level, source: Source): void {
  if (total(blocks, 'agents') === 0) {
    throw source.error('no-player', {}, 'this level has no agent; add agents = 1 to a block');
  }
  if (total(blocks, 'goal') === 0) {
    throw source.error('no-goal', {}, 'this level has no goal; add goal = 1 to a block');
  }
}

export function checkUnsolved({ blocks }: Level, source: Source): void {
  if (hasOpenGoal(blocks)) return;
  const place = { table: 'block' as const, index: blocks.findIndex(({ goal }) => goal > 0), key: 'goal' };
  throw source.error('no-goal', place, 'the level is won before it starts; put an agent on another block');
}
