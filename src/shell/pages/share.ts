// The Share page: the result or report to post, if a win is on screen, and a link to the replay.
import { html, nothing } from 'lit';
import type { Driver } from '../driver.ts';
import { copyText, download } from '../export-text.ts';
import { linkTo } from '../links.ts';
import type { Dialog, Page } from '../panel.ts';
import { codeToShare, leadsNowhere, LONGEST_LINK, shareText } from '../sharing.ts';
import { copyable, pageButton, selectAll } from '../ui/page-parts.ts';
import { Report, type ReportHost } from './report.ts';

export interface ShareHost extends ReportHost {
  readonly element: HTMLElement;
  showPage(name: 'share', dialog: Dialog): void;
}

interface Shared {
  readonly post?: string;
  /** The replay code. Empty if the win has no moves on record, and undefined if the run is too long for one. */
  readonly code?: string;
  /** The link to the replay. Undefined if there is no page to link to. */
  readonly link?: string;
}

/** Opens the page and at once shares the result or, without one, copies the link. Does nothing without a run. */
export async function share(host: ShareHost, driver: Driver): Promise<void> {
  const stars = driver.report?.();
  const shared = await gather(host.element, driver);
  if (shared.code === '' && !shared.post) return;
  const dialog = new ShareDialog(host, shared, stars && new Report(host, stars));
  host.showPage('share', dialog);
  await dialog.send();
}

async function gather(element: Element, driver: Driver): Promise<Shared> {
  const win = driver.post?.();
  const post = win?.fresh ? shareText(element, driver) : undefined;
  const code = codeToShare(driver);
  const link = linkTo(element, 'replay', code ?? '', driver.levelFile);
  if (link && (await leadsNowhere(link))) return { post: post && win?.text, code };
  // A server would refuse a query of this length.
  return { post, code, link: code && link && new URL(link).search.length < LONGEST_LINK ? link : undefined };
}

class ShareDialog implements Dialog {
  readonly #host: ShareHost;
  readonly #shared: Shared;
  readonly #report: Report | undefined;
  #copied: 'post' | 'link' | undefined;
  /** Whether the system has a share sheet that this page may open. */
  #hasSheet = 'share' in navigator;

  constructor(host: ShareHost, shared: Shared, report: Report | undefined) {
    this.#host = host;
    this.#shared = shared;
    this.#report = report;
  }

  send(): Promise<void> {
    return (this.#report?.copy ?? (this.#shared.post ? this.#postResult : this.#copyLink))();
  }

  render(): Page {
    const { text } = this.#host;
    const { post, code, link } = this.#shared;
    const copied = this.#copied;
    const report = this.#report;
    const group = link ? 'share' : 'share.code';
    const offer = (label: string, act: () => unknown) =>
      html`<div class="menu">${pageButton('share', text(label), act)}</div>`;
    const result = report
      ? html`${report.render()} ${offer('share.text', report.copy)}`
      : post &&
        html`${copyable(post, text('share'))}
          <p role="status">${text(copied === 'post' ? 'levels.copied' : 'share.post')}</p>
          ${offer('share.text', this.#copyResult)}
          ${this.#hasSheet ? offer('share', this.#postResult) : nothing}`;
    const asFile = html`<p>${text('share.long')}</p>
      ${offer('share.file', () => download('maze-dig-replay.txt', code!))}`;
    const replay =
      code &&
      html`<label>
          <span class="unseen">${text(link ? 'share.link' : group)}</span>
          <input readonly .value=${link ?? code} @focus=${selectAll} />
        </label>
        ${offer(`${group}.copy`, this.#copyLink)} ${(link ?? code).length > LONGEST_LINK ? asFile : nothing}`;
    const news = !code ? 'share.tooLong' : `${group}.${copied === 'link' ? 'copied' : 'copyByHand'}`;
    const status = html`<p role="status" class=${result ? 'note second' : nothing}>${text(news)}</p>`;
    return { title: text('share'), content: html`${result} ${code === '' ? nothing : status} ${replay}` };
  }

  /** Shares the result through the system's share sheet, or else copies it. */
  readonly #postResult = async (): Promise<void> => {
    const text = this.#shared.post!;
    try {
      await navigator.share({ text });
    } catch (error) {
      // Copy instead if the share sheet is missing or forbidden, but not if the player dismissed it.
      if ((error as Error).name === 'AbortError') return;
      // The sheet of an earlier press may still be open.
      this.#hasSheet = (error as Error).name === 'InvalidStateError';
      await this.#copyResult();
    }
  };

  readonly #copyResult = async (): Promise<void> => {
    if (await copyText(this.#shared.post!)) this.#copied = 'post';
    this.#host.changed();
  };

  readonly #copyLink = async (): Promise<void> => {
    const { code, link = code } = this.#shared;
    if (link && (await copyText(link))) this.#copied = 'link';
    this.#host.changed();
  };
}
