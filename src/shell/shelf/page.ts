// What a game that opens files adds to the page of levels.
import { html, nothing } from 'lit';
import { open as openIcon } from '../../../sprites/sheets/editor-icons.json';
import type { Translate } from '../../stage/game.ts';
import type { Page } from '../panel.ts';
import { icon, type Icon } from '../ui/pictures.ts';

const fileButton = (picture: Icon, label: string, click: (event: Event) => void) =>
  html`<button type="button" tabindex="0" part="button" @click=${click}>${icon(picture)}${label}</button>`;

/** `notes` say what was wrong or odd about the files that were opened last. */
export function filePicker(
  open: (files: readonly File[]) => void,
  notes: readonly string[],
  text: Translate,
) {
  const choose = ({ currentTarget }: Event) =>
    (currentTarget as Element).parentElement!.querySelector('input')!.click();
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    open([...(input.files ?? [])]);
    // The same file, once mended, can then be chosen again.
    input.value = '';
  };
  return html`
    <div class="menu files">
      ${fileButton({ path: openIcon }, text('shelf.open'), choose)}
      <input type="file" multiple hidden @change=${chosen} />
    </div>
    <p class="for-keys">${text('shelf.dropToo')}</p>
    ${notes.length > 0 ? html`<div class="notes" role="alert">${notes.map((note) => html`<p>${note}</p>`)}</div>` : nothing}
  `;
}

export function forgetButton(ask: () => void, text: Translate) {
  return html`<div class="menu files">${fileButton('close', text('shelf.forget'), ask)}</div>`;
}

export function forgetQuestion(keep: () => void, forget: () => void, text: Translate): Page {
  const content = html`<p>${text('shelf.forgetAdvice')}</p>
    <div class="menu files">
      ${fileButton('play', text('shelf.keep'), keep)} ${fileButton('close', text('shelf.forget'), forget)}
    </div>`;
  return { title: text('shelf.forgetQuestion'), content };
}
