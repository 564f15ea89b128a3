/** The level file that an element holds in a `<script type="text/plain">` child. */
export class InlineLevel {
  readonly #element: Element;
  readonly #changed: () => void;
  #observer: MutationObserver | undefined;
  #timer = 0;

  constructor(element: Element, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
  }

  /** Null if there is none, and undefined while the page's parser may still be inside the element. */
  get text(): string | null | undefined {
    if (!this.#parsed) return undefined;
    return this.#element.querySelector(':scope > script[type="text/plain" i]')?.textContent ?? null;
  }

  watch(): void {
    this.#observer ??= new MutationObserver(this.#changed);
    this.#observer.observe(this.#element, { childList: true, characterData: true, subtree: true });
    if (!this.#parsed) this.#awaitParser();
  }

  stop(): void {
    this.#observer?.disconnect();
    clearTimeout(this.#timer);
  }

  get #parsed(): boolean {
    for (let node: Node | null = this.#element; node; node = node.parentNode)
      if (node.nextSibling) return true;
    return document.readyState !== 'loading';
  }

  /** No event marks an end tag, and the end of the whole page may be long in coming. */
  #awaitParser(): void {
    this.#timer = window.setTimeout(() => (this.#parsed ? this.#changed() : this.#awaitParser()));
  }
}
