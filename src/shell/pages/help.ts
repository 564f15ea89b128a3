import { html } from 'lit';
import type { TurnGame } from '../../stage/game.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Wording } from '../driver.ts';
import { keysAt, knowsLayout } from '../input/layout.ts';
import type { Page, Panel } from '../panel.ts';
import { sprite } from '../ui/pictures.ts';
import { demos } from './demos.ts';

/** Fallbacks for shortcuts whose key is a movement key in the player's layout, as Z is on AZERTY. */
const SECOND_CHOICES: Readonly<Record<string, string>> = { Z: 'U', E: 'Q', R: 'T' };

/** The key to show for a shortcut, if one is free. Z is avoided until the layout is known. */
function keyFor(letter: string): string | undefined {
  const moves = keysAt('WASD') + (knowsLayout() ? '' : 'Z');
  return [letter, SECOND_CHOICES[letter]].find((key) => key && !moves.includes(key));
}

export function helpPage(game: TurnGame | TickGame, ofDriver: Panel['keys'], host: Wording): Page {
  const { text } = host;
  const { mode } = game;
  const keys = {
    'help.moveKeys': 'help.move',
    ...game.keys,
    ...ofDriver,
    M: 'mute',
    F: 'fullscreen',
  };
  const content = html`
    <p class="goal">${text(`${mode}.goal`)}</p>
    ${game.pace === 'turn' ? demos(game, host) : undefined}
    <ul class="legend">
      ${game.legend.map(
        (name) =>
          html`<li>
            ${sprite(game.sheet, name)}
            <p><b>${text(`${mode}.thing.${name}`)}</b> ${text(`${mode}.legend.${name}`)}</p>
          </li>`,
      )}
    </ul>
    <p class="for-touch">${text(`${mode}.touch`)}</p>
    <ul class="keys">
      ${Object.entries(keys).map(([key, label]) => {
        const name = /^[A-Z]$/.test(key) ? keyFor(key) : text(key);
        return name && html`<li><kbd>${name}</kbd> ${text(label)}</li>`;
      })}
    </ul>
  `;
  return { title: text('help.title'), content };
}
