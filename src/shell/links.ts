import { playLink } from '../embed/snippets.ts';
import { attributesThat, readAttribute, webAddress, type Attribute } from './attributes.ts';
import { KEYS } from './link-keys.ts';
import { scriptFolder } from './script-folder.ts';
import { TRACKING } from './tracking.ts';

/*
 * A shared link opens a page with the same game and carries a code in its fragment, so sharing needs no server.
 * It never includes the current page's query string, which may be private.
 */

/** A replay code, a `Route` with moves to beat, or a player's records. */
export type LinkKind = 'replay' | 'beat' | 'records';

/** A hash router's route, without any `name=value` that follows it. */
function routeOf({ hash }: URL | Location): string {
  return /^#(!|[^=]*\/)/.test(hash) ? hash.replace(/[?&;].*/, '').replace(/[^/!]*=.*/, '') : '';
}

/** The URL parameter's name for this element. Widgets after the first on a page get `-2`, `-3` and so on. */
export function keyOf(
  element: Element,
  kind: LinkKind,
  isOnPage: (widget: Element) => boolean = () => true,
): string {
  const index = [...document.querySelectorAll(element.localName)].filter(isOnPage).indexOf(element);
  return `maze-dig-${kind}${index > 0 ? `-${index + 1}` : ''}`;
}

/** Parses the address of a page, and takes out any password and code, and the parameters that are `unwanted`. */
function pageAt(address: string | null | undefined, unwanted = KEYS): URL | undefined {
  const url = address ? webAddress(address, document.baseURI) : undefined;
  if (!url) return undefined;
  url.username = url.password = '';
  for (const key of [...url.searchParams.keys()])
    if (KEYS.test(key) || unwanted.test(key)) url.searchParams.delete(key);
  return url;
}

function withCode(url: URL, key: string, code: string): string {
  // A hash router would not match its route with a code appended, so use the query instead.
  if (routeOf(url)) url.searchParams.set(key, code);
  else
    url.hash = `${key}=${encodeURIComponent(code)}${url.hash.includes('=') ? `&${url.hash.slice(1)}` : ''}`;
  return url.href;
}

/** Undefined if there is no page to lead to. `levelFile` is the text of the game's levels, if any. */
export function linkTo(
  element: Element,
  kind: LinkKind,
  code: string,
  levelFile?: string,
): string | undefined {
  const shareUrl = element.getAttribute('share-url');
  if (shareUrl === 'none') return undefined;
  const given = pageAt(readAttribute(element, 'share-url'));
  if (given && given.origin + given.pathname !== location.origin + location.pathname) {
    // A blog's index shows widgets from many posts, so count only those with the same `share-url`.
    const key = keyOf(element, kind, (widget) => widget.getAttribute('share-url') === shareUrl);
    return withCode(given, key, code);
  }
  const canonical = document.querySelector('link[rel~="canonical" i]')?.getAttribute('href');
  const here = pageAt(location.href, TRACKING);
  const page = given ?? pageAt(canonical, TRACKING) ?? (here?.search === '' ? here : undefined);
  if (page) {
    // Of a fragment that the site did not give for this purpose, only a route is kept.
    if (!given) page.hash = routeOf(page);
    return withCode(page, keyOf(element, kind), code);
  }
  const embed = embedPage(element, levelFile);
  return embed && withCode(embed, kind === 'replay' ? kind : `maze-dig-${kind}`, code);
}

/** `embed.html` beside the script, set up as the element is. */
function embedPage(element: Element, levelFile: string | undefined): URL | undefined {
  const folder = scriptFolder();
  if (!folder) return undefined;
  const attributes: Partial<Record<Attribute, string>> = {};
  for (const name of attributesThat('shared')) {
    const value = element.getAttribute(name);
    if (value !== null) attributes[name] = value;
  }
  // The query of a file's address may be private too, and another site may not be allowed to fetch it.
  for (const name of ['src', 'skin'] as const) {
    const file = pageAt(element.getAttribute(name));
    if (file?.search === '' && file.origin === new URL(folder).origin) attributes[name] = file.href;
  }
  return new URL(playLink({ folder, attributes, level: attributes.src ? undefined : levelFile }));
}

/** The route on which a code in the query was first seen. A hash router keeps the query when the route changes. */
let claim: { search: string; route: string } | undefined;

/** Removes our codes from the query once the app has moved to another route. */
export function dropCodeOfOtherRoute(): void {
  if (!KEYS.test(location.search)) return;
  const route = location.pathname + routeOf(location);
  if (claim?.search !== location.search) claim = { search: location.search, route };
  else if (claim.route !== route) dropParameters((key) => KEYS.test(key));
}

/** The code that the page's address holds for this element, if any. */
export function linkedCode(element: Element, kind: LinkKind): string | null {
  dropCodeOfOtherRoute();
  const address = `${location.hash.slice(1)}&${location.search.slice(1)}`;
  return KEYS.test(address) ? new URLSearchParams(address).get(keyOf(element, kind)) : null;
}

/** Removes this element's code from the URL, so that a reload does not act on it again. */
export function dropLinkedCode(element: Element, kind: LinkKind): void {
  if (linkedCode(element, kind) !== null) dropParameters((key) => key === keyOf(element, kind));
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
    location.hash = url.hash; // A sandboxed page may only change its hash.
  }
}
