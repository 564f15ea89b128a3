import type { Point } from '../../core/geometry.ts';
import { INPUT, type InputName } from '../../core/inputs.ts';
import { inputOfLean, type Latch, type Stick } from './latch.ts';

/** How far a thumb moves for a full tilt, in CSS pixels. */
const REACH = 36;

interface Grip {
  readonly stick: Stick;
  /** The stick on screen, whose knob follows the thumb. */
  readonly shown: HTMLElement | null;
  /** Whether `middle` trails the thumb. It does for a drag on the board, which has no fixed centre. */
  readonly tows: boolean;
  middle: Point;
}

/** Handles the on-screen sticks and buttons. A drag on the board acts as a stick too, unless it is a pinch. */
export class Thumbs {
  readonly #frame: HTMLElement;
  readonly #latch: Latch;
  readonly #aims: boolean;
  readonly #grips = new Map<number, Grip>();

  constructor(frame: HTMLElement, latch: Latch, aims: boolean, active: () => boolean, signal: AbortSignal) {
    this.#frame = frame;
    this.#latch = latch;
    this.#aims = aims;
    frame.addEventListener('pointerdown', (event) => active() && this.#down(event), { signal });
    frame.addEventListener('pointermove', (event) => this.#lean(event), { signal });
    for (const type of ['pointerup', 'pointercancel'] as const)
      frame.addEventListener(type, (event) => this.#up(event), { signal });
    // A resting thumb must not open the context menu.
    frame.addEventListener('contextmenu', (event) => active() && event.preventDefault(), { signal });
    frame.addEventListener('click', (event) => active() && this.#click(event), { signal });
  }

  releaseAll(): void {
    for (const { shown } of this.#grips.values()) showLean(shown, { x: 0, y: 0 });
    this.#grips.clear();
  }

  #down(event: PointerEvent): void {
    const { pointerId, clientX: x, clientY: y } = event;
    const target = (event.target as Element).closest<HTMLElement>('[data-input], [data-stick], .board');
    if (!target || event.button !== 0) return;
    if (event.isTrusted) target.setPointerCapture(pointerId);
    const { input, stick: named } = target.dataset;
    if (input) {
      this.#latch.set(`pointer ${pointerId}`, INPUT[input as InputName], event.timeStamp);
      return;
    }
    if (!named && !event.isPrimary && [...this.#grips.values()].every(({ tows }) => tows)) {
      // Two fingers, and neither on a stick: a pinch.
      for (const held of this.#grips.keys()) this.#up({ pointerId: held, timeStamp: event.timeStamp });
      return;
    }
    const box = target.getBoundingClientRect();
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const stick = (named as Stick | undefined) ?? (this.#aims && x > centre.x ? 'aim' : 'move');
    const shown = this.#frame.querySelector<HTMLElement>(`[data-stick=${stick}]`);
    this.#grips.set(pointerId, { stick, shown, tows: !named, middle: named ? centre : { x, y } });
    this.#lean(event);
  }

  #lean({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    const grip = this.#grips.get(pointerId);
    if (!grip) return;
    const [right, down] = [clientX - grip.middle.x, clientY - grip.middle.y];
    const reach = Math.max(REACH, Math.hypot(right, down));
    const lean = { x: right / reach, y: down / reach };
    if (grip.tows) grip.middle = { x: clientX - lean.x * REACH, y: clientY - lean.y * REACH };
    showLean(grip.shown, lean);
    this.#latch.set(`pointer ${pointerId}`, inputOfLean(grip.stick, lean), timeStamp);
  }

  #up({ pointerId, timeStamp }: Pick<PointerEvent, 'pointerId' | 'timeStamp'>): void {
    showLean(this.#grips.get(pointerId)?.shown, { x: 0, y: 0 });
    this.#grips.delete(pointerId);
    this.#latch.set(`pointer ${pointerId}`, 0, timeStamp);
  }

  /** A click from a key or a screen reader has no pointer events, so treat it as one tap. */
  #click({ target, detail, timeStamp }: MouseEvent): void {
    const { input } = (target as HTMLElement).dataset;
    if (detail > 0 || !input) return;
    this.#latch.set('click', INPUT[input as InputName], timeStamp);
    this.#latch.set('click', 0, timeStamp);
  }
}

function showLean(stick: HTMLElement | null | undefined, { x, y }: Point): void {
  stick?.style.setProperty('--x', x.toFixed(2));
  stick?.style.setProperty('--y', y.toFixed(2));
}
