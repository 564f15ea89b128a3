import type { Point } from '../../core/geometry.ts';
import type { Screen } from '../../stage/screen.ts';
import type { Command } from '../command.ts';
import { Buttons } from './buttons.ts';
import { listenToBoard, listenToButtons, preventFlings, revealOnFirstTap } from './pointer.ts';
import { FocusKeeper } from './focus.ts';
import { listenToGamepads } from './gamepad.ts';
import { listenToKeys } from './keyboard.ts';
import { askForLayout } from './layout.ts';
import { PressGuard } from './press-guard.ts';
import { shieldPage } from './shield.ts';
import { keepWheelInDialogs } from './wheel.ts';

export interface InputListener {
  command(command: Command, repeated: boolean): void;
  tap(client: Point): void;
  /** The pointer is over this point of the board, or has left it (undefined). Returns whether a new preview shows. */
  point(client: Point | undefined): boolean;
  /** The player did something that allows sound to start. */
  gesture(): void;
  /** Whether a key's command means anything now, as Escape's does with something to close. If not, it is the host page's. */
  takes(command: Command): boolean;
  focusChanged(focused: boolean): void;
  /** The names of the keys may have changed. */
  changed(): void;
}

/** Joins keyboard, pointer and gamepad into one stream of commands. */
export class Input {
  readonly buttons: Buttons;
  readonly focus: FocusKeeper;

  readonly #frame: HTMLElement;
  readonly #screen: Screen;
  readonly #guard: PressGuard;
  /** Ends the listeners that are needed only while attentive. */
  #attention: AbortController | undefined;
  #shown = { sceneId: 0, dialog: '' };

  constructor(
    frame: HTMLElement,
    board: HTMLElement,
    screen: Screen,
    signal: AbortSignal,
    listener: InputListener,
  ) {
    this.#frame = frame;
    this.#screen = screen;
    this.focus = new FocusKeeper(
      frame,
      () => {
        this.attend();
        listener.focusChanged(this.focus.focused);
      },
      signal,
    );
    const isAttentive = () => this.focus.focused && screen.inView;
    shieldPage(frame, isAttentive, signal);
    // Created before the other listeners, so that it can stop a press from reaching them.
    const guard = (this.#guard = new PressGuard(frame, screen, this.focus, signal));
    const buttons = (this.buttons = new Buttons((command, repeated) => {
      // Gamepad presses and unfinished swipes fire no gesture event, so try to unlock sound here too.
      if (hasHadGesture()) listener.gesture();
      listener.command(command, repeated);
    }));
    const pointer = {
      buttons,
      guard,
      isAttentive,
      focus: () => this.focus.focus({ preventScroll: true }),
      signal,
    };
    listenToKeys(frame, buttons, guard, (command) => listener.takes(command), signal);
    listenToBoard(board, listener, pointer);
    listenToButtons(frame, pointer);
    revealOnFirstTap(frame, screen, pointer);
    keepWheelInDialogs(frame, signal);
    void askForLayout().then(() => listener.changed());
    frame.addEventListener('pointerup', ({ isTrusted }) => isTrusted && listener.gesture(), { signal });
    signal.addEventListener(
      'abort',
      () => {
        buttons.releaseAll();
        this.#attention?.abort();
      },
      { once: true },
    );
  }

  /** Whether the widget has the focus and its board is in view. If not, keys and swipes are left to the host page. */
  get attentive(): boolean {
    return this.#attention !== undefined;
  }

  /** Call when the board may have come into view or left it. */
  attend(): void {
    const attentive = this.focus.focused && this.#screen.inView;
    if (attentive === this.attentive) return;
    this.#attention?.abort();
    this.#attention = attentive ? new AbortController() : undefined;
    if (!this.#attention) {
      this.buttons.releaseAll();
      return;
    }
    const { signal } = this.#attention;
    const allows = (command: Command) =>
      this.#screen.inView && (command !== 'action' || this.#guard.allowsAction(performance.now()));
    listenToGamepads(this.buttons, allows, signal);
    preventFlings(this.#frame, '.board, .at-running .stick', signal);
    this.focus.restore();
  }

  /** Wraps a render, and releases held buttons if it brings a new level or dialog. */
  around(render: () => void): void {
    this.focus.around(render);
    const shown = { sceneId: this.#screen.sceneId, dialog: this.#guard.dialog };
    if (shown.sceneId !== this.#shown.sceneId) this.buttons.releaseAll();
    else if (shown.dialog !== this.#shown.dialog) this.buttons.releaseDirections();
    this.#shown = shown;
  }
}

function hasHadGesture(): boolean {
  return !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
}
