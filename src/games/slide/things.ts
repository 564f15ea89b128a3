import type { Properties } from './rules/level.ts';

/** The name of a block's sprite, and of its text. */
export function thingOf({ passable, slide, stops, breaks, bounce }: Properties) {
  if (breaks && !stops) return passable ? 'lily' : 'reeds';
  if (breaks) return passable ? 'floe' : 'split-crag';
  if (bounce > 0) return passable ? 'bouncy' : 'bumper';
  if (!passable) return 'crag';
  return slide > 0 ? 'raft' : 'pier';
}

const LETTERS = 'ABCDEFGH';

/** What both ends of a portal are marked with: A to H, then A2 and so on. */
export function portalName(index: number): string {
  const round = Math.floor(index / LETTERS.length);
  return LETTERS.charAt(index % LETTERS.length) + (round > 0 ? String(round + 1) : '');
}
