import { classicSounds } from '../../../sounds/classic.ts';
import { digSounds } from '../../../sounds/dig.ts';
import { shellSounds } from '../../../sounds/shell.ts';
import type { Recipe } from '../../core/synth/synth.ts';
import type { ClassicEvent } from './rules/events.ts';
import { BALLOON, BOULDER, isArrow } from './rules/tiles.ts';

const PLAIN: Partial<Record<ClassicEvent['type'], Recipe>> = {
  waited: classicSounds.wait,
  blocked: shellSounds.bump,
  walked: digSounds.step,
  dug: digSounds.dig,
  collected: digSounds.diamond,
  'capsule-taken': classicSounds.capsule,
  'exit-opened': digSounds['exit-open'],
  pushed: classicSounds.push,
  teleported: classicSounds.teleport,
  popped: classicSounds.pop,
  'monster-moved': classicSounds.growl,
  'monster-killed': classicSounds.splat,
  caged: classicSounds.cage,
  won: digSounds.win,
};

const DEATHS = {
  boulder: digSounds.cry,
  arrow: digSounds.cry,
  bomb: digSounds.bomb,
  monster: classicSounds.chomp,
  baby: classicSounds.giggle,
  moves: digSounds['out-of-moves'],
};

/** Babies' steps are silent: a screen may have a dozen, and they step on every turn. */
export function soundOf(event: ClassicEvent): Recipe | undefined {
  switch (event.type) {
    case 'moved':
      if (event.first && event.mover === BALLOON) return classicSounds.rise;
      if (event.first && isArrow(event.mover)) return digSounds.whoosh;
      return event.off && digSounds.knock;
    case 'stopped':
      if (event.mover === BALLOON) return classicSounds.boing;
      return event.mover === BOULDER ? digSounds.thud : digSounds.thunk;
    case 'died':
      return DEATHS[event.cause];
    default:
      return PLAIN[event.type];
  }
}
