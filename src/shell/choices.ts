import * as v from 'valibot';
import { DIFFICULTIES } from '../core/search.ts';
import { readAttribute, type Settings } from './attributes.ts';
import { fingerprint } from './ids.ts';
import type { Preferences } from './storage/preferences.ts';
import type { Store } from './storage/store.ts';

/** The settings that both the page and the player can switch. */
type SwitchName = 'sound' | 'music' | 'paused';

export const isSwitch = (name: string): name is SwitchName => ['sound', 'music', 'paused'].includes(name);

const Chosen = v.object({ difficulty: v.picklist(DIFFICULTIES) });

/** The chosen difficulty is stored per game, so that it never changes the mazes of another page's seed. */
const difficultyKey = ({ mode, seed, level, 'move-limit': moveLimit }: Settings) =>
  `difficulty:${fingerprint(mode, seed, level, moveLimit)}`;

/** The player's choices. They override the attributes without changing them, since the page may rewrite those. */
export class Choices {
  readonly #element: Element;
  readonly #store: Store;
  readonly #preferences: Preferences;
  /** Choices for this element alone. They survive moving it in the DOM. */
  readonly #own: Partial<Record<SwitchName, boolean>>;

  constructor(element: Element, store: Store, preferences: Preferences) {
    this.#element = element;
    this.#store = store;
    this.#preferences = preferences;
    store.memory.set('choices', (this.#own = store.memory.get('choices') ?? {}));
  }

  over(page: Settings): Settings {
    const { muted, music = page.music } = this.#preferences.choices;
    const allowsMusic = page.music || !this.#element.hasAttribute('music');
    return {
      ...page,
      ...this.#difficulty(page),
      sound: !muted && (this.#own.sound ?? page.sound),
      music: this.#own.music ?? (music && allowsMusic),
      paused: this.#own.paused ?? page.paused,
    };
  }

  choose(name: SwitchName, on: boolean): void {
    this.#own[name] = on;
    if (name !== 'paused') this.#preferences.choose(name === 'music' ? { music: on } : { muted: !on });
    // A mute is site-wide, so keep no local copy: unmuting any widget must unmute this one.
    if (name === 'sound' && !on) this.#own.sound = undefined;
  }

  /** Call when the page sets a switch. An attribute can mute or pause; only a property undoes the player's choice. */
  pageSet(name: SwitchName, by: 'attribute' | 'property'): void {
    const on = readAttribute(this.#element, name);
    if (by === 'property') {
      this.#own[name] = name === 'music' ? on : undefined;
      if (name === 'sound' && on && this.#preferences.choices.muted)
        this.#preferences.choose({ muted: false });
    } else if (on === (name === 'paused') && this.#own[name] !== on) this.#own[name] = undefined;
  }

  chooseDifficulty(settings: Settings, difficulty: unknown): void {
    this.#store.keep(difficultyKey(settings), Chosen, v.parse(Chosen, { difficulty }));
  }

  #difficulty(settings: Settings): v.InferOutput<typeof Chosen> | undefined {
    if (this.#element.hasAttribute('difficulty')) return undefined;
    const key = difficultyKey(settings);
    // Held in memory from now on, so that a choice in another tab does not swap the game in this one.
    const chosen = this.#store.kept(key, Chosen) ?? { difficulty: 'auto' };
    this.#store.memory.set(key, chosen);
    return chosen;
  }
}
