import type { Translate } from '../../stage/game.ts';
import type { Action } from '../panel.ts';
import type { Command } from '../command.ts';
import type { Hideable, Settings } from '../settings.ts';
import type { Icon } from './pictures.ts';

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
