import { readAttribute } from './settings.ts';
import type { Preferences } from './storage/preferences.ts';

/** Keeps an element's `sound` attribute in step with the player's mute, which all widgets of a site share. */
export class Mute {
  readonly #element: Element;
  /** Whether sound is off here for the player's sake, and not because the page wants it off. */
  #applied = false;
  /** Whether the page or the player has just asked this element for sound. */
  #asked = false;

  constructor(element: Element) {
    this.#element = element;
  }

  /** The attribute was set while the widget was running. A page's own switch counts as the player's choice. */
  noteAttribute(): void {
    this.#asked = this.#element.hasAttribute('sound') && this.#soundOn;
  }

  reconcile(preferences: Preferences): void {
    if (this.#asked && preferences.choices.muted) preferences.choose({ muted: false });
    const { muted } = preferences.choices;
    if (muted ? this.#soundOn : this.#applied) {
      this.#applied = muted;
      this.#element.setAttribute('sound', muted ? 'off' : 'on');
    }
    this.#asked = false;
  }

  get #soundOn(): boolean {
    return readAttribute('sound', this.#element.getAttribute('sound'));
  }
}
