import icons from '../../../sprites/sheets/mode-icons.json';
import { directionOf, type Controls } from '../../stage/controls.ts';
import { includesEvent, wayToTap, type Walker } from '../../stage/tiles/pathfinding.ts';
import { pointOf, type ClassicState } from './rules/board.ts';
import type { ClassicEvent } from './rules/events.ts';
import { isBlocked } from './rules/player.ts';
import { step, WAIT } from './rules/rules.ts';

export const walker: Walker<ClassicState, ClassicEvent> = {
  squareOf: (state) => pointOf(state.player),
  step,
  setsOff: (events) => includesEvent(events, 'moved', 'pushed', 'teleported'),
};

export const controls: Controls<ClassicState> = {
  press(state, button, repeated) {
    if (button === 'action') return WAIT;
    const direction = directionOf(button);
    // A blocked move costs a turn, so key repeat never makes one.
    return direction && repeated && isBlocked(state, direction) ? undefined : direction;
  },
  tap: (state, square) => wayToTap(walker, state, square),
  buttons: () => [{ button: 'action', icon: { path: icons.wait }, label: 'classic.wait' }],
};
