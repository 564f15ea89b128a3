import type { Size } from '../core/geometry.ts';

/** To count as in view, each side must show this share of its length, or this many CSS pixels if that is less. */
const ENOUGH_SHARE = 0.4;
const ENOUGH_PIXELS = 200;

const THRESHOLDS = [...Array(21).keys()].map((step) => step / 20);

function isEnough(part: Size, whole: Size): boolean {
  return (['width', 'height'] as const).every(
    (side) => part[side] > Math.min(ENOUGH_PIXELS, whole[side] * ENOUGH_SHARE),
  );
}

/** Knows how much of an element shows, through scrolling boxes and iframes too. */
export class Visibility {
  /** Whether any of it shows. */
  onScreen = true;
  readonly #element: Element;
  readonly #observer: IntersectionObserver;
  /** At the observer's last report. */
  #reported = { inView: true, inWindow: true };

  constructor(element: Element, changed: () => void) {
    this.#element = element;
    this.#observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, intersectionRect, boundingClientRect } = entries.at(-1)!;
        this.onScreen = isIntersecting;
        this.#reported = { inView: isEnough(intersectionRect, boundingClientRect), inWindow: this.#inWindow };
        changed();
      },
      { threshold: THRESHOLDS },
    );
    this.#observer.observe(element);
    document.addEventListener('scroll', this.#refresh, { capture: true, passive: true });
  }

  /** Whether enough shows to play. Also measured directly, since the observer lags a frame behind a scroll. */
  get inView(): boolean {
    const inWindow = this.#inWindow;
    return inWindow === this.#reported.inWindow ? this.#reported.inView : inWindow;
  }

  dispose(): void {
    this.#observer.disconnect();
    document.removeEventListener('scroll', this.#refresh, { capture: true });
  }

  get #inWindow(): boolean {
    const box = this.#element.getBoundingClientRect();
    const width = Math.min(box.right, innerWidth) - Math.max(box.left, 0);
    const height = Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
    return isEnough({ width, height }, box);
  }

  /** The observer stays silent while a scrolling ancestor hides the element. Observing again forces a report. */
  readonly #refresh = (): void => {
    if (this.#inWindow === this.#reported.inWindow) return;
    this.#observer.disconnect();
    this.#observer.observe(this.#element);
  };
}
