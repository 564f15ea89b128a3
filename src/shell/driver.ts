import type { Point } from '../core/geometry.ts';
import type { Solution } from '../core/search.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Recipe } from '../core/synth/synth.ts';
import type { Recording } from '../replay/recording.ts';
import type { Translate } from '../stage/game.ts';
import type { Screen } from '../stage/screen.ts';
import type { Settings } from './attributes.ts';
import type { GameCommand } from './command.ts';
import type { GameEventName } from './events.ts';
import type { Panel, StarReport } from './panel.ts';
import type { Route } from './route.ts';

/** A win that can be shared. */
export interface SharedWin {
  readonly text: string;
  /** Its level, or undefined if no link can lead there. */
  readonly route: Route | undefined;
  /** Whether the win is still on screen, in which case Share offers it. */
  readonly fresh: boolean;
  /** The run up to this win. Undefined if only its result is known, as for a day that was won elsewhere. */
  readonly recording: Recording | undefined;
}

/** A driver takes a widget's commands and supplies what it shows: a `Session` for play, or a `Viewer` for a replay. */
export interface Driver {
  /** Whether the player is actively playing. Changes fire the `start` and `stop` events that game portals need. */
  readonly playing: boolean;
  /** Whether nothing has been played that opening the game again would interrupt. */
  readonly untouched?: boolean;
  /** Whether a level is in play, and the next visit will resume it at this position. */
  readonly resumesHere?: boolean;
  /** Whether the profile now names other levels or saves than those that were opened. */
  readonly outdated?: boolean;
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
  /** While a pack's last card is on show, its stars. Share then offers those, in place of the win. */
  report?(): StarReport | undefined;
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
  /** Saves at once what is waiting to be saved. */
  save?(): void;
  /** What the next driver needs to carry on, when the element is moved in the DOM. */
  handOver?(): object | undefined;
  /** The focus has left the widget. */
  blur?(): void;
}

/** What it takes to word a panel or a page. */
export interface Wording {
  readonly settings: Settings;
  readonly text: Translate;
}

/** Where a game is seen and heard. */
export interface Stage {
  /** The widget's root in the shadow DOM. It stays the same when the element is moved. */
  readonly frame: HTMLElement;
  readonly screen: Screen;
  sound(recipe: Recipe): void;
  /** The panel, or whether play is under way, may have changed. */
  changed(): void;
}

/** What every driver needs of its widget. */
export interface DriverHost extends Wording, Stage {
  /** Whether the board is in view, not paused and not covered by a `Page`. */
  readonly watchable: boolean;
  /** Speaks to a screen reader. */
  say(...sentences: (string | undefined)[]): void;
  /** Makes the element's `ready` promise pending until `emit('ready')`. */
  busy(): void;
  /** Fires events on the element, adding `score` if that changed. Listeners run at once, and may re-enter the game. */
  emit(...names: GameEventName[]): void;
  /** Ends the driver with an error, unless the work that failed was cancelled by its `signal`. */
  fail(error: unknown, signal: AbortSignal): void;
}

/** What a driver is opened with. Each part names only as much of the `Host` as it needs. */
export interface Opening<Host> {
  readonly host: Host;
  readonly route: Route;
  /** The element's inline level file, if any. A `src` takes priority. */
  readonly inline: string | null;
  /** With `seed="daily"`, the date. */
  readonly day: string | undefined;
  /** What the last driver handed over, when the element was only moved. */
  readonly carried: object | undefined;
  /** The random seed that a new run is to have, since the loader has drawn its board. */
  readonly firstSeed?: string;
  /** Ends the driver. */
  readonly signal: AbortSignal;
}
