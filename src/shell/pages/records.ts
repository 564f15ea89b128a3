// The page that takes a player's records to another browser, by a link or a file.
import { html, nothing } from 'lit';
import type { Wording } from '../driver.ts';
import { copyText, download } from '../export-text.ts';
import { dropLinkedCode, linkedCode, linkTo } from '../links.ts';
import type { Dialog, Page } from '../panel.ts';
import { scriptFolder } from '../script-folder.ts';
import { leadsNowhere, LONGEST_LINK } from '../sharing.ts';
import type { Profile } from '../storage/profile.ts';
import type { Entry } from '../storage/records.ts';
import { exportRecords, RecordsError } from '../storage/transfer.ts';
import { button } from '../ui/controls.ts';
import { copyable, openFilesButton, pageButton } from '../ui/page-parts.ts';
import { linkCodesOf, parseLinkCode, parseRecordsFile } from './records-formats.ts';

export interface RecordsHost extends Wording {
  readonly element: HTMLElement;
  readonly profile: Profile;
  /** Merges imported records into the profile. */
  takeIn(entries: readonly Entry[]): void;
  changed(): void;
}

export function recordsButton({ text }: Wording) {
  return html`<div class="menu">
    ${button({ command: 'records', icon: 'share', label: text('records') })}
  </div>`;
}

/** Whether the page is framed by another origin's. A browser may then keep its storage apart from a link's. */
function isFramedByStranger(): boolean {
  try {
    return window.top?.origin !== window.origin;
  } catch {
    return true;
  }
}

export class RecordsDialog implements Dialog {
  readonly #host: RecordsHost;
  /** The latest status message: a string key, and any link. */
  #news: { key: string; link?: string } | undefined;

  /** Imports the records that the page's address holds, if any. */
  constructor(host: RecordsHost) {
    this.#host = host;
    const code = linkedCode(host.element, 'records');
    if (code === null) return;
    dropLinkedCode(host.element, 'records');
    void this.#import(parseLinkCode(code));
  }

  render(): Page {
    const { text, profile } = this.#host;
    const { key, link } = this.#news ?? {};
    const save = () => download('maze-dig-records.json', JSON.stringify(exportRecords(profile)));
    const content = html`<p>${text('records.about')}</p>
      <div class="menu">
        ${pageButton('share', text('records.link'), () => this.#offerLink())}
        ${pageButton('share', text('share.file'), save)}
        ${openFilesButton(text('records.open'), ([file]) => file && void this.#import(parseRecordsFile(file)))}
      </div>
      <p role="status" class="news">${key ? text(key) : nothing}</p>
      ${link && copyable(link, text('records.link'))}`;
    return { title: text('records'), content };
  }

  #tell(key: string, link?: string): void {
    this.#news = { key, link };
    this.#host.changed();
  }

  async #import(parsing: Promise<Entry[]>): Promise<void> {
    const host = this.#host;
    const entries = await parsing.catch((error: unknown) =>
      this.#tell(`records.${error instanceof RecordsError ? error.code : 'damaged'}`),
    );
    if (!entries) return;
    host.takeIn(entries);
    this.#tell(
      !host.settings.storage ? 'records.unkept' : host.profile.failing ? 'error.not-saved' : 'records.merged',
    );
  }

  async #offerLink(): Promise<void> {
    const link = this.#shortLink();
    if (!link || !this.#reachesThisProfile(link) || (await leadsNowhere(link))) this.#tell('records.noLink');
    else this.#tell((await copyText(link)) ? 'records.copied' : 'levels.copyByHand', link);
  }

  #shortLink(): string | undefined {
    for (const code of linkCodesOf(this.#host.profile)) {
      const link = linkTo(this.#host.element, 'records', code);
      if (!link || link.length <= LONGEST_LINK) return link;
    }
    return undefined;
  }

  /** Whether records that are opened by this link would be stored where this page looks for them. */
  #reachesThisProfile(link: string): boolean {
    const { storage, player } = this.#host.settings;
    // A link to `embed.html` names no player.
    const losesPlayer = player !== null && link.startsWith(`${scriptFolder() ?? ''}embed.html`);
    return storage && !losesPlayer && new URL(link).origin === location.origin && !isFramedByStranger();
  }
}
