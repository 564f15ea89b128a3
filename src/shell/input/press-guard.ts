import type { Point } from '../../core/geometry.ts';
import type { Screen } from '../../stage/screen.ts';
import { DIALOG, type FocusKeeper } from './focus.ts';

/** A press repeats one that ended less than this long before it, and this many pixels from it. */
const REPEAT_WITHIN_MS = 400;
const MOUSE_SLOP = 10;
const FINGER_SLOP = 32;

/** What a pointer was aimed at. */
interface Aim {
  /** Names the level and the dialog. */
  readonly shown: string;
  /** Names the widget's place and zoom, which decide the square that is under a point. */
  readonly framing: string;
  readonly control: Element | null;
  /** Of a button in the toolbar or the HUD, which means the same whatever is on show. */
  readonly tool: string | undefined;
}

interface Press {
  readonly pointerId: number;
  readonly shownAtStart: string;
  /** For a stray press, that of the press which it repeats. */
  readonly aim: Aim;
  /** Whether it repeats a press that was aimed at something else. */
  readonly stray: boolean;
  place: Point;
  /** Infinity while it is down. */
  endedMs: number;
}

/**
 * A press belongs to what was on show when it began, and so does one that repeats it: the second half of
 * a double tap, or a thumb that keeps tapping. This stops such presses on their way down to whatever has
 * come up since. It reads dialogs from the DOM, so a dialog needs to do nothing to be guarded.
 */
export class PressGuard {
  readonly #frame: HTMLElement;
  readonly #screen: Screen;
  readonly #focus: FocusKeeper;
  /** Those that are down or have just ended. */
  #presses: Press[] = [];
  /** The one that a click to come is the end of. */
  #released: Press | undefined;
  /** What was on show when each held key went down, or null if the board was out of view. */
  readonly #keys = new Map<string, string | null>();
  #action = { inDialog: false, atMs: -Infinity };

  constructor(frame: HTMLElement, screen: Screen, focus: FocusKeeper, signal: AbortSignal) {
    this.#frame = frame;
    this.#screen = screen;
    this.#focus = focus;
    const options = { signal, capture: true };
    frame.addEventListener('pointerdown', (event) => this.#pointerDown(event), options);
    frame.addEventListener('mousedown', (event) => this.#presses.at(-1)?.stray && stop(event), options);
    // Outside the widget too, where a press that began inside may end.
    for (const type of ['pointerup', 'pointercancel'] as const)
      window.addEventListener(type, (event) => this.#pointerUp(event), options);
    frame.addEventListener('click', (event) => this.#click(event), options);
    frame.addEventListener('keydown', (event) => this.#keyDown(event), options);
    frame.addEventListener('keyup', (event) => this.#keyUp(event), options);
  }

  /** Names the dialog by what it says and offers, so that new content in the same element counts as another. */
  get dialog(): string {
    // A note, such as a countdown, may change under a finger.
    const parts =
      this.#frame.querySelector(DIALOG)?.querySelectorAll<HTMLElement>(':not(.note) > p, button') ?? [];
    // By its command, a switch stays the same button when its label changes.
    return Array.from(parts, (part) => part.dataset.command ?? part.textContent).join();
  }

  /** Whether the pointer of this event may still swipe: what it went down on is on show. */
  allowsSwipe({ pointerId }: PointerEvent): boolean {
    const press = this.#presses.findLast((press) => press.pointerId === pointerId);
    return press?.shownAtStart === this.#shown;
  }

  /** Whether the press that this event ends may act on its target. */
  allowsTap({ target, timeStamp }: Event): boolean {
    const press = this.#released;
    // Assistive tools may click with no press at all.
    if (!press || timeStamp - press.endedMs > REPEAT_WITHIN_MS) return true;
    const aim = this.#aimAt(target);
    return !press.stray && (isSameTool(press.aim, aim) || !hasChanged(press.aim, aim));
  }

  /** Space and a gamepad's A both play and answer dialogs. A quick run of them goes on doing only one of the two. */
  allowsAction(atMs: number): boolean {
    const inDialog =
      atMs - this.#action.atMs < REPEAT_WITHIN_MS ? this.#action.inDialog : this.#focus.inDialog;
    this.#action = { inDialog, atMs };
    return inDialog === this.#focus.inDialog;
  }

  /** Whether this key went down while the board was out of view, or the board has left it since. */
  isForPage({ code }: KeyboardEvent): boolean {
    return this.#keys.get(code) === null;
  }

  get #shown(): string {
    return `${this.#screen.sceneId} ${this.dialog}`;
  }

  #aimAt(target: EventTarget | null): Aim {
    const control = (target as Element).closest<HTMLElement>('button, .board');
    const { x, y, width } = this.#frame.getBoundingClientRect();
    return {
      shown: this.#shown,
      framing: [x, y, width, this.#screen.map].join(),
      control,
      tool: control?.closest('.tools, .hud') ? control.dataset.command : undefined,
    };
  }

  #pointerDown(event: PointerEvent): void {
    const { pointerId, pointerType, timeStamp, target } = event;
    const [aim, place] = [this.#aimAt(target), placeOf(event)];
    const slop = pointerType === 'mouse' ? MOUSE_SLOP : FINGER_SLOP;
    const recent = this.#presses.filter((press) =>
      press.endedMs === Infinity
        ? press.pointerId !== pointerId
        : timeStamp - press.endedMs < REPEAT_WITHIN_MS,
    );
    const first = recent.findLast(
      (press) =>
        Math.hypot(press.place.x - place.x, press.place.y - place.y) < slop || missesPad(press.aim, event),
    );
    // Undo and Redo are made for tapping again and again, and take cards away and bring them as they go.
    const steps = first && isSameTool(first.aim, aim) && (aim.tool === 'undo' || aim.tool === 'redo');
    const stray = !!first && !steps && hasChanged(first.aim, aim);
    // A press at another place shows that the player has seen what is new.
    this.#presses = recent.filter((press) => press !== first && (stray || press.aim.shown === aim.shown));
    this.#presses.push({
      pointerId,
      aim: stray ? first.aim : aim,
      shownAtStart: aim.shown,
      stray,
      place,
      endedMs: Infinity,
    });
    // It may yet turn out to be a swipe or a drag, which no double tap is.
    if (stray && !(target as Element).closest('.board, .stick')) event.stopImmediatePropagation();
  }

  #pointerUp(event: PointerEvent): void {
    const press = this.#presses.findLast(({ pointerId }) => pointerId === event.pointerId);
    if (press?.endedMs !== Infinity) return;
    if (event.type === 'pointerup') press.place = placeOf(event);
    press.endedMs = performance.now();
    this.#released = press;
  }

  #click(event: PointerEvent): void {
    // A click that came from a key or a script has no detail.
    if (event.detail === 0) return;
    // Menu and Close share a corner and lose nothing, so there a mouse's own count of clicks is trusted.
    const single = event.detail === 1 && event.pointerType === 'mouse';
    if (single && (event.target as Element).matches('.hud button, .heading button')) return;
    if (!this.allowsTap(event)) stop(event);
  }

  #keyDown(event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, timeStamp } = event;
    // Tab must always lead out, and a keyboard on the screen, which has no codes, may itself hide the board.
    if (code === 'Tab' || !code) return;
    if (!this.#screen.inView) this.#keys.set(code, null);
    else if (!repeat) this.#keys.set(code, this.#shown);
    if (this.isForPage(event)) {
      this.#focus.suspend();
      return;
    }
    this.#focus.restore();
    const acts = code === 'Space' && !(event.target as Element).closest('.tools, .hud, .pad, input');
    if (acts && !repeat && !this.allowsAction(timeStamp)) this.#keys.delete(code);
    // A held Ctrl+Z goes on undoing after it has taken a card away.
    if (this.#keys.get(code) !== this.#shown && !ctrlKey && !metaKey) stop(event);
  }

  /** Space presses a button as it is let go. The event travels on, to end whatever the key was holding. */
  #keyUp(event: KeyboardEvent): void {
    if (event.code === 'Space' && !this.isForPage(event)) {
      if (this.#keys.get(event.code) !== this.#shown || !this.#screen.inView) event.preventDefault();
    }
    this.#keys.delete(event.code);
  }
}

/** On the monitor, since a page can scroll or go full screen under a pointer. A script's event has no place there. */
function placeOf({ isTrusted, screenX, screenY, clientX, clientY }: PointerEvent): Point {
  return isTrusted ? { x: screenX, y: screenY } : { x: clientX, y: clientY };
}

/** On a phone a card covers the pad, where a thumb goes from arrow to arrow. So all of the pad is one place. */
function missesPad({ control }: Aim, { target, clientX: x, clientY: y }: PointerEvent): boolean {
  const pad = control?.closest('.pad');
  if (!pad || pad.contains(target as Node)) return false;
  const { left, right, top, bottom } = pad.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

function isSameTool(before: Aim, now: Aim): boolean {
  return now.tool !== undefined && now.tool === before.tool;
}

function hasChanged(before: Aim, now: Aim): boolean {
  const sameButton = now.control === before.control && now.control?.matches('button');
  return now.shown !== before.shown || (!sameButton && now.framing !== before.framing);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
