import type { PropertyValues } from 'lit';
import type { Solution } from '../core/search.ts';
import { blankSnapshot, type Snapshot } from '../core/snapshot.ts';
import type { Attribute } from './attribute-names.ts';
import { AttributeElement } from './attributes.ts';
import type { Report } from './events.ts';
import { InlineLevel } from './inline-level.ts';
import { Mute } from './mute.ts';
import { Readiness } from './readiness.ts';
import { DEFAULT_GAME, type Game } from './registry.ts';
import { complaintAbout, readSettings, type Settings } from './settings.ts';
import { dropCodeOfOtherRoute, dropLinkedCode, linkedCode, shareLink } from './share-link.ts';
import { identityOf } from './session.ts';
import { createTranslate, shellStrings, type Strings } from './strings.ts';
import { layout } from './ui/layout.ts';
import { loadFont } from './ui/pictures.ts';
import { styles } from './ui/styles.ts';
import { emptyView, viewOf } from './ui/view.ts';
import { Widget, type Owner, type Parked } from './widget.ts';

/**
 * A retro puzzle game that leaves its page alone.
 *
 * @tag maze-dig-game
 *
 * @attr {string} seed - Any text; `daily` is the UTC date. Random by default.
 * @attr {number | 'none'} move-limit - A whole number from 2, or `none`. Fitted to each level by default.
 * @attr {'on' | 'off'} sound - On by default, and silent until the first gesture.
 * @attr {'dig' | 'slide' | 'classic' | 'dodge' | 'quest'} mode - The game.
 * @attr {'easy' | 'normal' | 'hard' | 'auto'} difficulty - `auto`, the default, starts easy and rises.
 * @attr {number} level - The level to start on.
 * @attr {string} src - The URL of a level file or pack. A `<script type="text/plain">` child gives one inline.
 * @attr {string} replay - A replay code to watch.
 * @attr {'on' | 'off'} assist - `off` removes undo and hints.
 * @attr {'on' | 'off'} storage - `off` keeps nothing in the browser.
 * @attr {boolean} paused - Stops play.
 * @attr {string} hide - Any of `fullscreen share scores`.
 * @attr {string} share-url - The address that shared links lead to.
 *
 * @fires {CustomEvent<Snapshot>} maze-dig-ready - A level is drawn and takes input.
 * @fires {CustomEvent<Snapshot>} maze-dig-start - Play began or went on.
 * @fires {CustomEvent<Snapshot>} maze-dig-stop - Play paused or ended.
 * @fires {CustomEvent<Snapshot>} maze-dig-move - The position changed, also by undo, redo or restart.
 * @fires {CustomEvent<Snapshot>} maze-dig-score - The score changed.
 * @fires {CustomEvent<Snapshot>} maze-dig-level-complete - A level was won.
 * @fires {CustomEvent<Snapshot>} maze-dig-game-over - The player died, or won the last level of a pack.
 * @fires {CustomEvent<Problem>} maze-dig-error - An attribute made no sense, progress was not saved, or the game cannot start.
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
 */
export class MazeDigGame extends AttributeElement {
  static override styles = styles;

  readonly #readiness = new Readiness();
  readonly #inline = new InlineLevel(this, () => this.#invalidate());
  readonly #text = createTranslate(() => [this.#ownStrings, this.#game.strings, shellStrings]);
  /** Attributes that were set since they were last checked. */
  readonly #unchecked = new Set<Attribute>();
  readonly #mute = new Mute(this);
  readonly #outbox: Report[] = [];
  #ownStrings: Strings = {};
  #widget: Widget | undefined;
  #parked: Parked | undefined;
  #lastState: Snapshot | undefined;
  #linked: string | null = null;
  /** The game for which the address was last read. A page that only rewrites its address ends no replay. */
  #linkedGame: string | undefined;
  #stale = true;

  /** Resolves when the current level is drawn and takes input, or has failed: see `state.status`. */
  get ready(): Promise<void> {
    this.#catchUp();
    return this.#readiness.promise;
  }

  /** The game as plain data, up to date at once while the pictures catch up. */
  get state(): Snapshot {
    return this.#catchUp()?.snapshot() ?? this.#lastState ?? blankSnapshot(readSettings(this), 'loading');
  }

  /** Every text by its key. Set some or all of them, for translation. */
  get strings(): Record<string, string> {
    return { ...shellStrings, ...this.#game.strings, ...this.#ownStrings };
  }
  set strings(strings: Readonly<Record<string, string>> | null | undefined) {
    const given: [string, unknown][] = Object.entries(strings ?? {});
    this.#ownStrings = Object.fromEntries(
      given.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
    );
    this.requestUpdate();
  }

  /** Puts the keys on the board. */
  override focus(options?: FocusOptions): void {
    this.#catchUp()?.input.focus.focus(options);
  }

  /** Makes moves such as `"RRD"`, skipping blocked ones and those after the level's end. */
  play(moves: string): void {
    this.#catchUp()?.activeDriver?.play(moves);
  }

  undo(): void {
    this.#catchUp()?.activeDriver?.command('undo');
  }

  redo(): void {
    this.#catchUp()?.activeDriver?.command('redo');
  }

  /** Starts the level again. After a death with `assist="off"`, it starts the run again. */
  restart(): void {
    this.#catchUp()?.session?.driver?.restart();
  }

  /** Starts a new run, with a new random seed unless `seed` is set. */
  newGame(): void {
    this.#catchUp()?.session?.driver?.command('new-game');
  }

  /** Draws the way to the next thing worth doing, and resolves to those moves. */
  hint(): Promise<Solution> {
    return this.#catchUp()?.activeDriver?.hint() ?? Promise.resolve({ verdict: 'unknown' });
  }

  /** Short, URL-safe text for the whole run so far, for `replay` and `verify`. Empty until there is a run. */
  replayCode(): string {
    return this.#catchUp()?.replayCode() ?? '';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.adoptEarlyProperties('strings');
    this.#inline.watch();
    window.addEventListener('hashchange', this.#navigated);
    window.addEventListener('popstate', this.#navigated);
    loadFont();
    this.#navigated();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const widget = this.#widget;
    this.#inline.stop();
    window.removeEventListener('hashchange', this.#navigated);
    window.removeEventListener('popstate', this.#navigated);
    dropCodeOfOtherRoute();
    // Whoever awaits `ready` must not wait for ever, unless the element is only being moved.
    queueMicrotask(() => this.isConnected || this.#readiness.setBusy(false));
    if (!widget) return;
    this.#widget = undefined;
    this.#lastState = widget.snapshot();
    this.#parked = widget.dispose();
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === 'sound' && this.#widget) this.#mute.noteAttribute();
    else if (before === value) return;
    if (before !== value) this.#unchecked.add(name as Attribute);
    this.#invalidate();
  }

  protected override ensureStarted(): void {
    if (!this.#widget) this.#catchUp();
  }

  protected override update(changed: PropertyValues): void {
    if (this.#widget) this.#widget.input.around(() => super.update(changed));
    else super.update(changed);
  }

  protected override render(): unknown {
    const widget = this.#widget;
    const redraw = () => this.requestUpdate();
    return layout(widget ? viewOf(widget, this.#text, redraw) : emptyView(this.#game, this.#text));
  }

  get #game(): Game {
    return this.#widget?.game ?? DEFAULT_GAME;
  }

  /** Changes made together take effect together: in a microtask, or when a member is next used. */
  readonly #invalidate = (): void => {
    this.#stale = true;
    queueMicrotask(() => this.#catchUp());
  };

  readonly #navigated = (): void => {
    this.#linkedGame = undefined;
    this.#invalidate();
  };

  #catchUp(): Widget | undefined {
    if (!this.#stale || !this.isConnected) return this.#widget;
    this.#stale = false;
    if (!this.#widget) {
      this.#readiness.setBusy(true);
      this.performUpdate(); // The widget needs the frame.
      const frame = this.renderRoot.querySelector<HTMLElement>('.frame')!;
      this.#widget = new Widget(frame, this.#createOwner(), readSettings(this), this.#parked);
    }
    this.#mute.reconcile(this.#widget.preferences);
    const settings = readSettings(this);
    const inline = this.#inline.text;
    this.#widget.apply(
      settings,
      inline === undefined ? inline : { inline, linked: this.#followLink(settings) },
    );
    for (const name of this.#unchecked) {
      const message = complaintAbout(name, this.getAttribute(name));
      this.#unchecked.delete(name);
      if (message) this.#dispatch([['error', { code: 'bad-attribute', message }]]);
    }
    return this.#widget;
  }

  /** A link to a replay brings its widget into view, as a link to any part of a page does. */
  #followLink(settings: Settings): string | null {
    const game = identityOf(settings, { inline: null, linked: null });
    if (game === this.#linkedGame) return this.#linked;
    this.#linkedGame = game;
    const code = linkedCode(this);
    if (code !== null && code !== this.#linked) this.scrollIntoView({ block: 'nearest' });
    return (this.#linked = code);
  }

  #createOwner(): Owner {
    return {
      text: this.#text,
      linkTo: (code, levelFile) => shareLink(this, code, levelFile),
      dropLink: () => {
        dropLinkedCode(this);
        this.#linked = null;
      },
      changed: (...reports) => {
        this.requestUpdate();
        this.#dispatch(reports);
      },
      setBusy: (busy) => this.#readiness.setBusy(busy),
      preferencesChanged: this.#invalidate,
      setAttribute: (name, value) => {
        if (value === null) this.removeAttribute(name);
        else this.setAttribute(name, value);
        this.#catchUp();
      },
    };
  }

  /** Events wait their turn, so that all listeners hear them in order even if one of them acts on the game. */
  #dispatch(reports: readonly Report[]): void {
    const busy = this.#outbox.length > 0;
    this.#outbox.push(...reports);
    if (busy || reports.length === 0) return;
    for (const [name, detail] of this.#outbox) {
      if (name === 'error') console.warn(`<maze-dig-game>: ${detail.message}`);
      this.dispatchEvent(new CustomEvent(`maze-dig-${name}`, { detail, bubbles: true, composed: true }));
    }
    this.#outbox.length = 0;
    this.#catchUp(); // A listener may have paused the game.
  }
}
