/** On an iPad a downward swipe leaves the browser's own full screen. In an iframe there is no other. */
const useNative = () =>
  document.fullscreenEnabled &&
  !(window.top === window && navigator.maxTouchPoints > 1 && /iPad|Macintosh/.test(navigator.userAgent));

/** Full screen for one element. An iPhone, which has none, gets the whole window instead. */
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

  /** Whether the stand-in is in use, which the browser does not end on Escape. */
  get fillsWindow(): boolean {
    return this.#element.hasAttribute('popover');
  }

  toggle(): void {
    const element = this.#element;
    if (useNative()) {
      // A refusal, as for a press that the browser does not count as a gesture, leaves all as it was.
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
