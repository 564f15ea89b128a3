import type { Point } from '../../core/geometry.ts';
import type { Screen } from '../../stage/screen.ts';
import { DIALOG, type FocusKeeper } from './focus.ts';
import { listenToOwn } from './own-events.ts';

/** A press counts as a repeat of an earlier one if it comes within this time and this many pixels of it. */
const REPEAT_WITHIN_MS = 400;
const MOUSE_SLOP = 10;
const FINGER_SLOP = 32;

/** What a pointer was aimed at. */
interface Aim {
  /** Identifies the level and the open dialog. */
  readonly shown: string;
  /** Identifies the widget's position and zoom, which decide the square that is under a point. */
  readonly framing: string;
  readonly control: Element | null;
  /** The command, for a toolbar or HUD button. Those mean the same whatever level or dialog is shown. */
  readonly tool: string | undefined;
}

interface Press {
  readonly pointerId: number;
  readonly shownAtStart: string;
  /** A stray press inherits the aim of the press that it repeats. */
  readonly aim: Aim;
  /** Whether it repeats a press that was aimed at something else. */
  readonly stray: boolean;
  place: Point;
  /** Infinity while it is down. */
  endedMs: number;
}

/**
 * Blocks presses that were meant for a level or dialog that has since been replaced, including repeats such as the
 * second half of a double tap. It stops them in the capture phase. It reads dialogs from the DOM, so a new dialog
 * is guarded without any code.
 */
export class PressGuard {
  readonly #frame: HTMLElement;
  readonly #screen: Screen;
  readonly #focus: FocusKeeper;
  /** The presses that are down or have just ended. */
  #presses: Press[] = [];
  /** The press that ended last, which the next `click` belongs to. */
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
    // A stray tap must not press the site's own content either, but all typing there is the site's.
    listenToOwn(frame, 'keydown', (event) => this.#keyDown(event), options);
    listenToOwn(frame, 'keyup', (event) => this.#keyUp(event), options);
  }

  /** Identifies the open dialog by its text and buttons, so that new content in the same element counts as a new one. */
  get dialog(): string {
    // Notes are left out, since one such as a countdown may change during a press.
    const parts =
      this.#frame.querySelector(DIALOG)?.querySelectorAll<HTMLElement>(':not(.note) > p, button') ?? [];
    // Use a button's command, so that a toggle keeps its identity when its label changes.
    return Array.from(parts, (part) => part.dataset.command ?? part.textContent).join();
  }

  /** Whether this pointer may still swipe: the level and dialog have not changed since it went down. */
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

  /** Space and a gamepad's A both play and confirm dialogs. Rapid presses must not spill from one into the other. */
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
    // Exempt Undo and Redo: they are tapped repeatedly, and open and close cards themselves.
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
    // Let it through on the board or a stick, where it may become a swipe or a drag, which is deliberate.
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
    // Menu and Close share a corner and are harmless, so allow any mouse click there that is not a double click.
    const single = event.detail === 1 && event.pointerType === 'mouse';
    if (single && (event.target as Element).matches('.hud button, .heading button')) return;
    if (!this.allowsTap(event)) stop(event);
  }

  #keyDown(event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, timeStamp } = event;
    // Never block Tab, or an on-screen keyboard, which sends no `code` and may itself push the board out of view.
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
    // Ctrl and Cmd are exempt, so that a held Ctrl+Z keeps undoing after it closes a card.
    if (this.#keys.get(code) !== this.#shown && !ctrlKey && !metaKey) stop(event);
  }

  /** Space clicks a button on `keyup`, so cancel a stale one. The event still propagates, to release the held key. */
  #keyUp(event: KeyboardEvent): void {
    if (event.code === 'Space' && !this.isForPage(event)) {
      if (this.#keys.get(event.code) !== this.#shown || !this.#screen.inView) event.preventDefault();
    }
    this.#keys.delete(event.code);
  }
}

/** Screen coordinates, since the page can scroll or go full screen under a pointer. Synthetic events have none. */
function placeOf({ isTrusted, screenX, screenY, clientX, clientY }: PointerEvent): Point {
  return isTrusted ? { x: screenX, y: screenY } : { x: clientX, y: clientY };
}

/** Whether a press hit a card that now covers the pad. A thumb moves between arrows, so the whole pad is one target. */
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
