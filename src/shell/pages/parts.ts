// What the pages that hand something on have in common.
import { html } from 'lit';
import { scriptFolder } from '../script-folder.ts';
import { icon, type Icon } from '../ui/pictures.ts';

/** What a chat message can hold. */
export const LONGEST_LINK = 2000;

/** A button that is the page's own business, and no command. */
export function pageButton(picture: Icon, label: string, click: (event: Event) => unknown) {
  return html`<button type="button" tabindex="0" part="button" @click=${click}>
    ${icon(picture)}${label}
  </button>`;
}

export const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

/** A few lines that the player may have to copy by hand. */
export function copyable(value: string, label: string) {
  return html`<textarea
    readonly
    rows="5"
    aria-label=${label}
    .value=${value}
    @focus=${selectAll}
  ></textarea>`;
}

/** A site may have copied the script without `embed.html`. Only its own files can be asked for. */
export async function leadsNowhere(link: string): Promise<boolean> {
  const page = `${scriptFolder() ?? ''}embed.html`;
  if (!link.startsWith(page) || !page.startsWith(`${window.origin}/`) || page.startsWith('file:'))
    return false;
  const response = await fetch(page, { method: 'HEAD' }).catch(() => undefined);
  return response?.status === 404;
}
