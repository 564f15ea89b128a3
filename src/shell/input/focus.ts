import type { Direction } from '../../core/geometry.ts';
import { listenToOwn } from './own-events.ts';

export const DIALOG = '.page, .layout:not([inert]) [role=alertdialog]';

/** Knows whether the widget has the focus, and keeps it on the board or in the open dialog. */
export class FocusKeeper {
  focused = false;
  readonly #frame: HTMLElement;
  readonly #changed: () => void;
  #dialog: Element | null = null;
  #rendering = false;
  /** What had the focus before `suspend`. */
  #suspended: HTMLElement | null = null;
  /** Ends the listeners that are needed only while focused. */
  #whileFocused: AbortController | undefined;

  constructor(frame: HTMLElement, changed: () => void, signal: AbortSignal) {
    this.#frame = frame;
    this.#changed = changed;
    listenToOwn(frame, 'focusin', () => this.#set(true), { signal });
    frame.addEventListener('blur', () => frame.removeAttribute('tabindex'), { signal });
    frame.addEventListener(
      'focusout',
      ({ relatedTarget }) => {
        if (!this.#rendering && !frame.contains(relatedTarget as Node | null)) this.#set(false);
      },
      { signal },
    );
    // A press on the HUD or on a card's text must not hand the focus back to the page.
    listenToOwn(
      frame,
      'mousedown',
      (event) => {
        if ((event.target as Element).closest('.page, .caption, .board, label, input')) return;
        event.preventDefault();
        this.focus({ preventScroll: true });
      },
      { signal },
    );
    signal.addEventListener('abort', () => this.#whileFocused?.abort(), { once: true });
  }

  get inDialog(): boolean {
    return this.#dialog !== null;
  }

  /** Takes up a focus that the frame already has, as it may when the loader has drawn the first board. */
  notice(): void {
    if (this.#active) this.#set(true);
  }

  focus(options?: FocusOptions): void {
    const dialog = this.#frame.querySelector(DIALOG);
    const target =
      dialog?.querySelector('[aria-current]') ??
      dialog?.querySelector('.first input, .menu button, .actions button') ??
      dialog?.querySelector('.content');
    ((target ?? this.#frame.querySelector('.board')) as HTMLElement).focus(options);
  }

  /** Parks the focus on the frame, where keys cannot press a button or type, and scroll only the page. */
  suspend(): void {
    if (this.#active === this.#frame) return;
    this.#suspended = this.#active;
    this.#frame.tabIndex = -1;
    this.#frame.focus({ preventScroll: true });
  }

  restore(): void {
    if (this.#active === this.#frame) this.#suspended?.focus({ preventScroll: true });
    // What had the focus may be gone.
    if (this.#active === this.#frame) this.focus({ preventScroll: true });
  }

  /** Wraps a render, which may remove or cover what has the focus. */
  around(render: () => void): void {
    this.#rendering = true;
    render();
    const dialog = this.#frame.querySelector(DIALOG);
    if (this.focused && (dialog !== this.#dialog || !this.#active)) this.focus({ preventScroll: true });
    this.#dialog = dialog;
    this.#rendering = false;
  }

  /** Moves among a dialog's buttons, or scrolls its text. */
  step(direction: Direction): void {
    const sign = direction === 'U' || direction === 'L' ? -1 : 1;
    const buttons = [...(this.#dialog?.querySelectorAll<HTMLElement>(':is(.menu, .actions) button') ?? [])];
    const index = buttons.findIndex((button) => button === this.#active);
    const from = buttons[index]?.getBoundingClientRect();
    // Where buttons lie in rows, up and down go to the nearest in that direction.
    const distance = (button: HTMLElement) => {
      const { x, y } = button.getBoundingClientRect();
      const down = sign * (y - from!.y);
      return down < from!.height / 2 ? Infinity : Math.hypot(x - from!.x, 4 * down);
    };
    const inRows =
      from && 'UD'.includes(direction) ? buttons.filter((button) => distance(button) < Infinity) : [];
    const [nearest = buttons.at((index + sign) % buttons.length)] = inRows.sort(
      (a, b) => distance(a) - distance(b),
    );
    if (nearest) nearest.focus();
    else this.#dialog?.querySelector('.content')?.scrollBy(0, sign * 48);
  }

  /** Presses the dialog's focused button, or else its first. */
  confirm(): void {
    const active = this.#active;
    (active?.matches('button') ? active : this.#dialog?.querySelector('button'))?.click();
  }

  get #active(): HTMLElement | null {
    return activeIn(this.#frame);
  }

  #set(focused: boolean): void {
    if (focused === this.focused) return;
    this.focused = focused;
    this.#whileFocused?.abort();
    this.#whileFocused = focused ? new AbortController() : undefined;
    if (this.#whileFocused) leaveOnTouchOutside(this.#frame, this.#whileFocused.signal);
    this.#changed();
  }
}

/** iOS leaves the focus where it is when a finger lands on plain text. */
export function leaveOnTouchOutside(frame: HTMLElement, signal: AbortSignal): void {
  const onDown = ({ target }: PointerEvent) => {
    // Inside a closed shadow root, all that the document sees is that root's host.
    for (let root = frame.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
      if (root.host === target) return;
    }
    activeIn(frame)?.blur();
  };
  document.addEventListener('pointerdown', onDown, { signal, capture: true, passive: true });
}

const activeIn = (frame: HTMLElement) =>
  (frame.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
