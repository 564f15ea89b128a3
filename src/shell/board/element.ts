import { decodeUnicode } from '../../core/read-file.ts';
import type { Status } from '../../core/rules.ts';
import { shorten } from '../../core/limits.ts';
import type { FigureGame, ShownGame } from '../../stage/figure.ts';
import { TILE } from '../../stage/scene.ts';
import { Screen } from '../../stage/screen.ts';
import { checkBuiltIns, Failure } from '../failure.ts';
import { hasSwallowed, inlineLevelOf, langOf, watchPage } from '../host-page.ts';
import type { Language } from '../language.ts';
import { fetchLevelBytes } from '../level-file.ts';
import { Canceller } from '../timing.ts';
import { createTranslate, type Strings } from '../translate.ts';
import css from './board.css?inline';
import { listenToFigure } from './input.ts';
import { parseLine } from './line.ts';
import { Player, type Words } from './player.ts';
import { createSide, make } from './view.ts';

/** What the script that defines the element gives it. Each has its texts from another place. */
export interface BoardKit {
  readonly game: FigureGame;
  readonly english: readonly Strings[];
  loadLanguage(lang: string): Promise<Language>;
}

/** A figure's position, as plain data. */
export interface BoardState {
  status: Status | 'loading' | 'error';
  cause?: string | null;
  /** The moves made so far. */
  moves?: number;
  /** The board as it is now, in the letters of a level file. */
  rows?: string[];
}

const ATTRIBUTES = ['src', 'level', 'moves', 'start'] as const;

let kit: BoardKit;
let styles: CSSStyleSheet;

/** A page may include either script or both, and a server may import one. The first to run defines the element. */
export function defineBoard(given: BoardKit): void {
  if (typeof document === 'undefined' || customElements.get('maze-dig-board')) return;
  kit = given;
  (styles = new CSSStyleSheet()).replaceSync(css);
  customElements.define('maze-dig-board', MazeDigBoard);
}

/** A server has no elements. */
const Base = typeof HTMLElement === 'undefined' ? (Object as never) : HTMLElement;

/**
 * A dig board as a figure in a text. It can be played, or it steps through a line of moves.
 *
 * @tag maze-dig-board
 *
 * @fires {CustomEvent<Problem>} maze-dig-error - The level, the moves or another attribute made no sense.
 *
 * @slot fallback - Shows until the board does.
 *
 * @cssprop --maze-dig-tile - The side of a square, where there is room. 32px by default.
 * @cssprop --maze-dig-panel - The face of a button.
 * @cssprop --maze-dig-accent - The focus ring.
 *
 * @csspart frame - The whole figure.
 * @csspart board - The frame of the picture.
 * @csspart message - The comments, or what went wrong.
 * @csspart tools - The bar of buttons.
 * @csspart button - Every button.
 */
export class MazeDigBoard extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: Element) {
          const value = this.getAttribute(name);
          return name === 'src' || name === 'moves' ? value : Number(value ?? name === 'level');
        },
        set(this: Element, value: string | null | undefined) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  /**
   * The URL of a level file or pack. A `<script type="text/plain">` child gives one inline.
   * @attribute
   */
  declare src: string | null;
  /**
   * Which level of a pack, from 1.
   * @type {number | string | null}
   * @attribute
   */
  declare level: number;
  /**
   * A line to step through, with comments in braces: `RR{The arrow parks.}DL`. Without it the board can be played.
   * @attribute
   */
  declare moves: string | null;
  /**
   * How many of the moves are made when the figure opens. Setting it goes there.
   * @type {number | string | null}
   * @attribute
   */
  declare start: number;
  /**
   * Makes it one of the help's pictures: the board alone, with that game's art. `trail` draws the way of the moves.
   * @internal
   */
  declare demo?: { readonly game: ShownGame; readonly level: string; readonly trail: boolean };

  readonly #board = make('div', { class: 'board', part: 'board', 'aria-describedby': 'keys' });
  readonly #side = make('div', { class: 'side' });
  readonly #frame = make('div', { class: 'frame', part: 'frame' }, this.#board, this.#side);
  readonly #sizer = make('div', { class: 'none' }, this.#frame);
  readonly #problem = make('p', { class: 'problem', part: 'message' });
  readonly #text = createTranslate(
    () => [this.#language.strings, ...kit.english],
    () => this.#language.tag,
  );
  /** Ends when the element leaves the page. */
  readonly #life = new Canceller();
  /** Ends then too, or when the player is replaced. */
  readonly #showing = new Canceller();
  readonly #fetching = new Canceller();
  #language: Language = { tag: 'en', strings: {} };
  /** The `src` that was last asked for, and what came of it. */
  #fetched: { src: string; result?: string | Failure } | undefined;
  /** The inputs that were last acted on, so that a page that writes them again changes nothing. */
  readonly #seen = new Map<string, unknown>();
  #player: Player | undefined;
  #screen: Screen | undefined;
  #updateSide: ((words?: Words) => void) | undefined;
  #pending: Promise<unknown> | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets.push(styles);
    // The last slot shows what an unclosed tag has swallowed.
    root.append(this.#sizer, this.#problem, make('slot', { name: 'fallback' }), make('slot', {}));
  }

  /** Resolves when the board is drawn, or has failed: see `state.status`. */
  get ready(): Promise<void> {
    this.#apply();
    const pending = this.#pending;
    return Promise.resolve(pending).then(() => (pending === this.#pending ? undefined : this.ready));
  }

  /** The position as plain data. It is up to date at once, even while a move is still being animated. */
  get state(): BoardState {
    this.#apply();
    const state = this.#player?.history.state;
    if (!state) return { status: this.#problem.textContent ? 'error' : 'loading' };
    return kit.game.rules.report(state) as BoardState;
  }

  /** Gives keyboard focus to the board. */
  override focus(options?: FocusOptions): void {
    this.#apply();
    this.#board.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    // Properties set before the element was upgraded would shadow the accessors, so set them again.
    for (const name of ATTRIBUTES) {
      const value = this[name];
      if (Object.hasOwn(this, name) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    watchPage(this, this.#apply, this.#life.signal);
    queueMicrotask(this.#apply);
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#life.cancel();
    this.#showing.cancel();
    this.#fetching.cancel();
    if (this.#fetched?.result === undefined) this.#fetched = undefined;
  }

  /** @internal */
  attributeChangedCallback(): void {
    queueMicrotask(this.#apply);
  }

  /** Acts on whatever has changed in the attributes, the children and the page. */
  readonly #apply = (): void => {
    if (!this.isConnected) return;
    const changes = (name: string, value: unknown) =>
      !Object.is(value, this.#seen.get(name)) && !!this.#seen.set(name, value);
    const file = this.#readFile();
    const lang = this.demo ? '' : langOf(this);
    const isNew = [
      changes('file', file),
      changes('level', this.level),
      changes('moves', this.moves),
    ].includes(true);
    if (changes('start', this.start) || isNew) this.#open(file, isNew);
    if (!this.#screen) this.#show();
    if (changes('lang', lang)) {
      const translate = (language: Language) => {
        if (lang !== this.#seen.get('lang') || language.tag === this.#language.tag) return;
        this.#language = language;
        this.#buildSide();
      };
      this.#waitFor(kit.loadLanguage(lang).then(translate));
    }
    if (hasSwallowed(this) && changes('swallowed', true))
      warn('the tag needs an end tag, </maze-dig-board>. A fallback needs slot="fallback".');
  };

  /** Null if there is none, and undefined while that is not known. Starts the fetch of a `src` that is new. */
  #readFile(): string | Failure | null | undefined {
    const src = this.src?.trim();
    if (!src) return this.demo?.level ?? inlineLevelOf(this);
    if (src !== this.#fetched?.src) {
      const fetched: { src: string; result?: string | Failure } = (this.#fetched = { src });
      const read = fetchLevelBytes(src, this.#fetching.cancel()).then(
        (bytes) => decodeUnicode(bytes) ?? new TextDecoder('windows-1252').decode(bytes),
        (error: unknown) => Failure.from(error),
      );
      this.#waitFor(read.then((result) => (fetched.result = result)).then(this.#apply));
    }
    return this.#fetched.result;
  }

  /** Goes to `start`, on a new player if the level or the moves are new. */
  #open(file: string | Failure | null | undefined, isNew: boolean): void {
    const { start } = this;
    this.#problem.textContent = '';
    try {
      if (isNew || !this.#player) {
        this.#showing.cancel();
        this.#player = undefined;
        this.#sizer.className = 'none';
        if (file === undefined) return;
        this.#player = this.#createPlayer(file);
      }
      const { line } = this.#player;
      const last = line?.actions.length ?? 0;
      if (!Number.isInteger(start) || start < 0 || start > last)
        throw this.#badAttribute('start', last ? `give a whole number from 0 to ${last}` : 'it needs moves');
      if (line) this.#player.seek(start, !isNew);
      if (this.demo?.trail) this.#player.scene.hint(line!.actions.slice(start));
    } catch (error) {
      const { code, detail } = Failure.from(error);
      const message = code === 'bad-attribute' ? detail : this.#text(`error.${code}`, { detail });
      const init = { detail: { code, message }, bubbles: true, composed: true };
      warn((this.#problem.textContent = message));
      // Later, since a listener may set a property.
      queueMicrotask(() => this.dispatchEvent(new CustomEvent('maze-dig-error', init)));
    }
  }

  #createPlayer(file: string | Failure | null): Player {
    const game = this.demo?.game ?? kit.game;
    if (file instanceof Failure) throw file;
    if (file === null)
      throw new Failure('bad-level', 'give it as src, or in a <script type="text/plain"> child');
    checkBuiltIns();
    const levels = game.rules.readPack(file);
    const level = levels[this.level - 1];
    if (!level) throw this.#badAttribute('level', `give a whole number from 1 to ${levels.length}`);
    try {
      const line = this.moves?.trim() ? parseLine(this.moves, game.rules, level.text) : undefined;
      return new Player(game, level, line, (words) => {
        this.#screen?.wake();
        // The figures of a page must not all speak up.
        this.#updateSide?.(this.#frame.matches(':focus-within') ? words : undefined);
      });
    } catch (error) {
      throw this.#badAttribute('moves', (error as RangeError).message);
    }
  }

  #badAttribute(name: string, remedy: string): Failure {
    return new Failure(
      'bad-attribute',
      `${name}="${shorten(this.getAttribute(name)!)}" makes no sense: ${remedy}.`,
    );
  }

  /** Gives the player a picture and input, until it is replaced or the element leaves the page. */
  #show(): void {
    const player = this.#player;
    if (!player) return;
    const { line, scene } = player;
    const { signal } = this.#showing;
    const screen = (this.#screen = new Screen(this.#board, undefined));
    signal.addEventListener('abort', () => {
      screen.dispose();
      this.#screen = this.#updateSide = undefined;
    });
    this.#sizer.className = this.demo
      ? 'bare'
      : !line
        ? 'playable'
        : line.comments.size
          ? 'line told'
          : 'line';
    this.#sizer.style.cssText = `--columns:${scene.size.width / TILE};--rows:${scene.size.height / TILE}`;
    this.#buildSide();
    // As a map, the board shows whole, and has no idle animation.
    screen.map = true;
    this.#waitFor(screen.show(scene));
    if (!this.demo) listenToFigure({ frame: this.#frame, board: this.#board }, screen, player, signal);
  }

  #buildSide(): void {
    const player = this.#player;
    if (!player || this.demo) return;
    const { tag, strings } = this.#language;
    // The element's own script has room to speak only English.
    const spoken = 'say.undo' in strings ? tag : 'en';
    const { parts, update } = createSide(player, { game: kit.game, text: this.#text, lang: tag, spoken });
    const isStill = player.line?.actions === '';
    this.#board.ariaLabel = player.level.title ?? this.#text('board.name');
    this.#board.role = isStill ? 'img' : 'application';
    this.#board.tabIndex = isStill ? -1 : 0;
    this.#side.replaceChildren(...parts);
    this.#updateSide = update;
  }

  /** Holds `ready` back. */
  #waitFor(work: Promise<unknown>): void {
    this.#pending = Promise.all([this.#pending, work]).then(() => undefined);
  }
}

function warn(message: string): void {
  console.warn(`<maze-dig-board>: ${message}`);
}
