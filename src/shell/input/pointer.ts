import type { Point } from '../../core/geometry.ts';
import type { Screen } from '../../stage/screen.ts';
import type { Command } from '../command.ts';
import { after } from '../timing.ts';
import { repeats, type Buttons } from './buttons.ts';
import { listenToOwn } from './own-events.ts';
import type { PressGuard } from './press-guard.ts';

/** How far a finger travels, in CSS pixels, before it is a swipe and not a tap. */
const SWIPE_DISTANCE = 18;
/** A press held this long on a piece only previews it, and is not a tap. */
const HOLD_MS = 350;
const DOUBLE_TAP_MS = 350;
/** The fingers of a pinch land within this time of each other. */
const PINCH_MS = 60;

interface BoardListener {
  tap(client: Point): void;
  point(client: Point | undefined): boolean;
}

interface PointerOptions {
  readonly buttons: Buttons;
  readonly guard: Pick<PressGuard, 'allowsSwipe' | 'allowsTap'>;
  /** Unless the widget has the focus and is in view, a touch belongs to the page, which may scroll with it. */
  readonly isAttentive: () => boolean;
  readonly focus: () => void;
  readonly signal: AbortSignal;
}

/** On the board, a swipe is one move, a tap or click picks a square, and a hover or long press previews one. */
export function listenToBoard(board: HTMLElement, listener: BoardListener, options: PointerOptions) {
  const { buttons, guard, isAttentive, focus, signal } = options;
  let start: (Point & { id: number }) | undefined;
  let askedAtMs = Infinity;

  const onDown = ({ pointerId, clientX, clientY, isPrimary, button, timeStamp }: PointerEvent) => {
    start =
      isAttentive() && isPrimary && button === 0 ? { id: pointerId, x: clientX, y: clientY } : undefined;
    askedAtMs = start && listener.point(start) ? timeStamp : Infinity;
  };
  const onMove = (event: PointerEvent) => {
    const { pointerId, clientX, clientY, buttons: pressed } = event;
    if (pressed === 0) listener.point({ x: clientX, y: clientY });
    if (pointerId !== start?.id || pressed === 0) return;
    const [right, down] = [clientX - start.x, clientY - start.y];
    if (Math.hypot(right, down) < SWIPE_DISTANCE) return;
    start = undefined;
    if (!guard.allowsSwipe(event)) return;
    buttons.click(Math.abs(right) > Math.abs(down) ? (right > 0 ? 'R' : 'L') : down > 0 ? 'D' : 'U');
  };
  const onUp = (event: PointerEvent) => {
    const held = event.timeStamp - askedAtMs > HOLD_MS;
    if (event.pointerId === start?.id && !held && guard.allowsTap(event)) listener.tap(start);
    start = undefined;
  };
  // A second finger, wherever it lands, makes a pinch of the first.
  window.addEventListener('pointerdown', () => (start = undefined), { signal, capture: true });
  board.addEventListener('pointerdown', onDown, { signal });
  board.addEventListener('pointermove', onMove, { signal });
  board.addEventListener('pointerup', onUp, { signal });
  board.addEventListener('pointerleave', () => listener.point(undefined), { signal });
  // A long touch would open the browser's menu for the picture.
  board.addEventListener('contextmenu', (event) => start && event.preventDefault(), { signal });
  board.addEventListener('click', focus, { signal });
}

/** Scrolls the widget into view on the tap that focuses it, since swipes and keys then stop scrolling the page. */
export function revealOnFirstTap(
  frame: HTMLElement,
  screen: Screen,
  { isAttentive, signal }: PointerOptions,
) {
  let first = false;
  const onDown = ({ target }: PointerEvent) => {
    // Do not scroll the pad or toolbar from under the thumb, unless a real-time game needs its board in view to run.
    const stays = (target as Element).closest(screen.inView ? '.pad, .tools' : '.pad, :not(.live) > .tools');
    first = !isAttentive() && !stays;
  };
  const onClick = () => {
    if (first) frame.scrollIntoView({ block: 'nearest' });
    first = false;
  };
  frame.addEventListener('pointerdown', onDown, { signal });
  // Capture phase, since the click's other handlers may need the board in view.
  listenToOwn(frame, 'click', onClick, { signal, capture: true });
}

/** Handles every button with a `data-command`. Repeating commands fire on `pointerdown`, and again while held. */
export function listenToButtons(root: HTMLElement, options: PointerOptions) {
  const { buttons, guard, isAttentive, focus, signal } = options;
  const commandAt = ({ target }: Event) =>
    (target as Element).closest<HTMLElement>('[data-command]')?.dataset.command as Command | undefined;
  /** Whether the click to come has been acted on already. */
  let handled = false;
  /** The press of a lone finger, which waits to see whether a second makes a pinch of it. */
  let waiting: (() => void) | undefined;
  let pinching = false;
  const stopWaiting = () => {
    waiting?.();
    waiting = undefined;
  };
  const onAnyDown = () => {
    pinching = !!waiting;
    waiting = undefined;
  };

  const onDown = (event: PointerEvent) => {
    const command = commandAt(event);
    const inDialog = (event.target as Element).closest('[role$=dialog]');
    const certain = isAttentive() || event.pointerType === 'mouse';
    handled = !!command && repeats(command) && event.button === 0 && certain && !inDialog;
    if (!command || !handled || pinching) return;
    focus();
    waiting = () => buttons.press(`pointer ${event.pointerId}`, command);
    if (event.pointerType === 'touch' && event.isPrimary) after(PINCH_MS, signal, stopWaiting);
    else stopWaiting();
  };
  const onClick = (event: MouseEvent) => {
    const command = commandAt(event);
    // A click that came from a key or a screen reader has no detail, and leaves the focus on its button.
    const pointed = event.detail > 0;
    if (!command || (pointed && handled)) return;
    if (pointed) focus();
    buttons.click(command);
  };
  const keepFocus = (event: Event) => {
    if (commandAt(event)) event.preventDefault();
  };
  const onEnd = ({ type, pointerId }: PointerEvent) => {
    // The browser has taken the fingers, so lifting them is no tap.
    if (type === 'pointercancel') [handled, waiting] = [true, undefined];
    stopWaiting();
    buttons.release(`pointer ${pointerId}`);
  };

  // Click by hand where needed: browsers send none while another finger is down, and older iOS zooms on a double tap.
  let lastTapMs = -Infinity;
  const onTouchEnd = (event: TouchEvent) => {
    const unusual = event.touches.length > 0 || event.timeStamp - lastTapMs < DOUBLE_TAP_MS;
    const part = (event.target as Element).closest<HTMLElement>('.board, .stick, .layout button');
    lastTapMs = event.timeStamp;
    if (!unusual || !part || !event.cancelable || !isAttentive()) return;
    event.preventDefault();
    const { clientX, clientY } = event.changedTouches[0]!;
    const under = (root.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
    if (under === part && commandAt(event) && !handled && guard.allowsTap(event)) part.click();
  };

  window.addEventListener('pointerdown', onAnyDown, { signal, capture: true });
  listenToOwn(root, 'touchend', onTouchEnd, { signal });
  listenToOwn(root, 'pointerdown', onDown, { signal });
  listenToOwn(root, 'click', onClick, { signal });
  listenToOwn(root, 'mousedown', keepFocus, { signal });
  listenToOwn(root, 'contextmenu', keepFocus, { signal });
  for (const type of ['pointerup', 'pointercancel', 'pointerout'] as const) {
    root.addEventListener(type, onEnd, { signal });
  }
}

/**
 * Chromium ends a quick drag with a fling even where `touch-action` lets nothing scroll, and spends the next
 * tap on stopping it. The listener slows scrolling, so it should last only while these `surfaces` take drags.
 */
export function preventFlings(root: HTMLElement, surfaces: string, signal?: AbortSignal): void {
  const onMove = (event: TouchEvent) => {
    // Two fingers are left to pinch, unless one is on a stick.
    const held = event.touches.length > 1 ? '.at-running .stick' : surfaces;
    if (event.cancelable && (event.target as Element).closest(held)) event.preventDefault();
  };
  listenToOwn(root, 'touchmove', onMove, { passive: false, signal });
}
