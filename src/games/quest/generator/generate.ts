import type { Generated } from '../../../core/search.ts';
import type { Task } from '../../../core/task.ts';
import type { TickLevelOptions } from '../../../core/tick-rules.ts';
import data from '../data.json';

/** The text holds a copy of the data, so that saves and replay codes outlive later tuning. */
export function levelText({ seed, level, difficulty, options }: TickLevelOptions): string {
  return JSON.stringify({ seed, level, difficulty, options, data });
}

// eslint-disable-next-line require-yield -- the land is made later, a view at a time
export function* generateLevel(options: TickLevelOptions): Task<Generated> {
  return { text: levelText(options), solution: '' };
}
