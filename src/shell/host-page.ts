// What an element reads from the page around it, beside its attributes: a level, a language and colours.
import { readAttribute } from './attributes.ts';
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

/** Makes such a child. It is outside HTML's namespace, since Trusted Types object to any text in a real script. */
export function inlineLevel(text: string): Element {
  const script = document.createElementNS(null, 'script');
  script.setAttribute('type', 'text/plain');
  // No slot has this name, so the text does not show.
  script.slot = 'level';
  script.textContent = text;
  return script;
}

/** Whether the tag was left unclosed (HTML ignores `/>`), so that the content after it became its children. */
export function hasSwallowed(element: Element): boolean {
  return [...element.childNodes].some((node) =>
    node instanceof Element
      ? !node.matches('script, [slot], br, p:empty')
      : node instanceof Text && node.data.trim(),
  );
}

/** Whether the site has content of its own for the result. */
export const hasOwnResult = (element: Element): boolean =>
  element.querySelector(':scope > [slot=result]:not([hidden])') !== null;

/** The nearest `lang`, through shadow roots too. */
export function langOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? langOf(host) : '');
}

/** Whether to draw the light frame. A page that has dark text is a light page. */
export function isLight(element: Element): boolean {
  const theme = readAttribute(element, 'theme');
  if (theme !== 'auto') return theme === 'light';
  // The base style gives `::before` the text's colour as `color(srgb R G B)`, whatever notation the page used.
  const [, , green] = getComputedStyle(element, '::before').color.split(' ');
  return Number(green) < 0.5;
}

/** Calls back when the element's children, the language or the page's colours may have changed. */
export function watchPage(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  observer.observe(element, {
    childList: true,
    characterData: true,
    attributeFilter: ['slot', 'hidden'],
    subtree: true,
  });
  observer.observe(document, { attributeFilter: ['lang'], subtree: true });
  for (const root of document.querySelectorAll('html, body')) observer.observe(root, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', changed, { signal });
  if (isParsed(element)) return;
  // Poll, since no event fires when the parser reaches our end tag, and the rest of the page may load slowly.
  const poll = () => after(0, signal, () => (isParsed(element) ? changed() : poll()));
  poll();
  document.addEventListener('readystatechange', changed, { signal });
}
