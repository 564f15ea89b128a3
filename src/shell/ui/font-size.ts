import type { LitElement } from 'lit';

/** The pixel font is not legible below this. */
const LEAST_PX = 16;

/**
 * Keeps the frame's `--em` at the font size that the visitor has set, or their minimum if that is larger. No CSS
 * unit gives that: `rem` is the page's, which is often 10px, and `em` ignores the minimum.
 */
export function followFontSize(element: LitElement): void {
  let observer: ResizeObserver | undefined;
  element.addController({
    hostConnected: () => element.requestUpdate(),
    hostUpdated() {
      if (observer || !element.isConnected) return;
      const ruler = element.renderRoot.querySelector('.ruler')!;
      const measure = () => {
        const size = Math.max(LEAST_PX, parseFloat(getComputedStyle(ruler).fontSize) || 0);
        ruler.parentElement!.style.setProperty('--em', `${size}px`);
      };
      measure();
      (observer = new ResizeObserver(measure)).observe(ruler);
    },
    hostDisconnected() {
      observer?.disconnect();
      observer = undefined;
    },
  });
}
