import { directionOf } from '../../stage/controls.ts';
import type { Command } from '../command.ts';

const FIRST_REPEAT_MS = 240;
const REPEAT_MS = 120;
/** A timer that is later than this was held up by a slow frame. */
const STALL_MS = 30;

export function repeats(command: Command): boolean {
  return directionOf(command) !== undefined || command === 'undo' || command === 'redo';
}

/** Turns presses of keys, on-screen buttons and gamepads into commands, repeated at the game's own pace. */
export class Buttons {
  readonly #send: (command: Command, repeated: boolean) => void;
  /** The last key or button pressed, while it is held. */
  #held: { source: string; command: Command } | undefined;
  #timer = 0;

  constructor(send: (command: Command, repeated: boolean) => void) {
    this.#send = send;
  }

  /** A press that is over at once, such as a swipe. */
  click(command: Command): void {
    this.releaseAll();
    this.#send(command, false);
  }

  /** `source` names the key or button, for `release`. */
  press(source: string, command: Command): void {
    this.releaseAll();
    if (repeats(command)) {
      this.#held = { source, command };
      this.#repeatAfter(FIRST_REPEAT_MS, command);
    }
    this.#send(command, false);
  }

  release(source: string): void {
    if (source === this.#held?.source) this.releaseAll();
  }

  /** Releases only a direction. A held Undo or Redo keeps repeating, since it opens and closes cards itself. */
  releaseDirections(): void {
    if (this.#held && directionOf(this.#held.command)) this.releaseAll();
  }

  releaseAll(): void {
    clearTimeout(this.#timer);
    this.#held = undefined;
  }

  #repeatAfter(delayMs: number, command: Command, hasWaited = false): void {
    const dueMs = performance.now() + delayMs;
    this.#timer = window.setTimeout(() => {
      // The release may be waiting behind the same slow frame, and must get its turn first.
      if (!hasWaited && performance.now() > dueMs + STALL_MS) {
        this.#repeatAfter(STALL_MS, command, true);
        return;
      }
      this.#repeatAfter(REPEAT_MS, command);
      this.#send(command, true);
    }, delayMs);
  }
}
