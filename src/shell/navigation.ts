import { attributesThat, readSettings, type Settings } from './attributes.ts';
import { inlineLevelOf } from './host-page.ts';
import { fingerprint } from './ids.ts';
import { dropLinkedCode, keyOf, linkedCode } from './links.ts';
import { allowedOn, formatRoute, PAGE, parseRoute, type Route } from './route.ts';
import type { Store } from './storage/store.ts';

/** The game that a widget has open. A change to `attributes`, `inline`, `linked` or `player` opens another. */
export interface OpenGame {
  /** The serialised values of the attributes that restart the game when they change. */
  readonly attributes: string;
  readonly inline: string | null;
  /** The replay code that the page's address holds for it. */
  readonly linked: string | null;
  readonly player: string | null;
  readonly route: Route;
  /** The route itself or, from a replay or a trial, the one to go back to. */
  readonly home: Route;
  /** The date that `seed="daily"` stood for when it was opened. */
  readonly day?: string;
  /** What the last driver handed over, when the element was only moved. */
  readonly carried?: object;
}

/** How a game is to open. */
export interface Arrival {
  readonly level?: number;
  /** Whether that level opens where the player left it. */
  readonly asLeft?: boolean;
  /** Errors and warnings about the files that were just opened. */
  readonly notes?: readonly string[];
}

/** What navigation needs of its widget. */
interface Navigated {
  readonly element: HTMLElement;
  readonly settings: Settings;
  /** For the tab's notes, which are no player's. */
  readonly store: Store;
  today(): string;
  /** Brings `settings` up to date with the route. */
  updateSettings(): Settings;
  open(game: OpenGame): void;
  showPage(name: 'records'): void;
}

/** Whether this document came by a reload, or by Back or Forward, and not by a link or an address. */
function isReturnVisit(): boolean {
  const { navigation } = window as { navigation?: { activation?: { navigationType: string } | null } };
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return /reload|traverse|back_forward/.test(navigation?.activation?.navigationType ?? timing?.type ?? '');
}

/** The notes that this document has opened a game under. An app that shows the tag again has followed a link. */
const opened = new Set<string>();

/** Decides which game a widget has open, from its attributes, the page's address and where the player goes. */
export class Navigation {
  /** The open game. It starts as the previous widget's, if the element was moved. */
  current: OpenGame | undefined;
  /** Whether this widget has opened a game. */
  started = false;
  arrival: Arrival = {};
  /** Whether to reread the URL. `replaceState` does not set this, so a page can tidy its URL during a replay. */
  addressChanged = true;
  readonly #widget: Navigated;

  constructor(widget: Navigated, before: OpenGame | undefined) {
    this.#widget = widget;
    this.current = before;
  }

  get home(): Route {
    return this.current?.home ?? PAGE;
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
    const { player } = page;
    const inline = page.src === null ? level : null;
    const attributes = JSON.stringify([
      element.hasAttribute('difficulty'),
      ...attributesThat('restarts').map((name) => page[name]),
    ]);
    const isOwn = attributes === open?.attributes && inline === open.inline;
    const isNewPlayer = player !== open?.player;
    const navigated = this.addressChanged || !isOwn;
    const linked = navigated ? linkedCode(element, 'replay') : open.linked;
    const beat = navigated || isNewPlayer ? this.#read(linkedCode(element, 'beat')) : undefined;
    const isSeen = beat && isOwn && !isNewPlayer && formatRoute(beat) === formatRoute(open.home);
    const challenge = isSeen ? undefined : beat;
    const records = navigated && linkedCode(element, 'records') !== null;
    this.addressChanged = false;
    // A link brings its widget into view, as a link to any part of a page does.
    if (challenge || records || (linked !== null && linked !== open?.linked))
      element.scrollIntoView({ block: 'nearest' });
    if (challenge || !isOwn || linked !== open.linked) {
      const home = challenge ?? (isOwn ? open.home : this.#recall({ attributes, inline }));
      const code = linked ?? page.replay;
      const route: Route = code === null ? home : { kind: 'replay', code };
      const wanted = challenge?.kind === 'level' ? challenge.level : undefined;
      this.#open({ attributes, inline, linked, player, route, home }, { level: wanted, asLeft: true });
    } else if (isNewPlayer) this.#open({ ...open, player, carried: undefined });
    else if (!this.started) this.#open(open);
    if (records) widget.showPage('records');
  }

  /** Ends the driver, and opens the game at a route. */
  go(route: Route): void {
    const { element } = this.#widget;
    const game = { ...this.current!, route, carried: undefined };
    if (route.kind === 'replay') {
      this.#open(game);
      return;
    }
    const isTrial = route.kind === 'trial';
    dropLinkedCode(element, 'replay');
    if (!isTrial) dropLinkedCode(element, 'beat');
    this.#open({ ...game, linked: null, ...(!isTrial && { home: route, day: undefined }) });
  }

  /** Leaves a replay or a trial for the player's own game, or opens that again. */
  goHome(arrival?: Arrival): void {
    dropLinkedCode(this.#widget.element, 'replay');
    this.#open({ ...this.current!, linked: null, route: this.home, carried: undefined }, arrival);
  }

  /** Opens the same route again. */
  retry(): void {
    this.#open({ ...this.current!, carried: undefined }, this.arrival);
  }

  /** Call after a move. The run is now saved, so a reload should resume it rather than reopen the link's level. */
  moved(): void {
    this.arrival = {};
    if (this.home.kind !== 'page') dropLinkedCode(this.#widget.element, 'beat');
  }

  #read(text: string | null | undefined): Route | undefined {
    return text ? allowedOn(this.#widget.element, parseRoute(text)) : undefined;
  }

  #noteKey({ attributes, inline }: Pick<OpenGame, 'attributes' | 'inline'>): string {
    return `route:${fingerprint(location.pathname, keyOf(this.#widget.element, 'beat'), attributes, inline)}`;
  }

  /** Where the player was before a reload, in this tab and on this day. A link always gives the page's own game. */
  #recall(game: Pick<OpenGame, 'attributes' | 'inline'>): Route {
    const widget = this.#widget;
    const key = this.#noteKey(game);
    const [day, text] = widget.store.recall(key)?.split(/ (.*)/s) ?? [];
    const holds = day && !opened.has(key) && isReturnVisit() && day === widget.today();
    return (holds ? this.#read(text) : undefined) ?? PAGE;
  }

  #open(game: OpenGame, arrival: Arrival = {}): void {
    const widget = this.#widget;
    const { home } = (this.current = game);
    const { seed, date } = widget.updateSettings();
    const key = this.#noteKey(game);
    opened.add(key);
    widget.store.note(key, home.kind === 'page' ? undefined : `${widget.today()} ${formatRoute(home)}`);
    this.current = { ...game, day: seed === 'daily' ? (game.day ?? date ?? widget.today()) : undefined };
    this.started = true;
    this.arrival = arrival;
    widget.open(this.current);
  }
}
