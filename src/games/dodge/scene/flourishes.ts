import { clamp } from '../../../core/geometry.ts';
import type { Effect } from '../../../stage/effects/effects.ts';
import { spray, starburst } from '../../../stage/effects/particles.ts';
import { CONFETTI, DUST, OUCH } from '../../../stage/tiles/flourishes.ts';
import { FIELD } from '../rules/level.ts';
import type { DodgeEvent } from '../rules/state.ts';
import { drawNumber } from './cast.ts';

const SPORES = [
  starburst(6, 20, 420),
  spray({ colours: ['#5fe0f5', '#c4fbff', '#ffdc3d'], count: 14, ms: 520, reach: 20, toss: 6 }),
];

/** A score popup. It drifts up, or down if it is too near the top. */
function tally(text: string): Effect {
  return {
    ms: 800,
    draw(painter, { x, y }, progress) {
      const lift = (y < 28 ? -1 : 1) * (14 + 12 * Math.sqrt(progress));
      drawNumber(painter, text, { x: clamp(x, 12, FIELD.width - 12), y: y - lift }, 1 - progress ** 4);
    },
  };
}

/** The decoration that an event starts where the miner is. */
export function flourishOf(event: DodgeEvent): readonly Effect[] {
  switch (event.type) {
    case 'ate':
      return [...SPORES, tally(`+${event.points}`)];
    case 'hit':
      return event.points > 0 ? [...OUCH, tally(`-${event.points}`)] : OUCH;
    case 'won':
      return [...CONFETTI, tally(`+${event.points}`)];
    case 'restarted':
      return DUST;
    default:
      return [];
  }
}
