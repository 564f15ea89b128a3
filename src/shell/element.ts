import { LitElement, type PropertyValues } from 'lit';
import type { Solution } from '../core/search.ts';
import type { Snapshot } from '../core/snapshot.ts';
import {
  ATTRIBUTES,
  complaintAbout,
  propertyOf,
  readAttribute,
  readSettings,
  toProperty,
  writeProperty,
  type Attribute,
  type Properties,
} from './attributes.ts';
import { isSwitch, type Controller, type ControllerHost } from './controller.ts';
import { blankState, type Report } from './events.ts';
import type { StringKey } from './language.ts';
import { isLinkedTo } from './link-keys.ts';
import type { Strings } from './strings.ts';
import { followFontSize } from './ui/font-size.ts';
import { styles } from './ui/styles.ts';

let createController: (host: ControllerHost) => Controller;

/** Defines the element, unless the page has included the script twice, or this is a server. */
export function defineGame(create: typeof createController): void {
  createController = create;
  if (typeof document !== 'undefined' && !customElements.get('maze-dig-game'))
    customElements.define('maze-dig-game', MazeDigGame);
}

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type
   -- The class's static block defines these properties. */
export interface MazeDigGame extends Properties {}

/**
 * A retro puzzle game that leaves its page alone.
 *
 * @tag maze-dig-game
 *
 * @fires {CustomEvent<Snapshot>} maze-dig-ready - A level is drawn and takes input.
 * @fires {CustomEvent<Snapshot>} maze-dig-start - Play began or went on.
 * @fires {CustomEvent<Snapshot>} maze-dig-stop - Play paused or ended.
 * @fires {CustomEvent<Snapshot>} maze-dig-move - The position changed, also by undo, redo or restart.
 * @fires {CustomEvent<Snapshot>} maze-dig-score - The score changed.
 * @fires {CustomEvent<Snapshot>} maze-dig-level-complete - A level was won.
 * @fires {CustomEvent<Snapshot>} maze-dig-game-over - The player died, or finished every level of a pack.
 * @fires {CustomEvent<Snapshot>} maze-dig-records - There is something new to export.
 * @fires {CustomEvent<Problem>} maze-dig-error - An attribute made no sense, progress was not saved, or the game cannot start.
 *
 * @slot fallback - Shows only until the game does.
 * @slot result - The site's own content, in the result of a won daily or a finished pack.
 *
 * @cssprop --maze-dig-background - Behind the HUD, the controls and the dialogs.
 * @cssprop --maze-dig-panel - The face of a button.
 * @cssprop --maze-dig-text - Text and icons.
 * @cssprop --maze-dig-muted - Labels and captions.
 * @cssprop --maze-dig-accent - Titles, the main button, the pad and the focus ring.
 * @cssprop --maze-dig-accent-text - Text on the accent colour.
 * @cssprop --maze-dig-danger - The count of moves when few are left.
 * @cssprop --maze-dig-font - The font family.
 * @cssprop --maze-dig-aspect-ratio - The shape of the board's frame.
 *
 * @csspart frame - The whole widget.
 * @csspart hud - The bar of counters.
 * @csspart board - The frame of the picture.
 * @csspart message - The line under the board.
 * @csspart tools - The bar of buttons.
 * @csspart pad - The on-screen pad.
 * @csspart button - Every button.
 * @csspart dialog - Every dialog.
 * @csspart result - The box round the site's own result.
 */
export class MazeDigGame extends LitElement {
  static override styles = styles;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES, 'lang'];
  }

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(this.prototype, propertyOf(name), {
        configurable: true,
        get(this: MazeDigGame) {
          const chosen = isSwitch(name) ? this.#applyPending().switched(name) : undefined;
          return toProperty(name, chosen ?? readAttribute(this, name));
        },
        set(this: MazeDigGame, value: string | null) {
          writeProperty(this, name, value);
          if (!isSwitch(name)) return;
          this.#controller.pageSet(name, 'property');
          this.#invalidate();
        },
      });
    }
  }

  /** Attributes that were set since they were last checked. */
  readonly #unchecked = new Set<Attribute>();
  readonly #outbox: Report[] = [];
  #ownStrings: Strings = {};
  #stale = true;
  /** Watches for a lazy widget to come near the view. */
  #approach: IntersectionObserver | undefined;
  #near = false;
  /** Whether the game has started since the element was connected. */
  #started = false;
  #resolveReady: (() => void) | undefined;
  #ready = new Promise<void>((resolve) => (this.#resolveReady = resolve));
  #controller = createController({
    element: this,
    ownStrings: () => this.#ownStrings,
    frame: () => {
      this.performUpdate();
      return this.renderRoot.querySelector<HTMLElement>('.frame')!;
    },
    invalidate: () => this.#invalidate(),
    setBusy: (busy) => this.#setBusy(busy),
    changed: (reports) => {
      this.requestUpdate();
      this.#dispatch(reports);
    },
    replace: (controller) => (this.#controller = controller),
  });

  constructor() {
    super();
    followFontSize(this);
  }

  /** Resolves when the current level is drawn and takes input, or has failed: see `state.status`. */
  get ready(): Promise<void> {
    this.#applyPending();
    return this.#ready;
  }

  /** The game as plain data. It is up to date at once, even while a move is still being animated. */
  get state(): Snapshot {
    return this.#applyPending().state ?? blankState(readSettings(this));
  }

  /** Every text by its key. Set some or all of them, for translation. */
  get strings(): Record<string, string> {
    return Object.assign({}, ...[...this.#controller.tables].reverse()) as Record<string, string>;
  }
  set strings(strings: Readonly<Partial<Record<StringKey, string>>> | null | undefined) {
    const given: [string, unknown][] = Object.entries(strings ?? {});
    this.#ownStrings = Object.fromEntries(
      given.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
    );
    this.#invalidate();
    this.requestUpdate();
  }

  /** Gives keyboard focus to the board, or to the open dialog. */
  override focus(options?: FocusOptions): void {
    this.#applyPending().focus(options);
  }

  /** Makes moves such as `"RRD"`, skipping blocked ones and those after the level's end. */
  play(moves: string): void {
    this.#applyPending().play(moves);
  }

  undo(): void {
    this.#applyPending().call('undo');
  }

  redo(): void {
    this.#applyPending().call('redo');
  }

  /** Starts the level again. After a death with `assist="off"`, it starts the run again. */
  restart(): void {
    this.#applyPending().call('restart');
  }

  /** Starts a new run, with a new random seed unless `seed` is set. */
  newGame(): void {
    this.#applyPending().call('new-game');
  }

  /** Opens a level at its start, as the map does, and leaves the run waiting. Throws a `RangeError` if there is no such level. */
  openLevel(level: number): void {
    if (!Number.isSafeInteger(level) || level < 1)
      throw new RangeError(`${level} is no level; use a whole number from 1`);
    this.#applyPending().openLevel(level);
  }

  /** Draws the way to the next thing worth doing, and resolves to those moves. */
  hint(): Promise<Solution> {
    return this.#applyPending().hint();
  }

  /** Short, URL-safe text for the whole run so far, for `replay` and `verify`. Empty until there is a run. */
  replayCode(): string {
    return this.#applyPending().replayCode();
  }

  /** The latest win as text to post, with a link to its maze. Empty until there is one. */
  shareText(): string {
    return this.#applyPending().shareText();
  }

  /** The player's progress in every game of this site, as plain JSON data. */
  exportRecords(): Promise<Record<string, unknown>> {
    return this.#applyPending().exportRecords();
  }

  /** Merges what `exportRecords()` gave into the player's progress. Rejects anything else, and then changes nothing. */
  importRecords(records: unknown): Promise<void> {
    return this.#applyPending().importRecords(records);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Properties set before the element was upgraded would shadow the accessors, so set them again.
    for (const name of [...ATTRIBUTES.map(propertyOf), 'strings']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#invalidate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#approach?.disconnect();
    // Whoever awaits `ready` must not wait for ever, unless the element is only being moved.
    queueMicrotask(() => this.isConnected || this.#setBusy(false));
    this.#started = false;
    this.#controller.disconnect();
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (isSwitch(name)) this.#controller.pageSet(name, 'attribute');
    else if (before === value) return;
    if (before !== value && name !== 'lang') this.#unchecked.add(name as Attribute);
    this.#invalidate();
  }

  protected override update(changed: PropertyValues): void {
    this.#controller.around(() => super.update(changed));
  }

  protected override render(): unknown {
    return this.#controller.render();
  }

  /** Batches changes: they take effect in a microtask, or sooner if a public member is used. */
  #invalidate(): void {
    this.#stale = true;
    queueMicrotask(() => this.#applyPending());
  }

  #applyPending(): Controller {
    if (!this.#stale || !this.isConnected || this.#waits()) return this.#controller;
    this.#stale = false;
    this.#started = true;
    this.#approach?.disconnect();
    this.#controller.apply();
    for (const name of this.#unchecked) {
      const message = complaintAbout(this, name);
      this.#unchecked.delete(name);
      if (message) this.#dispatch([['error', { code: 'bad-attribute', message }]]);
    }
    return this.#controller;
  }

  /** Whether a lazy widget should keep waiting. A shared link in the URL starts it at once, wherever it is. */
  #waits(): boolean {
    if (this.#started || this.#near || readAttribute(this, 'loading') !== 'lazy' || isLinkedTo())
      return false;
    this.#approach ??= new IntersectionObserver(
      (entries) => {
        this.#near ||= entries.some(({ isIntersecting }) => isIntersecting);
        this.#applyPending();
      },
      { rootMargin: '50%' },
    );
    this.#approach.observe(this);
    return true;
  }

  /** Puts `ready` back to pending, or resolves it. */
  #setBusy(busy: boolean): void {
    if (busy && !this.#resolveReady) this.#ready = new Promise((resolve) => (this.#resolveReady = resolve));
    if (busy) return;
    this.#resolveReady?.();
    this.#resolveReady = undefined;
  }

  /** Queues events, so that all listeners get them in order even if one of them causes more. */
  #dispatch(reports: readonly Report[]): void {
    const busy = this.#outbox.length > 0;
    this.#outbox.push(...reports);
    if (busy || reports.length === 0) return;
    for (const [name, detail] of this.#outbox) {
      if (name === 'error') console.warn(`<maze-dig-game>: ${detail.message}`);
      this.dispatchEvent(new CustomEvent(`maze-dig-${name}`, { detail, bubbles: true, composed: true }));
    }
    this.#outbox.length = 0;
    this.#applyPending(); // A listener may have paused the game.
  }
}
