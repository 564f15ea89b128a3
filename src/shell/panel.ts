import type { Translate } from '../stage/game.ts';
import type { Hideable, Settings } from './attributes.ts';
import type { Command } from './command.ts';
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
  /** For a button that stays down. */
  readonly pressed?: boolean;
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
  /** A rating out of three, and the same in words. */
  readonly stars?: { readonly count: number; readonly label: string };
  readonly title: string;
  readonly body?: string;
  /** A template to show above the buttons. */
  readonly content?: unknown;
  readonly actions: readonly Action[];
  /** In the middle of the board. Other cards keep clear of the player. */
  readonly centred?: boolean;
}

/** A dialog that covers the whole widget. */
export interface Page {
  readonly title: string;
  readonly content: unknown;
}

/** All that the widget shows round the board, as data. */
export interface Panel {
  /** Classes that arrange the widget otherwise. */
  readonly look?: string;
  /** Templates of the driver's own, in place of the pad. */
  readonly deck?: unknown;
  readonly counters: readonly Counter[];
  /** Always in view. */
  readonly tools: readonly Action[];
  /** The game's own buttons: beside the pad, or where there is none, on the board's edge. */
  readonly buttons?: readonly Action[];
  readonly menu: readonly Action[];
  /** The driver's keys for the help, each with the key of its text. */
  readonly keys?: Readonly<Record<string, string>>;
  /** What is being played: the seed, or the level's title. */
  readonly caption: string;
  /** A passing tip or answer, in place of the caption. */
  readonly message?: string;
  readonly card?: Card;
  /** The page that the command `levels` opens. */
  readonly levels?: () => Page;
  /** A bar to seek by. It makes the widget a viewer, with no pad. */
  readonly scrub?: { readonly position: number; readonly last: number };
}

/** Gives a maker of actions, which takes the key of a label. */
export function actionsIn(text: Translate) {
  return (command: Command, icon: Icon, label: string, disabled = false): Action => ({
    command,
    icon,
    label: text(label),
    disabled,
  });
}

/** The button for something that the `hide` attribute can remove. */
export function unlessHidden(name: Hideable, { hide }: Settings, text: Translate, compact = false): Action[] {
  const icon = name === 'scores' ? 'trophy' : name;
  return hide.includes(name) ? [] : [{ ...actionsIn(text)(name, icon, name), compact }];
}
