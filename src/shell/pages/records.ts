// The page that carries records and stars to another browser, and takes them in from one.
import { html, nothing } from 'lit';
import { open as openIcon } from '../../../sprites/sheets/editor-icons.json';
import { readFile } from '../../core/read-file.ts';
import { pack, unpack } from '../../replay/code.ts';
import { copyText } from '../clipboard.ts';
import { download } from '../download.ts';
import type { Host } from '../driver.ts';
import { dropLinkedCode, linkedCode, linkTo } from '../links.ts';
import type { Page } from '../panel.ts';
import { exportRecords, mergeRecords } from './transfer.ts';
import { button } from '../ui/controls.ts';
import type { Icon } from '../ui/pictures.ts';
import { copyable, leadsNowhere, LONGEST_LINK, pageButton } from './parts.ts';

/** What each widget's page last had to say: the key of a text, and any link. */
const news = new WeakMap<Host, { key: string; link?: string }>();

function tell(host: Host, key: string, link?: string): void {
  news.set(host, { key, link });
  host.changed();
}

export function recordsButton({ text }: Host) {
  return html`<div class="menu">
    ${button({ command: 'records', icon: 'share', label: text('records') })}
  </div>`;
}

async function takeIn(host: Host, reading: Promise<unknown>): Promise<void> {
  const refusal = await reading.then(
    (records) => mergeRecords(host.store, records),
    () => 'damaged',
  );
  host.catchUp();
  tell(host, refusal ? `records.${refusal}` : host.store.failing ? 'error.not-saved' : 'records.merged');
}

async function readRecords(file: File): Promise<unknown> {
  const text = await readFile(file);
  // What is not even begun as JSON is some other file, not a damaged one.
  return text.includes('maze-dig-records') ? JSON.parse(text) : undefined;
}

async function offerLink(host: Host): Promise<void> {
  const link = linkTo(host.element, 'records', pack(exportRecords(host.store)));
  if (!link || link.length > LONGEST_LINK || (await leadsNowhere(link))) tell(host, 'records.noLink');
  else tell(host, (await copyText(link)) ? 'records.copied' : 'levels.copyByHand', link);
}

export function recordsPage(host: Host): Page {
  const { text, element, store } = host;
  const code = linkedCode(element, 'records');
  if (code !== null) {
    dropLinkedCode(element, 'records');
    void takeIn(host, unpack(/^[\w-]*/.exec(code)![0]));
  }
  const { key, link } = news.get(host) ?? {};
  const action = (picture: Icon, label: string, click: (event: Event) => unknown) =>
    pageButton(picture, text(label), click);
  const choose = ({ currentTarget }: Event) =>
    (currentTarget as Element).parentElement!.querySelector('input')!.click();
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) void takeIn(host, readRecords(input.files[0]));
    input.value = '';
  };
  const content = html`<p>${text('records.about')}</p>
    <div class="menu">
      ${action('share', 'records.link', () => offerLink(host))}
      ${action('share', 'share.file', () => download('maze-dig-records.json', JSON.stringify(exportRecords(store))))}
      ${action({ path: openIcon }, 'records.open', choose)}
      <input type="file" hidden @change=${chosen} />
    </div>
    <p role="status" class="news">${key ? text(key) : nothing}</p>
    ${link && copyable(link, text('records.link'))}`;
  return { title: text('records'), content };
}
