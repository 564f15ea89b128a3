const POINTER_EVENTS = ['pointer', 'mouse'].flatMap((kind) =>
  ['down', 'move', 'up'].map((step) => kind + step),
);
const OTHER_EVENTS = ['touchstart', 'touchmove', 'touchend', 'click', 'dblclick', 'contextmenu'];
/** The parts that act on a press. A swipe on any other is the page's. */
const LIVE_PARTS = '.board, .pad, .tools, .stick, .card, .page, button, input';

/** Keeps every event of a press that the game took from the page's handlers, such as a slide deck's. */
export function shieldPage(frame: HTMLElement, isAttentive: () => boolean, signal: AbortSignal): void {
  const [early, late] = [{ signal, capture: true }, { signal }];
  const isLive = ({ target }: Event) => (target as Element).closest(LIVE_PARTS) !== null;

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

  // A key was taken if it came down to the frame, and never went up again past it.
  const keys = new Set<string>();
  frame.addEventListener('keydown', ({ code }) => keys.add(code), early);
  frame
    .getRootNode()
    .addEventListener('keydown', (event) => keys.delete((event as KeyboardEvent).code), late);
  for (const type of ['keypress', 'keyup'] as const)
    frame.addEventListener(type, (event) => keys.has(event.code) && event.stopPropagation(), late);
}
