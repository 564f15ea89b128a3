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

/** A win, to be told to others. */
export interface SharedWin {
  readonly text: string;
  /** Leads to its level, unless no link can: see `Destination`. */
  readonly destination: string | undefined;
  /** Whether it is still on show, and so what Share is about. */
  readonly fresh: boolean;
  /** The run up to it. */
  readonly recording: Recording | undefined;
}

/** What a widget shows: a `Session`, in which the visitor plays, or a `Viewer` of a replay. */
export interface Driver {
  /** Whether play is under way, as a portal means it: begun, and neither ended nor left. */
  readonly playing: boolean;
  /** The run in play, which goes with the element when that is moved. */
  readonly run?: object;
  /** The text of the page's own level file, if that is what is being played. */
  readonly levelFile?: string;
  /** Whether its levels are generated at a difficulty that the player could choose. */
  readonly choosesDifficulty?: boolean;
  start(): void;
  /** Opens a level, at its start unless `asLeft`. Throws a `RangeError` past the last. */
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
  /** Shows what the thing on a square would do. Returns whether it shows anything. */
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
  /** Ends this driver for another game. */
  readonly navigation: Navigation;
  /** Whether the board is in view, with no pause or page over it. */
  readonly watchable: boolean;
  /** The whole widget. It stays the same when the element is moved. */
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
  /** The level takes no input until `emit('ready')`. */
  busy(): void;
  /** Tells the page, with `score` too if that has changed. Its listeners run at once, and may do anything. */
  emit(...names: GameEventName[]): void;
  warn(problem: Problem): void;
  /** Ends the driver with an error, unless the work that failed was cancelled by its `signal`. */
  fail(error: unknown, signal: AbortSignal): void;
  /** Takes up what has been stored by other means than play. */
  catchUp(): void;
  /** Resolves once the pages' file has come, or has failed to. */
  fetchPages(): Promise<void>;
  /** Opens a page, or closes any. */
  showPage(name: 'levels' | 'ending' | 'share' | undefined): void;
}

/** What a driver is made from. */
export interface Opening {
  readonly host: Host;
  /** The level file that the element holds, if any. A `src` comes before it. */
  readonly inline: string | null;
  /** A level of a replay to play, in place of what the settings ask for. */
  readonly trial: Trial | undefined;
  /** With `seed="daily"`, the date. */
  readonly day: string | undefined;
  readonly destination: Destination | undefined;
  /** The last driver's run, when the element was only moved. */
  readonly carried: object | undefined;
  /** Resolves once the texts are in the page's language. */
  readonly translated: Promise<void> | undefined;
  /** Ends the driver. */
  readonly signal: AbortSignal;
}
