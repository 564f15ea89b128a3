import { html, nothing } from 'lit';
import { open as openIcon } from '../../../sprites/sheets/editor-icons.json';
import type { LevelText } from '../../core/rules.ts';
import type { Translate } from '../../stage/game.ts';
import type { Page } from '../panel.ts';
import { icon } from '../ui/pictures.ts';

export type List = 'given' | 'opened';

export interface Entry extends LevelText {
  /** The name of the file that it came in, if the player opened it. */
  readonly file?: string;
}

export interface ShelfView {
  readonly lists: Readonly<Record<List, readonly Entry[]>>;
  readonly current: { readonly list: List; readonly level: number };
  readonly hasFiles: boolean;
  readonly notes: readonly string[];
  /** The score of the run that waits on a level, if there is one. */
  readonly waiting: (list: List, level: number) => number | undefined;
  /** Whether the player is being asked before the files are forgotten. */
  readonly confirming: boolean;
  readonly confirm: (asking: boolean) => void;
  readonly pick: (list: List, level: number) => void;
  readonly open: (files: readonly File[]) => void;
  readonly forget: () => void;
}

function listOf(list: List, { lists, current, waiting, pick }: ShelfView, text: Translate) {
  const entry = ({ title, file }: Entry, index: number) => {
    const isCurrent = list === current.list && index + 1 === current.level;
    const score = isCurrent ? undefined : waiting(list, index + 1);
    return html`<button
      type="button"
      part="button"
      aria-current=${isCurrent ? 'true' : nothing}
      @click=${() => pick(list, index + 1)}
    >
      <b>${index + 1}</b>
      <span>
        ${file && html`<bdi class="file">${file}</bdi>`}
        <bdi>${title ?? (file ? '' : text('shelf.untitled'))}</bdi>
        ${score ? html`<span class="waiting">${text('shelf.waiting', { score })}</span>` : nothing}
      </span>
    </button>`;
  };
  return html`<div class="menu levels" role="group" aria-labelledby=${list}>
    <p id=${list}>${text(`shelf.${list}`)}</p>
    ${lists[list].map(entry)}
  </div>`;
}

function forgetQuestion({ confirm, forget }: ShelfView, text: Translate): Page {
  const content = html`<p>${text('shelf.forgetAdvice')}</p>
    <div class="menu files">
      <button type="button" part="button" @click=${() => confirm(false)}>
        ${icon('play')}${text('shelf.keep')}
      </button>
      <button type="button" part="button" @click=${forget}>${icon('close')}${text('shelf.forget')}</button>
    </div>`;
  return { title: text('shelf.forgetQuestion'), content };
}

export function shelfPage(view: ShelfView, text: Translate): Page {
  if (view.confirming) return forgetQuestion(view, text);
  const choose = ({ currentTarget }: Event) =>
    (currentTarget as Element).parentElement!.querySelector('input')!.click();
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    view.open([...(input.files ?? [])]);
    // The same file, once mended, can then be chosen again.
    input.value = '';
  };
  const opened = html`${listOf('opened', view, text)}
    <div class="menu files">
      <button type="button" part="button" @click=${() => view.confirm(true)}>
        ${icon('close')}${text('shelf.forget')}
      </button>
    </div>`;
  const notes = view.notes.map((note) => html`<p>${note}</p>`);
  const content = html`
    <div class="menu files">
      <button type="button" part="button" @click=${choose}>
        ${icon({ path: openIcon })}${text('shelf.open')}
      </button>
      <input type="file" multiple hidden @change=${chosen} />
    </div>
    <p class="for-keys">${text('shelf.dropToo')}</p>
    ${notes.length > 0 ? html`<div class="notes" role="alert">${notes}</div>` : nothing}
    ${view.hasFiles ? opened : nothing} ${listOf('given', view, text)}
  `;
  return { title: text('shelf.levels'), content };
}
