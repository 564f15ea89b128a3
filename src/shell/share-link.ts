import { LINK_KEY } from '../replay/code.ts';
import { scriptFolder } from './script-folder.ts';

/*
 * A link leads back to the page that the widget sits on, with the code in its fragment. That needs no
 * server, and no file but the script.
 */

/** A page's second widget has a key of its own, and so on. */
function keyOf(element: Element): string {
  const index = [...document.querySelectorAll(element.localName)].indexOf(element);
  return index > 0 ? `${LINK_KEY}-${index + 1}` : LINK_KEY;
}

export function shareLink(element: Element, code: string): string {
  // A page with no address of its own, such as a `srcdoc` iframe, borrows the one beside the script.
  if (!/^(https?|file):$/.test(location.protocol) && scriptFolder)
    return `${scriptFolder}embed.html#replay=${code}`;
  const url = new URL(location.href);
  for (const key of [...url.searchParams.keys()]) if (key.startsWith(LINK_KEY)) url.searchParams.delete(key);
  // An app that keeps its route in the fragment needs that to show the widget at all.
  if (/^#[/!]/.test(url.hash)) url.searchParams.set(keyOf(element), code);
  else url.hash = `${keyOf(element)}=${code}`;
  return url.href;
}

/** The code that the page's address holds for this element, if any. */
export function linkedCode(element: Element): string | null {
  const address = `${location.hash.slice(1)}&${location.search.slice(1)}`;
  return address.includes(LINK_KEY) ? new URLSearchParams(address).get(keyOf(element)) : null;
}

/** Once the viewer has left a replay, a reload should not bring it back. */
export function dropLinkedCode(element: Element): void {
  if (linkedCode(element) === null) return;
  const url = new URL(location.href);
  if (url.searchParams.has(keyOf(element))) url.searchParams.delete(keyOf(element));
  else url.hash = '';
  try {
    history.replaceState(history.state, '', url);
  } catch {
    location.hash = ''; // A sandboxed page may change no more than this.
  }
}
