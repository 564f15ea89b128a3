import { readAttribute } from './attributes.ts';

/** Whether to draw the light frame. A page that has dark text is a light page. */
export function isLight(element: Element): boolean {
  const theme = readAttribute(element, 'theme');
  if (theme !== 'auto') return theme === 'light';
  // A canvas reads a colour in any notation.
  const context = document.createElement('canvas').getContext('2d')!;
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data[1]! < 128;
}

/** Calls back when the page may have changed its language or its colours. */
export function watchPage(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  observer.observe(document, { attributeFilter: ['lang'], subtree: true });
  for (const root of document.querySelectorAll('html, body')) observer.observe(root, { attributes: true });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', changed, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}
