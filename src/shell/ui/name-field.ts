import { html } from 'lit';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import type { Translate } from '../../stage/game.ts';

/** The field for the player's name. What else takes the name is up to `rename`. */
export function nameField(name: string, rename: (name: string) => void, text: Translate) {
  return html`<label>
    ${text('scores.yourName')}
    <input
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder=${text('scores.anonymous')}
      .defaultValue=${name}
      @input=${({ target }: Event) => rename((target as HTMLInputElement).value.trim())}
    />
  </label>`;
}
