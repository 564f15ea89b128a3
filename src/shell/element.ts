import { LitElement, type PropertyValues } from 'lit';
import type { Solution } from '../core/search.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { encodeRecording } from '../replay/code.ts';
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
import { Choices, isSwitch } from './choices.ts';
import type { Report } from './events.ts';
import { isLight } from './host-page.ts';
import { checkKeys, type StringKey } from './language.ts';
import { isLinkedTo } from './links.ts';
import type { OpenGame } from './navigation.ts';
import { Players } from './players.ts';
import { DEFAULT_GAME, type Game } from './registry.ts';
import { shareText } from './sharing.ts';
import { exportRecords, parseRecords } from './storage/transfer.ts';
import { createTranslate, shellStrings, type Strings } from './strings.ts';
import { layout } from './ui/layout.ts';
import { loadFont } from './ui/pictures.ts';
import { styles } from './ui/styles.ts';
import { emptyView, viewOf } from './ui/view.ts';
import { blankState, Widget } from './widget.ts';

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
          const chosen = isSwitch(name) ? this.#applyPending()?.settings[name] : undefined;
          return toProperty(name, chosen ?? readAttribute(this, name));
        },
        set(this: MazeDigGame, value: string | null) {
          writeProperty(this, name, value);
          if (!isSwitch(name)) return;
          this.#widget?.choices.pageSet(name, 'property');
          this.#invalidate();
        },
      });
    }
  }

  readonly #text = createTranslate(
    () => this.#tables,
    () => this.#widget?.language.tag ?? 'en',
    () => this.#game.mode,
  );
  /** Attributes that were set since they were last checked. */
  readonly #unchecked = new Set<Attribute>();
  readonly #outbox: Report[] = [];
  // These two are kept here, so that they survive moving the element in the DOM.
  readonly #players = new Players(this, {
    // Deferred, since saves happen in the middle of other work and the page's listeners may re-enter the game.
    grew: () => this.#announceRecords(),
    refused: () => queueMicrotask(() => this.#widget?.tellUnsaved()),
  });
  readonly #choices = new Choices(this, this.#players);
  #announcing = false;
  #ownStrings: Strings = {};
  #widget: Widget | undefined;
  /** The game and its state when the element was last disconnected. */
  #left: { game: OpenGame | undefined; state: Snapshot | undefined } | undefined;
  #stale = true;
  #keysUnchecked = false;
  /** Watches for a lazy widget to come near the view. */
  #approach: IntersectionObserver | undefined;
  #near = false;
  #resolveReady: (() => void) | undefined;
  #ready = new Promise<void>((resolve) => (this.#resolveReady = resolve));

  /** Resolves when the current level is drawn and takes input, or has failed: see `state.status`. */
  get ready(): Promise<void> {
    this.#applyPending();
    return this.#ready;
  }

  /** The game as plain data. It is up to date at once, even while a move is still being animated. */
  get state(): Snapshot {
    return this.#applyPending()?.snapshot() ?? this.#left?.state ?? blankState(readSettings(this));
  }

  /** Every text by its key. Set some or all of them, for translation. */
  get strings(): Record<string, string> {
    return Object.assign({}, ...this.#tables.reverse()) as Record<string, string>;
  }
  set strings(strings: Readonly<Partial<Record<StringKey, string>>> | null | undefined) {
    const given: [string, unknown][] = Object.entries(strings ?? {});
    this.#ownStrings = Object.fromEntries(
      given.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
    );
    this.#keysUnchecked = true;
    this.#invalidate();
    this.requestUpdate();
  }

  /** Gives keyboard focus to the board, or to the open dialog. */
  override focus(options?: FocusOptions): void {
    this.#applyPending()?.input.focus.focus(options);
  }

  /** Makes moves such as `"RRD"`, skipping blocked ones and those after the level's end. */
  play(moves: string): void {
    this.#applyPending()?.activeDriver?.play?.(moves);
  }

  undo(): void {
    this.#applyPending()?.activeDriver?.command('undo');
  }

  redo(): void {
    this.#applyPending()?.activeDriver?.command('redo');
  }

  /** Starts the level again. After a death with `assist="off"`, it starts the run again. */
  restart(): void {
    this.#applyPending()?.driver?.restart();
  }

  /** Starts a new run, with a new random seed unless `seed` is set. */
  newGame(): void {
    this.#applyPending()?.driver?.command('new-game');
  }

  /** Opens a level at its start, as the map does, and leaves the run waiting. Throws a `RangeError` if there is no such level. */
  openLevel(level: number): void {
    if (!Number.isSafeInteger(level) || level < 1)
      throw new RangeError(`${level} is no level; use a whole number from 1`);
    this.#applyPending()?.openLevel(level);
  }

  /** Draws the way to the next thing worth doing, and resolves to those moves. */
  hint(): Promise<Solution> {
    return this.#applyPending()?.activeDriver?.hint?.() ?? Promise.resolve({ verdict: 'unknown' });
  }

  /** Short, URL-safe text for the whole run so far, for `replay` and `verify`. Empty until there is a run. */
  replayCode(): string {
    const recording = this.#applyPending()?.driver?.recording();
    return recording ? encodeRecording(recording) : '';
  }

  /** The latest win as text to post, with a link to its maze. Empty until there is one. */
  shareText(): string {
    const driver = this.#applyPending()?.driver;
    return driver ? shareText(this, driver) : '';
  }

  /** The player's progress in every game of this site, as plain JSON data. */
  exportRecords(): Promise<Record<string, unknown>> {
    this.#applyPending()?.driver?.save?.();
    return Promise.resolve(exportRecords(this.#players.current));
  }

  /** Merges what `exportRecords()` gave into the player's progress. Rejects anything else, and then changes nothing. */
  async importRecords(records: unknown): Promise<void> {
    const entries = parseRecords(records);
    const widget = this.#applyPending();
    if (!widget) this.#players.current.merge(entries);
    else if (widget.takeIn(entries)) await this.ready;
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
    loadFont();
    this.#invalidate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#approach?.disconnect();
    const widget = this.#widget;
    // Whoever awaits `ready` must not wait for ever, unless the element is only being moved.
    queueMicrotask(() => this.isConnected || this.#setBusy(false));
    if (!widget) return;
    this.#widget = undefined;
    this.#left = { game: widget.handOver(), state: widget.snapshot() };
    widget.dispose();
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (isSwitch(name)) this.#widget?.choices.pageSet(name, 'attribute');
    else if (before === value) return;
    if (before !== value && name !== 'lang') this.#unchecked.add(name as Attribute);
    this.#invalidate();
  }

  protected override update(changed: PropertyValues): void {
    if (this.#widget) this.#widget.input.around(() => super.update(changed));
    else super.update(changed);
  }

  protected override render(): unknown {
    return layout(this.#widget ? viewOf(this.#widget) : emptyView(this.#game, this.#text, isLight(this)));
  }

  /** The string tables, highest priority first. */
  get #tables(): Strings[] {
    const { language, pages } = this.#widget ?? {};
    return [
      this.#ownStrings,
      language?.strings ?? {},
      this.#game.strings,
      shellStrings,
      pages?.strings ?? {},
    ];
  }

  get #game(): Game {
    return this.#widget?.game ?? DEFAULT_GAME;
  }

  /** Batches changes: they take effect in a microtask, or sooner if a public member is used. */
  readonly #invalidate = (): void => {
    this.#stale = true;
    queueMicrotask(() => this.#applyPending());
  };

  #applyPending(): Widget | undefined {
    if (!this.#stale || !this.isConnected || this.#waits()) return this.#widget;
    this.#stale = false;
    const widget = (this.#widget ??= this.#createWidget());
    widget.applySettings();
    for (const name of this.#unchecked) {
      const message = complaintAbout(this, name);
      this.#unchecked.delete(name);
      if (message) this.#dispatch([['error', { code: 'bad-attribute', message }]]);
    }
    if (this.#keysUnchecked) void checkKeys(this.#ownStrings, this.#tables.slice(1));
    this.#keysUnchecked = false;
    return this.#widget;
  }

  /** Whether a lazy widget should keep waiting. A shared link in the URL starts it at once, wherever it is. */
  #waits(): boolean {
    if (this.#widget || this.#near || readAttribute(this, 'loading') !== 'lazy' || isLinkedTo()) return false;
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

  #createWidget(): Widget {
    this.#approach?.disconnect();
    this.#setBusy(true);
    this.performUpdate(); // The widget needs the frame.
    const owner = {
      element: this,
      text: this.#text,
      players: this.#players,
      choices: this.#choices,
      invalidate: this.#invalidate,
      setBusy: (busy: boolean) => this.#setBusy(busy),
      changed: (reports: readonly Report[]) => {
        this.requestUpdate();
        this.#dispatch(reports);
      },
    };
    return new Widget(this.renderRoot.querySelector<HTMLElement>('.frame')!, owner, this.#left?.game);
  }

  /** Sends one event for all that changes together. */
  #announceRecords(): void {
    if (this.#announcing) return;
    this.#announcing = true;
    queueMicrotask(() => {
      this.#announcing = false;
      this.#dispatch([['records', this.state]]);
    });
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
