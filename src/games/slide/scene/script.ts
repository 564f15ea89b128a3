import { squeeze, type Beat } from '../../../stage/effects/timeline.ts';
import { CHEER_MS, DEATH_MS, STEP_MS } from '../../../stage/tiles/miner.ts';
import type { SlideEvent } from '../rules/events.ts';

const FIRST_SQUARE_MS = 90;
const WARP_MS = 260;
/** The ring is seen to be hit before it flies off. */
const RECOIL_MS = 50;
const LONGEST_MOTION_MS = 2100;

/** Gives each event of a turn its time. */
export function scriptTurn(events: readonly SlideEvent[]): Beat<SlideEvent>[] {
  let runLength = 0;
  const msOf = (event: SlideEvent) => {
    if (event.type === 'walked') return STEP_MS;
    if (event.type === 'bounced') return RECOIL_MS;
    if (event.type !== 'moved') return 0;
    // A block gathers speed, up to one that the eye can follow.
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
