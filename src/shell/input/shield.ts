import { isSlotted, listenToOwn } from './own-events.ts';

const POINTER_EVENTS = ['pointer', 'mouse'].flatMap((kind) =>
  ['down', 'move', 'up'].map((step) => kind + step),
);
const OTHER_EVENTS = ['touchstart', 'touchmove', 'touchend', 'click', 'dblclick', 'contextmenu'];
/** The parts that handle presses. A swipe anywhere else is left to the host page. */
const LIVE_PARTS = '.board, .pad, .tools, .stick, .card, .page, button, input';

/** Stops the events of presses that the game handled from reaching the host page's handlers, such as a slide deck's. */
export function shieldPage(frame: HTMLElement, isAttentive: () => boolean, signal: AbortSignal): void {
  const [early, late] = [{ signal, capture: true }, { signal }];
  const isLive = (event: Event) =>
    !isSlotted(event) && (event.target as Element).closest(LIVE_PARTS) !== null;

  // Until the widget is tapped, a finger may be scrolling.
  let taken = false;
  window.addEventListener('pointerdown', ({ isPrimary }) => (taken &&= !isPrimary), early);
  frame.addEventListener(
    'pointerdown',
    (event) => (taken ||= isLive(event) && (isAttentive() || event.pointerType === 'mouse')),
    early,
  );
  const shield = (event: Event) => {
    const hovers = event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
    if (event.type === 'click' ? isLive(event) : taken && !hovers) event.stopPropagation();
  };
  for (const type of [...POINTER_EVENTS, ...OTHER_EVENTS])
    frame.addEventListener(type, shield, { signal, passive: true });

  // The game handled a key if its `keydown` reached the frame but did not bubble past it.
  const keys = new Set<string>();
  listenToOwn(frame, 'keydown', ({ code }) => keys.add(code), early);
  frame
    .getRootNode()
    .addEventListener('keydown', (event) => keys.delete((event as KeyboardEvent).code), late);
  for (const type of ['keypress', 'keyup'] as const)
    listenToOwn(frame, type, (event) => keys.has(event.code) && event.stopPropagation(), late);
}
