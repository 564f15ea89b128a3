// What several pages have in common.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { open as openIcon } from '../../../sprites/sheets/editor-icons.json';
import { render } from '../../stage/renderer.ts';
import { Screen } from '../../stage/screen.ts';
import { icon, type Icon } from './pictures.ts';

/** A button with its own click handler, rather than a `data-command`. */
export function pageButton(picture: Icon, label: string, click: (event: Event) => unknown) {
  return html`<button type="button" tabindex="0" part="button" @click=${click}>
    ${icon(picture)}${label}
  </button>`;
}

/** Puts the player's name on something. The button is then removed, so it first hands on the focus. */
export function claimButton(label: string, claim: () => void) {
  const click = ({ currentTarget }: Event) => {
    (currentTarget as Element).closest<HTMLElement>('.content')!.focus();
    claim();
  };
  return html`<div class="menu">${pageButton('trophy', label, click)}</div>`;
}

export function openFilesButton(label: string, open: (files: File[]) => void, multiple = false) {
  const choose = ({ currentTarget }: Event) =>
    (currentTarget as Element).parentElement!.querySelector('input')!.click();
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    open([...(input.files ?? [])]);
    // Reset, so that choosing the same file again still fires `change`.
    input.value = '';
  };
  return html`${pageButton({ path: openIcon }, label, choose)}
    <input type="file" ?multiple=${multiple} hidden @change=${chosen} />`;
}

export const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

/** A few lines that the player may have to copy by hand. */
export function copyable(value: string, label: string) {
  return html`<textarea
    readonly
    rows="7"
    aria-label=${label}
    .value=${value}
    @focus=${selectAll}
  ></textarea>`;
}

/** Calls `start` when its element is mounted, with a signal that aborts on unmount. */
export function whileMounted(start: (element: HTMLElement, signal: AbortSignal) => void) {
  let life: AbortController | undefined;
  return ref((element) => {
    life?.abort();
    if (element instanceof HTMLElement) start(element, (life = new AbortController()).signal);
  });
}

/** A small `Screen` inside a dialog. `start` is called on mount. */
export function miniature(key: unknown, start: (screen: Screen) => void) {
  const mount = (frame: HTMLElement, signal: AbortSignal) => {
    const screen = new Screen(frame, render);
    signal.addEventListener('abort', () => screen.dispose());
    start(screen);
  };
  return guard([key], () => html`<div class="miniature" ${whileMounted(mount)}></div>`);
}
