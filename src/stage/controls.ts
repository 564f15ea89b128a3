import { DIRECTIONS, type Direction, type Point } from '../core/geometry.ts';

/**
 * What a player can press, on any device:
 * - a direction: an arrow, WASD, a swipe, or the pad;
 * - a direction and `!`: the same with Shift or the gamepad's right trigger held;
 * - `action`: Space, or the gamepad's A;
 * - `switch`: E, or the gamepad's left trigger;
 * - a digit from 1 to 9.
 */
export type Button = Direction | `${Direction}!` | 'action' | 'switch' | `${number}`;

export function directionOf(button: string): Direction | undefined {
  return DIRECTIONS.find((direction) => button === direction || button === `${direction}!`);
}

/** An on-screen button of the game's own. */
export interface ScreenButton {
  readonly button: 'action' | 'switch';
  /** Path data from sprites/sheets/mode-icons.json. */
  readonly icon: { readonly path: string };
  /** The key of its label. */
  readonly label: string;
  /** The state of a toggle button. */
  readonly pressed?: boolean;
}

/** Maps presses and taps to actions. It may keep state, such as a selection, and show that in its scene. */
export interface Controls<State> {
  /** The action to play, if any. `repeated` is true when a held button is sent again. */
  press(state: State, button: Button, repeated: boolean): string | undefined;
  /** The actions that a tap on a square stands for, or undefined if there is no safe way there. */
  tap(state: State, square: Point): string | undefined;
  /** Previews what the piece on a square would do, or clears the preview. Returns whether one is shown. */
  point?(state: State, square: Point | undefined): boolean;
  /** The key of a message that explains the last press or tap, if that played no action. */
  readonly reply?: string;
  buttons?(state: State): readonly ScreenButton[];
}
