import type { MazeDigGame } from '../index.ts';
import { EVENT_NAMES } from '../shell/events.ts';
import { followAddress } from './address.ts';
import { muteOf, pauseOf, type Hold } from './holds.ts';

export interface GamePage {
  readonly game: MazeDigGame;
  readonly pause: Hold;
  readonly mute: Hold;
}

function talkToParent({ game, pause, mute }: GamePage): void {
  window.addEventListener('message', ({ source, data }: MessageEvent<{ type?: unknown } | null>) => {
    if (source !== window.parent) return;
    if (data?.type === 'maze-dig-pause') pause('parent', true);
    else if (data?.type === 'maze-dig-resume') pause('parent', false);
    else if (data?.type === 'maze-dig-mute') mute('parent', true);
    else if (data?.type === 'maze-dig-unmute') mute('parent', false);
  });
  // The parent cannot export records, so it is not told of them.
  for (const name of EVENT_NAMES.filter((each) => each !== 'records')) {
    // Any page may frame the game, and a snapshot holds nothing private.
    game.addEventListener(`maze-dig-${name}`, ({ type, detail }) =>
      window.parent.postMessage({ type, detail }, '*'),
    );
  }
  // Portals focus the iframe, so pass the focus on to the game for it to get key presses.
  window.addEventListener('focus', () => document.activeElement === document.body && game.focus());
}

/** Fills embed.html with the game. In a zip, `<main>` carries the attributes that the zip was made with. */
export function openPage(): GamePage {
  const main = document.querySelector('main')!;
  const game = document.createElement('maze-dig-game');
  const page = { game, pause: pauseOf(game), mute: muteOf(game) };
  const framed = window.parent !== window;
  followAddress(game, main.dataset.attributes);
  if (framed) talkToParent(page);
  // Absolute, because `scrollIntoView` on a fixed element would not scroll the parent page.
  game.style.cssText = 'position: absolute; inset: 0; height: 100%; max-height: none';
  // The page's own words stay if the game's script is missing, or too new for this browser to read.
  if (customElements.get('maze-dig-game')) main.replaceChildren(game);
  if (!framed) game.focus();
  return page;
}
