import type { Problem } from './events.ts';
import type { Language } from './language.ts';
import type { Skin } from './skin/skin.ts';
import type { Strings } from './strings.ts';
import { Canceller } from './timing.ts';

interface Wearer {
  readonly frame: HTMLElement;
  readonly language: Language;
  warn(problem: Problem): void;
  changed(): void;
}

/** Holds the skin that a widget's `skin` attribute names. The code for skins is fetched only if there is one. */
export class Wardrobe {
  skin: Skin | undefined;
  /** Settles once `skin` is the one that was last asked for. */
  ready: Promise<void> | undefined;
  /** Whether a skin is on its way and none is on show, so that all there is to show is our own look. */
  waiting = false;
  readonly #wearer: Wearer;
  readonly #loading: Canceller;
  readonly #styles = new CSSStyleSheet();
  #address: string | null = null;
  #texts: { language: Language; strings: Strings } | undefined;

  constructor(wearer: Wearer, life: AbortSignal) {
    this.#wearer = wearer;
    this.#loading = new Canceller(life);
    const root = wearer.frame.getRootNode() as ShadowRoot;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#styles];
    life.addEventListener('abort', () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#styles);
    });
  }

  /** The skin's texts in the widget's language. */
  get strings(): Strings {
    const { language } = this.#wearer;
    if (this.#texts?.language !== language)
      this.#texts = { language, strings: this.skin?.strings(language) ?? {} };
    return this.#texts.strings;
  }

  /** Returns whether this is another skin than before. */
  follow(address: string | null): boolean {
    if (address === this.#address) return false;
    this.#address = address;
    this.waiting = address !== null && !this.skin;
    this.ready = this.#load(address, this.#loading.cancel());
    return true;
  }

  async #load(address: string | null, signal: AbortSignal): Promise<void> {
    const report = (message: string): undefined => {
      if (!signal.aborted) this.#wearer.warn({ code: 'bad-skin', message });
    };
    const skin = await (address === null
      ? undefined
      : import('./skin/skin.ts').then(
          ({ loadSkin }) => loadSkin(address, signal, report),
          (error: unknown) => report(`The skin cannot be shown: ${(error as Error).message}.`),
        ));
    if (signal.aborted) return;
    this.skin = skin;
    this.waiting = false;
    this.#texts = undefined;
    this.#styles.replaceSync(skin?.css ?? '');
    this.#wearer.changed();
  }
}
