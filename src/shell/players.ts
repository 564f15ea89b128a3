import { readAttribute } from './attributes.ts';
import { fingerprint } from './ids.ts';
import { Profile, type ProfileListener } from './storage/profile.ts';
import { Store } from './storage/store.ts';
import { storageOf } from './storage/web-storage.ts';

/** The profiles that an element has opened. They last as long as it does, whether or not storage works. */
export class Players {
  readonly #element: Element;
  readonly #listener: ProfileListener;
  readonly #profiles = new Map<string | null, Profile>();

  constructor(element: Element, listener: ProfileListener) {
    this.#element = element;
    this.#listener = listener;
  }

  /** The profile that the `player` attribute names. */
  get current(): Profile {
    return this.get(readAttribute(this.#element, 'player'));
  }

  /** Null is the browser's own player. */
  get(player: string | null): Profile {
    // The text may be an account's address, so only its fingerprint is stored.
    const scope = player === null ? '' : `player:${fingerprint(player)}:`;
    const profile =
      this.#profiles.get(player) ?? new Profile(new Store(storageOf(this.#element), scope), this.#listener);
    this.#profiles.set(player, profile);
    return profile;
  }

  sync(): void {
    for (const profile of this.#profiles.values()) profile.sync();
  }
}
