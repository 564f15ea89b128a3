// The Share page: the result to post, if a win is on screen, and a link to the replay.
import { html, nothing } from 'lit';
import { copyText, download } from '../export-text.ts';
import type { Driver, Host } from '../driver.ts';
import { linkTo } from '../links.ts';
import type { Page } from '../panel.ts';
import { codeToShare, leadsNowhere, LONGEST_LINK, shareText } from '../sharing.ts';
import { copyable, pageButton, selectAll } from '../ui/page-parts.ts';

interface Shared {
  readonly post?: string;
  /** The replay code. Undefined if the run is too long for one. */
  readonly code?: string;
  /** The link to the replay. Undefined if there is no page to link to. */
  readonly link?: string;
  copied?: 'post' | 'link';
}

const sharedBy = new WeakMap<Host, Shared>();

/** Opens the page and at once shares the result or, without one, copies the link. Does nothing without a run. */
export async function share(host: Host, driver: Driver): Promise<void> {
  const shared = await gather(host, driver);
  if (!shared) return;
  sharedBy.set(host, shared);
  host.showPage('share');
  await (shared.post ? postResult : copyLink)(host, shared);
}

async function gather({ element }: Host, driver: Driver): Promise<Shared | undefined> {
  const win = driver.post?.();
  const post = win?.fresh ? shareText(element, driver) : undefined;
  const code = codeToShare(driver);
  if (code === '') return undefined;
  if (code === undefined) return { post };
  const link = linkTo(element, 'replay', code, driver.levelFile);
  if (link && (await leadsNowhere(link))) return { post: post && win?.text, code };
  // A server would refuse a query of this length.
  return { post, code, link: link && new URL(link).search.length < LONGEST_LINK ? link : undefined };
}

/** Shares the result through the system's share sheet, or else copies it. */
async function postResult(host: Host, shared: Shared): Promise<void> {
  const text = shared.post!;
  try {
    await navigator.share({ text });
  } catch (error) {
    // Copy instead if the share sheet is missing or forbidden, but not if the player dismissed it.
    if ((error as Error).name !== 'AbortError' && (await copyText(text))) shared.copied = 'post';
  }
  host.changed();
}

async function copyLink(host: Host, shared: Shared): Promise<void> {
  const { code, link = code } = shared;
  if (link && (await copyText(link))) shared.copied = 'link';
  host.changed();
}

export function sharePage(host: Host): Page | undefined {
  const { text } = host;
  const shared = sharedBy.get(host);
  if (!shared) return undefined;
  const { post, code, link, copied } = shared;
  const group = link ? 'share' : 'share.code';
  const offer = (label: string, act: () => unknown) =>
    html`<div class="menu">${pageButton('share', text(label), act)}</div>`;
  const result =
    post &&
    html`${copyable(post, text('share'))}
      <p role="status">${text(copied === 'post' ? 'levels.copied' : 'share.post')}</p>
      ${copied === 'post' ? nothing : offer('share', () => postResult(host, shared))}`;
  const asFile = html`<p>${text('share.long')}</p>
    ${offer('share.file', () => download('maze-dig-replay.txt', code!))}`;
  const replay =
    code &&
    html`<label>
        <span class="unseen">${text(link ? 'share.link' : group)}</span>
        <input readonly .value=${link ?? code} @focus=${selectAll} />
      </label>
      ${offer(`${group}.copy`, () => copyLink(host, shared))}
      ${(link ?? code).length > LONGEST_LINK ? asFile : nothing}`;
  const news = !code ? 'share.tooLong' : `${group}.${copied === 'link' ? 'copied' : 'copyByHand'}`;
  const content = html`${result}
    <p role="status" class=${post ? 'note second' : nothing}>${text(news)}</p>
    ${replay}`;
  return { title: text('share'), content };
}
