// The page that exports daily records and stars to another browser, and imports them.
import { html, nothing } from 'lit';
import { readFile } from '../../core/read-file.ts';
import { pack, unpack } from '../../replay/code.ts';
import { copyText, download } from '../export-text.ts';
import type { Host } from '../driver.ts';
import { dropLinkedCode, linkedCode, linkTo } from '../links.ts';
import type { Page } from '../panel.ts';
import { leadsNowhere, LONGEST_LINK } from '../sharing.ts';
import { button } from '../ui/controls.ts';
import { copyable, openFilesButton, pageButton } from '../ui/page-parts.ts';
import { exportRecords, mergeRecords } from './transfer.ts';

/** Each widget's latest status message: a string key, and any link. */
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
  // Without our marker it is some other file, and should not be reported as damaged.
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
  const save = () => download('maze-dig-records.json', JSON.stringify(exportRecords(store)));
  const content = html`<p>${text('records.about')}</p>
    <div class="menu">
      ${pageButton('share', text('records.link'), () => offerLink(host))}
      ${pageButton('share', text('share.file'), save)}
      ${openFilesButton(text('records.open'), ([file]) => file && void takeIn(host, readRecords(file)))}
    </div>
    <p role="status" class="news">${key ? text(key) : nothing}</p>
    ${link && copyable(link, text('records.link'))}`;
  return { title: text('records'), content };
}
