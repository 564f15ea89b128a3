import type { Direction, Point } from '../core/geometry.ts';
import type { Solution } from '../core/search.ts';
import type { Recipe } from '../core/synth/synth.ts';
import type { Translate } from '../stage/game.ts';
import type { Screen } from '../stage/screen.ts';
import type { GameEventName, Problem, Snapshot } from './events.ts';
import type { Settings } from './settings.ts';
import type { Scores } from './storage/scores.ts';
import type { Store } from './storage/store.ts';
import type { IconName } from './ui/pictures.ts';

/** What the player can ask of a game, by key, touch, button or gamepad. */
export type GameCommand =
  Direction | 'undo' | 'redo' | 'restart' | 'new-game' | 'hint' | 'show-me' | 'go-back' | 'look' | 'close';

/** What the player can ask of the widget round the game. */
export type ShellCommand =
  'help' | 'menu' | 'scores' | 'sound' | 'fullscreen' | 'map' | 'pause' | 'reload' | 'confirm' | 'back';

export type Command = GameCommand | ShellCommand;

export interface Action {
  readonly command: Command;
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  /** Shown without its label. */
  readonly compact?: boolean;
}

export interface Counter {
  readonly picture: { readonly icon: IconName } | { readonly sprite: string };
  readonly label: string;
  readonly value: number;
  readonly urgent?: boolean;
}

/** A card over part of the board. One with actions is a dialog, and takes the focus. */
export interface Card {
  readonly sprite?: string;
  readonly overline?: string;
  readonly title: string;
  readonly body?: string;
  readonly actions: readonly Action[];
  /** In the middle of the board. Other cards keep clear of the player. */
  readonly centred?: boolean;
}

/** All that the widget shows round the board, as data. */
export interface Panel {
  readonly counters: readonly Counter[];
  /** Always in view. */
  readonly tools: readonly Action[];
  readonly menu: readonly Action[];
  /** What is being played: the seed, or the level's title. */
  readonly caption: string;
  /** A passing tip or answer, in place of the caption. */
  readonly message?: string;
  readonly card?: Card;
}

/** Runs one game in a widget, until a change of attributes or the widget's removal disposes of it. */
export interface Driver {
  /** Whether play is under way, as a portal means it: begun, and neither ended nor left. */
  readonly playing: boolean;
  start(): void;
  snapshot(): Snapshot;
  panel(): Panel;
  /** `repeated` is true when a held key or button sends it again. */
  command(command: GameCommand, repeated?: boolean): void;
  tap(square: Point): void;
  play(moves: string): void;
  hint(): Promise<Solution>;
  /** The player turned away: nothing goes on by itself. */
  interrupt(): void;
  /** A pause has ended. */
  resume(): void;
  /** Releases everything, and returns what a new driver needs to carry on. */
  dispose(): unknown;
}

/** What a widget offers its driver. */
export interface Host {
  readonly settings: Settings;
  readonly screen: Screen;
  readonly store: Store;
  readonly scores: Scores;
  readonly text: Translate;
  sound(recipe: Recipe): void;
  /** Speaks to a screen reader. */
  say(announcement: string): void;
  /** The panel, or whether play is under way, may have changed. */
  changed(): void;
  /** The level takes no input until `emit('ready')`. */
  busy(): void;
  /** Tells the page. Its listeners run at once, and may do anything to the widget. */
  emit(...names: GameEventName[]): void;
  warn(problem: Problem): void;
  fail(error: unknown): void;
}
