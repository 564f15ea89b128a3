import { digSounds } from '../../../sounds/dig.ts';
import { dodgeSounds } from '../../../sounds/dodge.ts';
import type { Recipe } from '../../core/synth/synth.ts';
import type { DodgeEvent } from './rules/state.ts';

export function soundOf(event: DodgeEvent): Recipe | undefined {
  switch (event.type) {
    case 'counted':
      return dodgeSounds.count;
    case 'released':
      return dodgeSounds.go;
    case 'stepped':
      return digSounds.step;
    case 'woke':
      return event.kind === 'golem' ? dodgeSounds.rumble : dodgeSounds.screech;
    case 'ate':
      return event.kind === 'mushroom' ? dodgeSounds.nibble : dodgeSounds.feast;
    case 'hit':
      return event.last ? digSounds.cry : dodgeSounds.whack;
    case 'won':
      return digSounds.win;
    case 'restarted':
      return undefined;
  }
}
