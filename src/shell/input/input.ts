import type { Point } from '../../core/geometry.ts';
import type { Command } from '../command.ts';
import { Buttons } from './buttons.ts';
import { FocusKeeper } from './focus.ts';
import { listenToGamepads } from './gamepad.ts';
import { listenToKeys } from './keyboard.ts';
import { listenToBoard, listenToButtons, revealOnFirstTap } from './pointer.ts';

export interface InputListener {
  command(command: Command, repeated: boolean): void;
  tap(client: Point): void;
  /** The player did something that allows sound to start. */
  gesture(): void;
  /** Whether Escape has anything to close. If not, it is the page's. */
  canClose(): boolean;
  focusChanged(focused: boolean): void;
}

/** Joins keyboard, pointer and gamepad into one stream of commands. */
export class Input {
  readonly buttons: Buttons;
  readonly focus: FocusKeeper;

  #onScreen = true;
  #gamepads: AbortController | undefined;

  constructor(frame: HTMLElement, board: HTMLElement, signal: AbortSignal, listener: InputListener) {
    this.focus = new FocusKeeper(
      frame,
      () => {
        this.#attentionChanged();
        listener.focusChanged(this.focus.focused);
      },
      signal,
    );
    const buttons = (this.buttons = new Buttons((command, repeated) => {
      // A gamepad has no event to count as a gesture, and neither has a swipe until it ends.
      if (hasHadGesture()) listener.gesture();
      listener.command(command, repeated);
    }));
    const pointer = {
      buttons,
      isFocused: () => this.focus.focused,
      focus: () => this.focus.focus({ preventScroll: true }),
      signal,
    };
    listenToKeys(frame, buttons, () => listener.canClose(), signal);
    listenToBoard(board, (client) => listener.tap(client), pointer);
    listenToButtons(frame, pointer);
    revealOnFirstTap(frame, pointer);
    frame.addEventListener('pointerup', ({ isTrusted }) => isTrusted && listener.gesture(), { signal });
    signal.addEventListener(
      'abort',
      () => {
        buttons.releaseAll();
        this.#gamepads?.abort();
      },
      { once: true },
    );
  }

  setOnScreen(onScreen: boolean): void {
    if (onScreen === this.#onScreen) return;
    this.#onScreen = onScreen;
    this.#attentionChanged();
  }

  #attentionChanged(): void {
    const attentive = this.focus.focused && this.#onScreen;
    this.#gamepads?.abort();
    this.#gamepads = attentive ? new AbortController() : undefined;
    if (this.#gamepads) listenToGamepads(this.buttons, this.#gamepads.signal);
    else this.buttons.releaseAll();
  }
}

function hasHadGesture(): boolean {
  return !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
}
