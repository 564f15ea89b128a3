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
  /** For a button that stays down. */
  readonly pressed?: boolean;
}

/** What the player's presses mean. They may keep state of their own, and show it in their scene. */
export interface Controls<State> {
  /** The action to play, if any. `repeated` is true when a held button is sent again. */
  press(state: State, button: Button, repeated: boolean): string | undefined;
  /** The actions that a tap on a square stands for, or undefined if there is no safe way there. */
  tap(state: State, square: Point): string | undefined;
  /** Shows what the thing on a square would do, or with none, stops. Returns whether it shows anything. */
  point?(state: State, square: Point | undefined): boolean;
  /** The key of a text that answers the last press or tap, if that played nothing. */
  readonly reply?: string;
  buttons?(state: State): readonly ScreenButton[];
}
