import { playLink } from '../embed/snippets.ts';
import { encodeRecording, LINK_KEY } from '../replay/code.ts';
import { withoutUntouchedEnd } from '../replay/recording.ts';
import { attributesThat, readAttribute, webAddress, type Attribute } from './attributes.ts';
import type { Driver } from './driver.ts';

/*
 * A link leads to a page with the same game, and carries the replay code in its fragment, so sharing
 * needs no server. It never holds the query of the page that it was made on, which may be private.
 */

const script = typeof document === 'undefined' ? null : document.currentScript;

/** The URL of the folder that the classic script came from. A module that an app bundled has none. */
const scriptFolder =
  script && 'src' in script && /^(https?|file):/.test(script.src) ? new URL('.', script.src).href : undefined;

export interface Shared {
  /** Undefined if the run is too long for one. */
  readonly link?: string;
  /** Whether `link` is the bare replay code, for want of a page to link to. */
  readonly isCode?: boolean;
  readonly copied: boolean;
}

/** Undefined until there is a run. */
export async function shareRun(element: Element, driver: Driver): Promise<Shared | undefined> {
  let code;
  try {
    const recording = driver.shared ?? driver.recording();
    if (!recording) return undefined;
    const levels = withoutUntouchedEnd(recording.levels, ({ moves }) => moves.length);
    code = encodeRecording({ ...recording, levels });
  } catch {
    return { copied: false };
  }
  const link = await shareLink(element, code, driver.levelFile);
  return { link, isCode: link === code, copied: false };
}

/** The route of an app that keeps it in the fragment, without any `name=value` that follows it. */
function routeOf({ hash }: URL | Location): string {
  return /^#(!|[^=]*\/)/.test(hash) ? hash.replace(/[?&;].*/, '').replace(/[^/!]*=.*/, '') : '';
}

/** The second of a page's widgets has a key of its own, and so on. */
function keyOf(element: Element, isOnPage: (widget: Element) => boolean = () => true): string {
  const index = [...document.querySelectorAll(element.localName)].filter(isOnPage).indexOf(element);
  return index > 0 ? `${LINK_KEY}-${index + 1}` : LINK_KEY;
}

/** Parses the address of a page, and takes out any password and replay. */
function pageAt(address: string | null | undefined): URL | undefined {
  const url = address ? webAddress(address, document.baseURI) : undefined;
  if (!url) return undefined;
  url.username = url.password = '';
  for (const key of [...url.searchParams.keys()]) if (key.startsWith(LINK_KEY)) url.searchParams.delete(key);
  return url;
}

function withCode(url: URL, key: string, code: string): string {
  // A router would not know its route with a code after it.
  if (routeOf(url)) url.searchParams.set(key, code);
  else url.hash = `${key}=${code}${url.hash.includes('=') ? `&${url.hash.slice(1)}` : ''}`;
  return url.href;
}

/** Gives the bare code if there is no page to lead to. `levelFile` is the text of the game's levels, if any. */
async function shareLink(element: Element, code: string, levelFile?: string): Promise<string> {
  const shareUrl = element.getAttribute('share-url');
  const given = pageAt(readAttribute(element, 'share-url'));
  const here = pageAt(location.href);
  if (given && given.origin + given.pathname !== location.origin + location.pathname) {
    // A list of posts shows the widgets of many pages.
    const key = keyOf(element, (widget) => widget.getAttribute('share-url') === shareUrl);
    return withCode(given, key, code);
  }
  const canonical = document.querySelector('link[rel~="canonical" i]')?.getAttribute('href');
  const page = given ?? pageAt(canonical) ?? (here?.search === '' ? here : undefined);
  if (page) {
    if (!given?.hash) page.hash = routeOf(location);
    return withCode(page, keyOf(element), code);
  }
  const embed = await embedPage(element, levelFile);
  return embed ? withCode(embed, 'replay', code) : code;
}

/** `embed.html` beside the script, set up as the element is. */
async function embedPage(element: Element, levelFile: string | undefined): Promise<URL | undefined> {
  if (!scriptFolder || (await isMissing(new URL('embed.html', scriptFolder)))) return undefined;
  const attributes: Partial<Record<Attribute, string>> = {};
  for (const name of attributesThat('shared')) {
    const value = element.getAttribute(name);
    if (value !== null) attributes[name] = value;
  }
  // The query of a file's address may be private too, and another site may not be allowed to fetch it.
  const src = pageAt(element.getAttribute('src'));
  if (src?.search === '' && src.origin === new URL(scriptFolder).origin) attributes.src = src.href;
  return new URL(
    playLink({ folder: scriptFolder, attributes, level: attributes.src ? undefined : levelFile }),
  );
}

/** A site may have copied the script alone. Only its own files can be asked for. */
async function isMissing(url: URL): Promise<boolean> {
  if (url.origin !== window.origin || url.protocol === 'file:') return false;
  const response = await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  return response?.status === 404;
}

/** The route on which a code in the query was first seen. The query outlasts a change of route. */
let claim: { search: string; route: string } | undefined;

/** Takes a replay out of the query once the app has gone on to another route. */
export function dropCodeOfOtherRoute(): void {
  if (!location.search.includes(LINK_KEY)) return;
  const route = location.pathname + routeOf(location);
  if (claim?.search !== location.search) claim = { search: location.search, route };
  else if (claim.route !== route) dropParameters((key) => key.startsWith(LINK_KEY));
}

/** The code that the page's address holds for this element, if any. */
export function linkedCode(element: Element): string | null {
  dropCodeOfOtherRoute();
  const address = `${location.hash.slice(1)}&${location.search.slice(1)}`;
  return address.includes(LINK_KEY) ? new URLSearchParams(address).get(keyOf(element)) : null;
}

/** Once the viewer has left a replay, a reload should not bring it back. */
export function dropLinkedCode(element: Element): void {
  if (linkedCode(element) !== null) dropParameters((key) => key === keyOf(element));
}

function dropParameters(unwanted: (key: string) => boolean): void {
  const url = new URL(location.href);
  for (const part of ['search', 'hash'] as const) {
    const parameters = url[part].slice(1).split('&');
    url[part] = parameters.filter((parameter) => !unwanted(parameter.replace(/=.*/, ''))).join('&');
  }
  try {
    history.replaceState(history.state, '', url);
  } catch {
    location.hash = url.hash; // A sandboxed page may change no more than this.
  }
}
