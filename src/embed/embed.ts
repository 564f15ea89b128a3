// The script of embed.html: the game alone on a page, for an iframe or a portal.
import type {} from '../index.ts';
import { ATTRIBUTES } from '../shell/attributes.ts';
import { EVENT_NAMES } from '../shell/events.ts';
import { levelFragment } from './snippets.ts';

const game = document.createElement('maze-dig-game');
const framed = window.parent !== window;

let applied: Record<string, string> = {};

/** This page with the game's settings and levels, and nothing else that its address may hold. */
function shareUrl(attributes: Record<string, string>, text: string | undefined): string {
  const url = new URL(location.pathname, location.href);
  const kept = Object.entries(attributes).filter(([name]) => !['replay', 'paused', 'sound'].includes(name));
  url.search = new URLSearchParams(kept).toString();
  if (text !== undefined) url.hash = levelFragment(text);
  return url.href;
}

/** The fragment counts as well as the query: it never reaches the server, so it can hold a long level. */
function applyAddress(): void {
  const given = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
  const values = new Map(Array.from(given, ([name, value]) => [name.toLowerCase(), value]));
  const text = values.get('text');
  const attributes = Object.fromEntries(
    ATTRIBUTES.flatMap((name) => (values.has(name) ? [[name, values.get(name)!]] : [])),
  );
  attributes['share-url'] ??= shareUrl(attributes, text);
  for (const name of ATTRIBUTES) {
    // What the address has not changed is left alone, since the player may have.
    if (attributes[name] === applied[name]) continue;
    if (attributes[name] === undefined) game.removeAttribute(name);
    else game.setAttribute(name, attributes[name]);
  }
  applied = attributes;
  const level = Object.assign(document.createElement('script'), { type: 'text/plain', textContent: text });
  game.replaceChildren(...(text === undefined ? [] : [level]));
}

/** How the player had things before the portal stepped in, as it does for an advert. Only that can be undone. */
const before: { sound?: 'on' | 'off'; paused?: boolean; focused?: boolean } = {};

function obey({ source, data }: MessageEvent<{ type?: unknown } | null>): void {
  if (source !== window.parent) return;
  if (data?.type === 'maze-dig-pause') {
    before.paused ??= game.paused;
    before.focused ??= document.activeElement === game && document.hasFocus();
    game.paused = game.inert = true;
  } else if (data?.type === 'maze-dig-resume' && before.paused !== undefined) {
    game.paused = before.paused;
    game.inert = false;
    if (before.focused) game.focus();
    before.paused = before.focused = undefined;
  } else if (data?.type === 'maze-dig-mute') {
    before.sound ??= game.sound;
    game.sound = 'off';
  } else if (data?.type === 'maze-dig-unmute' && before.sound) {
    game.sound = before.sound;
    before.sound = undefined;
  }
}

applyAddress();
window.addEventListener('hashchange', applyAddress);

if (framed) {
  window.addEventListener('message', obey);
  for (const name of EVENT_NAMES) {
    // Any page may frame the game, and a snapshot holds nothing private.
    game.addEventListener(`maze-dig-${name}`, ({ type, detail }) =>
      window.parent.postMessage({ type, detail }, '*'),
    );
  }
  // A portal gives the game the keys by focusing the iframe.
  window.addEventListener('focus', () => document.activeElement === document.body && game.focus());
}

// Styled from here, since a security policy may forbid inline styles.
document.body.style.cssText = 'margin: 0; background: #1a1730';
// Not fixed, or scrolling it into view would not reach the parent page.
game.style.cssText = 'position: absolute; inset: 0; height: 100%; max-height: none';
document.querySelector('main')?.append(game);
if (!framed) game.focus();
