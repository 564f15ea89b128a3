import type { LevelText } from '../core/rules.ts';
import type { Translate } from '../stage/game.ts';
import type { Hideable, Settings } from './attributes.ts';
import type { Command } from './command.ts';
import { formatRoute, type Route } from './route.ts';
import type { NumberedLevel } from './run/levels.ts';
import type { Days } from './storage/days.ts';
import type { Stars } from './storage/stars.ts';
import type { Result } from './turn/result.ts';
import type { Icon, IconName } from './ui/pictures.ts';

export interface Action {
  readonly command: Command;
  readonly icon: Icon;
  readonly label: string;
  readonly disabled?: boolean;
  /** Shown without its label. */
  readonly compact?: boolean;
  /** Stands out, and keeps its label however narrow the widget. */
  readonly main?: boolean;
  /** The state of a toggle button. */
  readonly pressed?: boolean;
}

export interface Counter {
  readonly picture: { readonly icon: IconName } | { readonly sprite: string };
  readonly label: string;
  readonly value: number;
  readonly urgent?: boolean;
  /** Keeps its label on a phone. */
  readonly named?: boolean;
}

/** Stars out of three, and the same in words. */
export interface Rating {
  readonly count: number;
  readonly label: string;
}

export const ratingOf = (text: Translate, count: number): Rating => ({
  count,
  label: text('stars', { count }),
});

/** The row under the board: par during play, and the result after a win. */
export interface Bar {
  readonly look?: 'result' | 'lost';
  readonly stars?: Rating;
  readonly overline?: string;
  readonly text: string;
  readonly actions: readonly Action[];
}

/** A game's stars, and what a report of them says that they are for. */
export interface StarReport {
  readonly stars: Stars;
  /** Undefined for generated levels. A level that the player opened has the name of its `file`. */
  readonly levels?: readonly (LevelText & { readonly file?: string })[];
  readonly title?: string;
}

/** Levels to choose from, with how far the player has got in them. */
export interface LevelList extends StarReport {
  readonly heading?: string;
  readonly current?: number;
  /** The runs that can be resumed, by their level. */
  readonly waiting: ReadonlyMap<number, { readonly run: { readonly score: number } }>;
  readonly pick: (level: number) => void;
  /** A template to show under it. */
  readonly footer?: unknown;
}

/** What the page of levels shows. */
export interface LevelsView {
  readonly lists: readonly LevelList[];
  /** A template to show above them. */
  readonly header?: unknown;
  /** A confirmation that is shown instead of the lists. */
  readonly question?: Page;
}

/** Names what is being played, in the HUD. */
export interface Heading {
  readonly overline: string;
  readonly title: string;
}

/** One day's maze, and the player's record of all days. */
export interface DailyView {
  readonly days: Days;
  readonly date: string;
  readonly today: string;
  /** Whether it was opened as today's, on a day that is now over. */
  readonly hasEnded: boolean;
  /** Such as `Maze Dig #5`. */
  readonly name: string;
  /** Its difficulty, or a dated level's author. */
  readonly byline: string | undefined;
  /** Its number, byline and title. */
  readonly heading: Heading;
  /** The world that it is drawn in. */
  readonly world: number;
  readonly level: NumberedLevel;
  /** Whether the player is a newcomer, on a day that is not easy. */
  readonly offersRules: boolean;
  /** The attempt so far. */
  readonly result: Result;
  readonly won: boolean;
}

/** A card over part of the board. One with actions is a dialog, and takes the focus. */
export interface Card {
  readonly sprite?: string;
  readonly overline?: string;
  readonly stars?: Rating;
  readonly title: string;
  readonly body?: string;
  /** Further lines. */
  readonly notes?: readonly string[];
  /** A template to show above the buttons. */
  readonly content?: unknown;
  readonly actions: readonly Action[];
  /** In the middle of the board. Other cards keep clear of the player. */
  readonly centred?: boolean;
  /** A screen of its own, in place of the board and the controls. */
  readonly whole?: boolean;
  /** Whether it ends a daily or a whole pack, and so shows the site's own content. */
  readonly final?: boolean;
  /** Whether it fades by itself. */
  readonly fleeting?: boolean;
}

/** A dialog that covers the whole widget. */
export interface Page {
  readonly title: string;
  readonly content: unknown;
}

/** An open page, with its state. It is dropped when the page closes. */
export interface Dialog {
  /** Undefined if the game has no such page. */
  render(panel: Panel | undefined): Page | undefined;
}

/** A panel: all the UI that a driver wants round the board (counters, buttons, messages, card). */
export interface Panel {
  /** CSS classes that select a layout other than the turn-based one. */
  readonly look?: string;
  /** The driver's own templates, shown in place of the direction pad. */
  readonly deck?: unknown;
  readonly counters: readonly Counter[];
  /** The toolbar's buttons. */
  readonly tools: readonly Action[];
  /** The game's own buttons: beside the pad, or where there is none, on the board's edge. */
  readonly buttons?: readonly Action[];
  readonly menu: readonly Action[];
  /** The driver's shortcuts for the help, each with the string key of its label. */
  readonly keys?: Readonly<Record<string, string>>;
  /** What is being played: the seed, or the level's title. */
  readonly caption: string;
  /** A longer caption, for the menu. */
  readonly details?: string;
  /** The run's score, for the menu. */
  readonly score?: number;
  /** A temporary tip or reply, shown in place of the caption. */
  readonly message?: string;
  /** Whether the message answers something that the player did, and so outranks the invitation to play. */
  readonly answering?: boolean;
  /** The level's idea, which stays once a hint has given it. */
  readonly idea?: string;
  /** The author's guidance, which stays all through the level. */
  readonly tip?: string;
  readonly bar?: Bar;
  readonly card?: Card;
  readonly levels?: () => LevelsView;
  readonly daily?: DailyView;
  /** A replay's seek bar, which replaces the pad. */
  readonly scrub?: { readonly position: number; readonly last: number; readonly disabled: boolean };
}

export const goTo = (route: Route): Command => `go:${formatRoute(route)}`;

/** Returns a factory for actions, which translates `label` as a string key. */
export function actionsIn(text: Translate) {
  return (command: Command, icon: Icon, label: string, disabled = false): Action => ({
    command,
    icon,
    label: text(label),
    disabled,
  });
}

/** The button for something that the `hide` attribute can remove. */
export function unlessHidden(
  name: Hideable & Command,
  { hide }: Settings,
  text: Translate,
  compact = false,
): Action[] {
  const icon = name === 'scores' ? 'trophy' : name;
  return hide.includes(name) ? [] : [{ ...actionsIn(text)(name, icon, name), compact }];
}
