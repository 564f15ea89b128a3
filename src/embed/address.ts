import { ATTRIBUTES } from '../shell/attributes.ts';
import { inlineLevel, langOf } from '../shell/host-page.ts';
import { isOwnSkin } from './own-skin.ts';
import { levelFragment } from './snippets.ts';

/** The attributes that a URL or a zip may set. Not `base`, which would let any link run its own code on this site. */
export const SETTINGS: readonly string[] = [...ATTRIBUTES.filter((name) => name !== 'base'), 'lang'];

type Attributes = Record<string, string>;

/** This page's URL with only the game's settings and levels, dropping any other parameters. */
function shareUrl(attributes: Attributes, text: string | undefined): string {
  const url = new URL(location.pathname, location.href);
  const personal = ['replay', 'paused', 'sound', 'player'];
  const kept = Object.entries(attributes).filter(([name]) => !personal.includes(name));
  url.search = new URLSearchParams(kept).toString();
  if (text !== undefined) url.hash = levelFragment(text);
  return url.href;
}

/** Colours the page, which is visible before the game loads and when a phone overscrolls. */
function paintPage(theme: string | undefined, skinned: boolean): void {
  const schemes: Attributes = { light: 'only light', auto: 'light dark' };
  const scheme = schemes[theme?.trim().toLowerCase() ?? ''] ?? 'dark';
  // Before a skin has come, the page stays clear rather than show our colours.
  const colours = skinned ? '' : 'background: #1a1730; background: light-dark(#fff8e8, #1a1730)';
  document.documentElement.style.colorScheme = skinned ? '' : scheme;
  // Styled from here, since a security policy may forbid inline styles.
  document.body.style.cssText = `margin: 0; ${colours}`;
}

function refuseSkin(game: HTMLElement): void {
  const message = `A link may name only a skin on ${location.host}, at an address without a query.`;
  console.warn(`<maze-dig-game>: ${message}`);
  const detail = { code: 'bad-skin', message };
  game.dispatchEvent(new CustomEvent('maze-dig-error', { detail, bubbles: true, composed: true }));
}

/**
 * Keeps the game set up as the address says. The fragment counts as well as the query: it never reaches the
 * server, so it can hold a long level. `fixed` is a query that overrides both, since a portal adds its own.
 */
export function followAddress(game: HTMLElement, fixed = ''): void {
  // Only a parent of the same origin lets its language be read.
  const ownLanguage = (window.frameElement && langOf(window.frameElement)) || document.documentElement.lang;
  let applied: Attributes = {};

  function apply(): void {
    const given = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}&${fixed}`);
    const values = new Map(Array.from(given, ([name, value]) => [name.toLowerCase(), value]));
    const text = values.get('text');
    const attributes = Object.fromEntries(
      SETTINGS.flatMap((name) => (values.has(name) ? [[name, values.get(name)!]] : [])),
    );
    const { skin } = attributes;
    if (skin && !new URLSearchParams(fixed).has('skin') && !isOwnSkin(skin, location.href)) {
      delete attributes.skin;
      // By then the page has its listeners.
      queueMicrotask(() => refuseSkin(game));
    }
    attributes['share-url'] ??= shareUrl(attributes, text);
    document.documentElement.lang = attributes.lang ?? ownLanguage;
    paintPage(values.get('theme'), !!attributes.skin);
    for (const name of SETTINGS) {
      // Set only what changed in the URL, so as not to override what the player has changed since.
      if (attributes[name] === applied[name]) continue;
      if (attributes[name] === undefined) game.removeAttribute(name);
      else game.setAttribute(name, attributes[name]);
    }
    applied = attributes;
    game.replaceChildren(...(text === undefined ? [] : [inlineLevel(text)]));
  }

  apply();
  window.addEventListener('hashchange', apply);
}
