import { after } from './timing.ts';

function isParsed(element: Element): boolean {
  for (let node: Node | null = element; node; node = node.parentNode) if (node.nextSibling) return true;
  return document.readyState !== 'loading';
}

/**
 * The level file that an element holds in a `<script type="text/plain">` child. Null if there is none, and
 * undefined while the page's parser may still be inside the element.
 */
export function inlineLevelOf(element: Element): string | null | undefined {
  if (!isParsed(element)) return undefined;
  return element.querySelector(':scope > script[type="text/plain" i]')?.textContent ?? null;
}

/** Whether the tag was left open, as a self-closed one is, and so holds what should come after it. */
export function hasSwallowed(element: Element): boolean {
  return [...element.childNodes].some((node) =>
    node instanceof Element
      ? !node.matches('script, [slot], br, p:empty')
      : node instanceof Text && node.data.trim(),
  );
}

export function watchInlineLevel(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  observer.observe(element, { childList: true, characterData: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
  // No event marks an end tag, and the end of the whole page may be long in coming.
  const poll = () => after(0, signal, () => (isParsed(element) ? changed() : poll()));
  if (isParsed(element)) return;
  poll();
  document.addEventListener('readystatechange', changed, { signal });
}
