// What a game that opens files adds to the page of levels.
import { html, nothing } from 'lit';
import type { Translate } from '../../stage/game.ts';
import type { Page } from '../panel.ts';
import { openFilesButton, pageButton } from '../ui/page-parts.ts';

/** `notes` are the errors and warnings from the files that were opened last. */
export function filePicker(
  open: (files: readonly File[]) => void,
  notes: readonly string[],
  text: Translate,
) {
  return html`
    <div class="menu files">${openFilesButton(text('shelf.open'), open, true)}</div>
    <p class="for-keys">${text('shelf.dropToo')}</p>
    ${notes.length > 0 ? html`<div class="notes" role="alert">${notes.map((note) => html`<p>${note}</p>`)}</div>` : nothing}
  `;
}

export function forgetButton(ask: () => void, text: Translate) {
  return html`<div class="menu files">${pageButton('close', text('shelf.forget'), ask)}</div>`;
}

export function forgetQuestion(keep: () => void, forget: () => void, text: Translate): Page {
  const content = html`<p>${text('shelf.forgetAdvice')}</p>
    <div class="menu files">
      ${pageButton('play', text('shelf.keep'), keep)} ${pageButton('close', text('shelf.forget'), forget)}
    </div>`;
  return { title: text('shelf.forgetQuestion'), content };
}
