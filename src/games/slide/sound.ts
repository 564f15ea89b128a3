import { digSounds } from '../../../sounds/dig.ts';
import { slideSounds } from '../../../sounds/slide.ts';
import type { Recipe } from '../../core/synth/synth.ts';
import type { Signal } from './controls.ts';
import type { SlideEvent } from './rules/events.ts';

export type Happening = SlideEvent | Signal;

const SOUNDS: Readonly<Partial<Record<Happening['type'], Recipe>>> = {
  selected: slideSounds.choose,
  armed: slideSounds.ready,
  disarmed: digSounds.step,
  warned: slideSounds.warning,
  walked: digSounds.step,
  launched: slideSounds.paddle,
  hit: slideSounds.clunk,
  bounced: slideSounds.spring,
  broke: slideSounds.shatter,
  fell: slideSounds.plunge,
  reached: slideSounds.flag,
  won: digSounds.win,
};

export function soundOf(event: Happening): Recipe | undefined {
  if (event.type === 'moved') return event.warp && slideSounds.whirl;
  if (event.type !== 'died') return SOUNDS[event.type];
  return event.cause === 'fell' || event.cause === 'sank' ? digSounds.cry : digSounds['out-of-moves'];
}
