import type { Translate } from '../../stage/game.ts';
import type { Action, Command } from '../driver.ts';
import type { IconName } from './pictures.ts';

/** Gives a maker of actions, which takes the key of a label. */
export function actionsIn(text: Translate) {
  return (command: Command, icon: IconName, label: string, disabled = false): Action => ({
    command,
    icon,
    label: text(label),
    disabled,
  });
}
