import { html } from 'lit';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import type { Translate } from '../../stage/game.ts';
import type { Scores } from '../storage/scores.ts';
import { sign } from '../storage/signing.ts';

/** `inPlay` tells whether the run can still go on. */
export function nameField(scores: Scores, inPlay: boolean, text: Translate) {
  const typed = (event: Event) => {
    const field = event.target as HTMLInputElement;
    sign(scores, field.value, field, inPlay);
  };
  return html`<label>
    ${text('scores.yourName')}
    <input
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder=${text('scores.anonymous')}
      .defaultValue=${scores.name}
      @input=${typed}
    />
  </label>`;
}
