import { chainSounds, digSounds } from '../../../sounds/dig.ts';
import type { Recipe } from '../../core/synth/synth.ts';
import type { DigEvent } from './rules/events.ts';
import { BOULDER } from './rules/tiles.ts';

/** For each event already played, how many landings its turn had up to and including it. */
const landingsBy = new WeakMap<DigEvent, number>();

export function soundOf(event: DigEvent, previous: DigEvent | undefined): Recipe | undefined {
  const landings = (event.type !== 'walked' && previous && landingsBy.get(previous)) || 0;
  landingsBy.set(event, landings + Number(event.type === 'stopped'));
  switch (event.type) {
    case 'walked':
      return digSounds.step;
    case 'dug':
      return digSounds.dig;
    case 'collected':
      return digSounds.diamond;
    case 'exit-opened':
      return digSounds['exit-open'];
    case 'moved': {
      const underWay = ['moved', 'deflected', 'bomb-burst'].includes(previous?.type ?? '');
      return event.runner === BOULDER || underWay ? undefined : digSounds.whoosh;
    }
    case 'deflected':
      return event.by === BOULDER ? digSounds.thunk : digSounds.knock;
    case 'stopped':
      if (landings > 0) return chainSounds[landings - 1] ?? chainSounds.at(-1);
      return event.runner === BOULDER ? digSounds.thud : digSounds.thunk;
    case 'bomb-burst':
      return digSounds.bomb;
    case 'died':
      // A death by bomb needs no sound of its own: `bomb-burst` has just played one.
      return event.cause === 'moves'
        ? digSounds['out-of-moves']
        : event.cause === 'bomb'
          ? undefined
          : digSounds.cry;
    case 'won':
      return digSounds.win;
  }
}
