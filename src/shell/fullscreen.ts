/** On an iPad a downward swipe exits native full screen, so it gets the fallback, unless it is in an iframe. */
const useNative = () =>
  document.fullscreenEnabled &&
  !(window.top === window && navigator.maxTouchPoints > 1 && /iPad|Macintosh/.test(navigator.userAgent));

/** Full screen for one element. Without the API, as on an iPhone, a popover fills the window instead. */
export class Fullscreen {
  readonly #element: HTMLElement;
  readonly #changed: () => void;

  constructor(element: HTMLElement, changed: () => void, signal: AbortSignal) {
    this.#element = element;
    this.#changed = changed;
    element.addEventListener('fullscreenchange', changed, { signal });
    signal.addEventListener('abort', () => element.removeAttribute('popover'), { once: true });
  }

  get available(): boolean {
    return document.fullscreenEnabled || (window.top === window && 'showPopover' in this.#element);
  }

  get active(): boolean {
    return (
      this.fillsWindow || (this.#element.getRootNode() as ShadowRoot).fullscreenElement === this.#element
    );
  }

  /** Whether the popover fallback is in use. The browser does not close it on Escape. */
  get fillsWindow(): boolean {
    return this.#element.hasAttribute('popover');
  }

  toggle(): void {
    const element = this.#element;
    if (useNative()) {
      // The browser may refuse, as when the press does not count as a user gesture. Nothing changes then.
      (this.active ? document.exitFullscreen() : element.requestFullscreen()).catch(this.#changed);
    } else if (this.fillsWindow) {
      element.removeAttribute('popover');
    } else if (this.available) {
      element.popover = 'manual';
      element.showPopover();
    }
    this.#changed();
  }
}
