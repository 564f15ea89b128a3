import { squeeze, type Beat } from '../../../stage/effects/timeline.ts';
import { CHEER_MS, DEATH_MS, STEP_MS } from '../../../stage/tiles/miner.ts';
import type { SlideEvent } from '../rules/events.ts';
import type { Effect } from '../../../stage/effects/effects.ts';
import { flipbook, spray, starburst } from '../../../stage/effects/particles.ts';
import { COLOURS } from '../../../stage/palette.ts';
import type { Block } from '../rules/level.ts';

const FIRST_SQUARE_MS = 90;
const WARP_MS = 260;
/** A short pause, so that the hit on a bouncy block is seen before the block moves off. */
const RECOIL_MS = 50;
const LONGEST_MOTION_MS = 2100;

/** Gives each event of a turn its duration. */
export function scriptTurn(events: readonly SlideEvent[]): Beat<SlideEvent>[] {
  let runLength = 0;
  const msOf = (event: SlideEvent) => {
    if (event.type === 'walked') return STEP_MS;
    if (event.type === 'bounced') return RECOIL_MS;
    if (event.type !== 'moved') return 0;
    // A block accelerates, up to a speed that the eye can still follow.
    return event.warp ? WARP_MS : FIRST_SQUARE_MS / Math.sqrt(Math.min(++runLength, 4));
  };
  const beats = squeeze(
    events.map((cue) => ({ cue, ms: msOf(cue) })),
    LONGEST_MOTION_MS,
  );
  const last = beats.at(-1);
  if (last?.cue.type === 'won') last.ms = CHEER_MS;
  if (last?.cue.type === 'died') last.ms = DEATH_MS;
  return beats;
}

const { ice, cyan, lime, pink, violet, white } = COLOURS;

export const WAKE = [spray({ colours: [ice, cyan], count: 5, ms: 340, reach: 8, toss: 1 })];
export const SPLASH = [flipbook('splash', 4, 340, -12)];
export const KNOCK = [spray({ colours: [white, ice, cyan], count: 10, ms: 360, reach: 12, toss: 7 })];
export const SWIRL = [spray({ colours: [pink, violet, white], count: 12, ms: 420, reach: 15, toss: 3 })];
export const GLINT = [starburst(4, 15, 340)];

export function wreckOf({ passable, stops }: Block): Effect[] {
  const solid = passable ? [white, ice, cyan] : ['#c98c4c', '#8d5736'];
  const colours = stops ? solid : [lime, '#3f9e4d'];
  return [...SPLASH, spray({ colours, count: 22, ms: 560, reach: 20, toss: 11 })];
}
