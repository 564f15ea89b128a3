import type { Point } from '../core/geometry.ts';
import type { Solution } from '../core/search.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Recipe } from '../core/synth/synth.ts';
import type { Recording } from '../replay/recording.ts';
import type { Translate } from '../stage/game.ts';
import type { Screen } from '../stage/screen.ts';
import type { Settings } from './attributes.ts';
import type { GameCommand } from './command.ts';
import type { Destination } from './destination.ts';
import type { GameEventName, Problem } from './events.ts';
import type { Language } from './language.ts';
import type { Navigation, Trial } from './navigation.ts';
import type { Panel } from './panel.ts';
import type { Scores } from './storage/scores.ts';
import type { Store } from './storage/store.ts';

/** A win that can be shared. */
export interface SharedWin {
  readonly text: string;
  /** Its level as `Destination` text, or undefined if no link can lead there. */
  readonly destination: string | undefined;
  /** Whether the win is still on screen, in which case Share offers it. */
  readonly fresh: boolean;
  /** The run up to this win. */
  readonly recording: Recording | undefined;
}

/** A driver takes a widget's commands and supplies what it shows: a `Session` for play, or a `Viewer` for a replay. */
export interface Driver {
  /** Whether the player is actively playing. Changes fire the `start` and `stop` events that game portals need. */
  readonly playing: boolean;
  /** The current run, which is handed to the next widget when the element is moved in the DOM. */
  readonly run?: object;
  /** The text of the page's own level file, if that is what is being played. */
  readonly levelFile?: string;
  /** Whether its levels are generated at a difficulty that the player could choose. */
  readonly choosesDifficulty?: boolean;
  start(): void;
  /** Opens a level at its start or, with `asLeft`, where the player left it. Throws a `RangeError` past the last. */
  openLevel?(number: number, asLeft?: boolean): void;
  snapshot(): Snapshot;
  /** The run so far, once there is one. */
  recording(): Recording | undefined;
  /** The latest win. */
  post?(): SharedWin | undefined;
  panel(): Panel;
  /** `repeated` is true when a held key or button sends it again. */
  command(command: GameCommand, repeated?: boolean): void;
  restart(): void;
  tap?(square: Point): void;
  /** Previews what the piece on a square would do. Returns whether a preview is shown. */
  point?(square: Point | undefined): boolean;
  play?(moves: string): void;
  hint?(): Promise<Solution>;
  seek?(position: number): void;
  /** The host's `watchable` or its settings may have changed. */
  hostChanged(): void;
  /** The visitor has come back to this tab, and may have played on in another. */
  catchUp?(): void;
  /** The focus has left the widget. */
  blur?(): void;
}

/** What a widget offers its driver. */
export interface Host {
  readonly element: HTMLElement;
  readonly settings: Settings;
  readonly language: Language;
  /** Opens another game, which ends this driver. */
  readonly navigation: Navigation;
  /** Whether the board is in view, not paused and not covered by a `Page`. */
  readonly watchable: boolean;
  /** The widget's root in the shadow DOM. It stays the same when the element is moved. */
  readonly frame: HTMLElement;
  readonly screen: Screen;
  readonly store: Store;
  readonly scores: Scores;
  readonly text: Translate;
  /** The date, in the page's time zone or the visitor's. */
  today(): string;
  sound(recipe: Recipe): void;
  /** Speaks to a screen reader. */
  say(...sentences: (string | undefined)[]): void;
  /** The panel, or whether play is under way, may have changed. */
  changed(): void;
  /** Makes the element's `ready` promise pending until `emit('ready')`. */
  busy(): void;
  /** Fires events on the element, adding `score` if that changed. Listeners run at once, and may re-enter the game. */
  emit(...names: GameEventName[]): void;
  warn(problem: Problem): void;
  /** Ends the driver with an error, unless the work that failed was cancelled by its `signal`. */
  fail(error: unknown, signal: AbortSignal): void;
  /** Rereads storage, after another tab or an import may have changed it. */
  catchUp(): void;
  /** Loads the `pages/` chunk. Resolves even if that fails. */
  fetchPages(): Promise<void>;
  /** Opens a `Page`, or with undefined closes the open one. */
  showPage(name: 'levels' | 'ending' | 'share' | undefined): void;
}

/** Everything needed to create a driver. */
export interface Opening {
  readonly host: Host;
  /** The element's inline level file, if any. A `src` takes priority. */
  readonly inline: string | null;
  /** A level of a replay to play, in place of what the settings ask for. */
  readonly trial: Trial | undefined;
  /** With `seed="daily"`, the date. */
  readonly day: string | undefined;
  readonly destination: Destination | undefined;
  /** The last driver's run, when the element was only moved. */
  readonly carried: object | undefined;
  /** Resolves once the strings of the page's language have loaded. */
  readonly translated: Promise<void> | undefined;
  /** Ends the driver. */
  readonly signal: AbortSignal;
}
