import type { LevelText } from '../core/rules.ts';
import type { Recording } from '../replay/recording.ts';
import { attributesThat, readSettings, type Settings } from './attributes.ts';
import { readDestination, type Destination } from './destination.ts';
import { inlineLevelOf } from './host-page.ts';
import { fingerprint } from './ids.ts';
import { dropLinkedCode, linkedCode } from './links.ts';
import type { Store } from './storage/store.ts';

/** A trial: the person watching a replay plays one of its levels themselves. It is not saved or scored. */
export interface Trial {
  readonly recording: Recording;
  readonly levels: readonly LevelText[];
  readonly level: number;
}

/** The game that a widget has open. A change to `attributes`, `inline` or `linked` opens another. */
export interface OpenGame {
  /** The serialised values of the attributes that restart the game when they change. */
  readonly attributes: string;
  readonly inline: string | null;
  /** The replay code that the page's address holds for it. */
  readonly linked: string | null;
  /** Where the player has gone from the page's own game: see `Destination`. */
  readonly destination?: string;
  /** The date that `seed="daily"` stood for when it was opened. */
  readonly day?: string;
  /** Where the viewer went from a replay: to one of its levels, or to the widget's own game. */
  readonly afterReplay?: Trial | 'own';
  /** The run to carry on with, when the element was only moved. */
  readonly carried?: object;
}

/** What navigation needs of its widget. */
interface Navigated {
  readonly element: HTMLElement;
  readonly settings: Settings;
  readonly store: Store;
  today(): string;
  /** Brings `settings` up to date with the destination. */
  updateSettings(): Settings;
  open(game: OpenGame): void;
  showPage(name: 'records'): void;
}

/** The session storage key that lets a destination survive a reload, in the same tab and on the same day. */
const destinationKey = (attributes: string) => `destination:${fingerprint(location.pathname, attributes)}`;

/** Decides which game a widget has open, from its attributes, the page's address and where the player goes. */
export class Navigation {
  /** The open game. It starts as the previous widget's, if the element was moved. */
  current: OpenGame | undefined;
  /** Whether this widget has opened a game. */
  started = false;
  /** The level to open once the driver has started. */
  wantedLevel: [level: number, asLeft?: boolean] | undefined;
  /** Whether to reread the URL. `replaceState` does not set this, so a page can tidy its URL during a replay. */
  addressChanged = true;
  readonly #widget: Navigated;

  constructor(widget: Navigated, before: OpenGame | undefined) {
    this.#widget = widget;
    this.current = before;
  }

  get destination(): Destination | undefined {
    return readDestination(this.current?.destination, this.#widget.element);
  }

  /** Whether this was opened as today's game, on a day that is now over. */
  get dayHasEnded(): boolean {
    const day = this.current?.day;
    return day !== undefined && this.#widget.settings.date === null && day < this.#widget.today();
  }

  /** Opens another game if the element or the address now names one. */
  follow(): void {
    const widget = this.#widget;
    const { element } = widget;
    const open = this.current;
    const level = inlineLevelOf(element);
    if (level === undefined) return;
    const page = readSettings(element);
    const inline = page.src === null ? level : null;
    const attributes = JSON.stringify([
      element.hasAttribute('difficulty'),
      ...attributesThat('restarts').map((name) => page[name]),
    ]);
    const isOwn = attributes === open?.attributes && inline === open.inline;
    const navigated = this.addressChanged || !isOwn;
    const linked = navigated ? linkedCode(element, 'replay') : open.linked;
    const beat = navigated ? linkedCode(element, 'beat') : null;
    const challenge = beat !== open?.destination && readDestination(beat, element);
    const records = navigated && linkedCode(element, 'records') !== null;
    this.addressChanged = false;
    // A link brings its widget into view, as a link to any part of a page does.
    if (challenge || records || (linked !== null && linked !== open?.linked))
      element.scrollIntoView({ block: 'nearest' });
    if (challenge) {
      this.#open({ attributes, inline, linked, destination: beat! });
      if (challenge.level) this.wantedLevel = [challenge.level, true];
    } else if (!isOwn || linked !== open.linked) {
      const [day, destination] = widget.store.recall(destinationKey(attributes))?.split(' ') ?? [];
      this.#open({
        attributes,
        inline,
        linked,
        destination: day && day === widget.today() ? destination : undefined,
      });
    } else if (!this.started) this.#open(open);
    if (records) widget.showPage('records');
  }

  /** Opens a trial or, without one, the widget's own game, on that `level` if one is given. */
  reopen(trial?: Trial, level?: number): void {
    dropLinkedCode(this.#widget.element, 'replay');
    this.#open({ ...this.current!, linked: null, afterReplay: trial ?? 'own', carried: undefined });
    if (level) this.wantedLevel = [level, true];
  }

  /** Opens a `Destination`, given as text, or without one the page's own game. */
  go(destination: string | undefined): void {
    const { attributes, inline } = this.current!;
    for (const kind of ['replay', 'beat'] as const) dropLinkedCode(this.#widget.element, kind);
    this.#open({ attributes, inline, linked: null, afterReplay: 'own', destination });
  }

  watch(code: string): void {
    this.#open({ ...this.current!, linked: code, afterReplay: undefined, carried: undefined });
  }

  /** Opens the same game again, after it failed. */
  retry(): void {
    this.#open({ ...this.current!, afterReplay: undefined, carried: undefined });
  }

  /** Call after a move. The run is now saved, so a reload should resume it rather than reopen the link's level. */
  moved(): void {
    if (this.current?.destination) dropLinkedCode(this.#widget.element, 'beat');
  }

  #open(game: OpenGame): void {
    const widget = this.#widget;
    const { attributes, destination } = (this.current = game);
    const { seed, date } = widget.updateSettings();
    if (destination) widget.store.note(destinationKey(attributes), `${widget.today()} ${destination}`);
    this.current = { ...game, day: seed === 'daily' ? (game.day ?? date ?? widget.today()) : undefined };
    this.started = true;
    this.wantedLevel = undefined;
    widget.open(this.current);
  }
}
