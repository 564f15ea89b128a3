import type { Point } from '../../../core/geometry.ts';
import { squeeze, type Beat } from '../../../stage/effects/timeline.ts';
import { LONGEST_CHAIN_MS, runMs, WAKE_MS } from '../../../stage/tiles/mine-scene.ts';
import { CHEER_MS, DEATH_MS, STEP_MS } from '../../../stage/tiles/miner.ts';
import type { ClassicEvent } from '../rules/events.ts';
import { isArrow } from '../rules/tiles.ts';

/** An animation-only step onto the player's square. In the rules, a killer stays beside the player. */
interface Strike {
  readonly type: 'struck' | 'pounced';
  readonly from: Point;
  readonly to: Point;
}

export type Cue = ClassicEvent | Strike | { readonly type: 'paused' };

/** These events wait their turn on the timeline. Anything before the first of them is shown at once. */
const TIMED: readonly Cue['type'][] = [
  'moved',
  'stopped',
  'popped',
  'monster-killed',
  'caged',
  'died',
  'won',
];

const pause = (ms: number): Beat<Cue> => ({ cue: { type: 'paused' }, ms });

/** Splits a turn into what shows at once, and the timed beats that follow it. */
export function scriptTurn(events: readonly ClassicEvent[]): { move: Cue[]; beats: Beat<Cue>[] } {
  const firstTimed = events.findIndex(({ type }) => TIMED.includes(type));
  const move = events.slice(0, firstTimed < 0 ? undefined : firstTimed);
  const chain: Beat<Cue>[] = [];
  const ending: Beat<Cue>[] = [];
  let runLength = 0;
  /** Creatures step in parallel and take no time on the timeline, so a final pause lets their steps finish. */
  let stepping = false;
  for (const cue of events.slice(move.length)) {
    if (cue.type === 'won') ending.push({ cue, ms: CHEER_MS });
    else if (cue.type === 'died') {
      const way = cue.killer && { from: cue.killer, to: cue.at };
      if (way && cue.cause === 'monster') ending.push({ cue: { type: 'pounced', ...way }, ms: STEP_MS });
      else if (way)
        chain.push({ cue: { type: 'struck', ...way }, ms: runMs(cue.cause === 'arrow', ++runLength) });
      ending.push({ cue, ms: DEATH_MS });
    } else if (cue.type === 'moved') {
      runLength = cue.first ? 1 : cue.off ? 2 : runLength + 1;
      chain.push({ cue, ms: runMs(isArrow(cue.mover), runLength) });
    } else {
      stepping ||= cue.type === 'baby-moved' || cue.type === 'monster-moved';
      chain.push({ cue, ms: 0 });
    }
  }
  const wakes = chain[0]?.cue.type === 'moved' && !move.some(({ type }) => type === 'pushed');
  const steps = stepping ? [pause(STEP_MS)] : [];
  return {
    move,
    beats: [pause(wakes ? WAKE_MS : STEP_MS), ...squeeze(chain, LONGEST_CHAIN_MS), ...steps, ...ending],
  };
}
