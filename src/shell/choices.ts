import type { Difficulty } from '../core/search.ts';
import { readAttribute, type Settings } from './attributes.ts';
import type { SwitchName } from './controller.ts';
import { fingerprint } from './ids.ts';
import type { Players } from './players.ts';
import { mergeRecord, ONLY, stampAfter, type RecordOf } from './storage/records.ts';

type Sound = RecordOf<'sound'>;

/** The chosen difficulty is stored per game, so that it never changes the mazes of another page's seed. */
const gameOf = ({ mode, seed, level, 'move-limit': moveLimit }: Settings) =>
  fingerprint(mode, seed, level, moveLimit);

/** The choices of all widgets on this page, which share a mute even without storage, and how to tell each. */
const connected = new Map<Choices, () => void>();

/** The player's choices. They override the attributes without changing them, since the page may rewrite those. */
export class Choices {
  readonly #element: Element;
  readonly #players: Players;
  /** Choices for this element alone. */
  readonly #own: Partial<Record<SwitchName, boolean>> = {};
  /** The sound as another widget of the page last had it. */
  #heard: Sound | undefined;
  /** By player and game. Held once read, so that a choice in another tab does not swap the game in this one. */
  readonly #difficulties = new Map<string, Difficulty>();

  constructor(element: Element, players: Players) {
    this.#element = element;
    this.#players = players;
  }

  /** Calls back when the sound is switched in another widget or tab. */
  connect(changed: () => void, signal: AbortSignal): void {
    const [sibling] = connected.keys();
    if (sibling) this.#heard = sibling.#sound;
    connected.set(this, changed);
    signal.addEventListener('abort', () => connected.delete(this));
    window.addEventListener('storage', ({ key }) => key?.startsWith('maze-dig:sound:') && changed(), {
      signal,
    });
  }

  over(page: Settings): Settings {
    const { muted, music = page.music } = this.#sound;
    const allowsMusic = page.music || !this.#element.hasAttribute('music');
    return {
      ...page,
      difficulty: this.#element.hasAttribute('difficulty') ? page.difficulty : this.#difficulty(page),
      sound: !muted && (this.#own.sound ?? page.sound),
      music: this.#own.music ?? (music && allowsMusic),
      paused: this.#own.paused ?? page.paused,
    };
  }

  choose(name: SwitchName, on: boolean): void {
    this.#own[name] = on;
    if (name !== 'paused') this.#chooseSound(name === 'music' ? { music: on } : { muted: !on });
    // A mute is site-wide, so keep no local copy: unmuting any widget must unmute this one.
    if (name === 'sound' && !on) this.#own.sound = undefined;
  }

  /** Call when the page sets a switch. An attribute can mute or pause; only a property undoes the player's choice. */
  pageSet(name: SwitchName, by: 'attribute' | 'property'): void {
    const on = readAttribute(this.#element, name);
    if (by === 'property') {
      this.#own[name] = name === 'music' ? on : undefined;
      if (name === 'sound' && on && this.#sound.muted) this.#chooseSound({ muted: false });
    } else if (on === (name === 'paused') && this.#own[name] !== on) this.#own[name] = undefined;
  }

  chooseDifficulty(settings: Settings, difficulty: Difficulty): void {
    this.#players.get(settings.player).choose('difficulty', gameOf(settings), { difficulty });
    this.rereadDifficulty();
  }

  rereadDifficulty(): void {
    this.#difficulties.clear();
  }

  #difficulty(settings: Settings): Difficulty {
    const { player } = settings;
    const game = gameOf(settings);
    const key = JSON.stringify([player, game]);
    const chosen =
      this.#difficulties.get(key) ?? this.#players.get(player).get('difficulty', game)?.difficulty;
    this.#difficulties.set(key, chosen ?? 'auto');
    return chosen ?? 'auto';
  }

  /** The sound belongs to the browser, so that signing in does not lift a mute. */
  get #sound(): Sound {
    const stored = this.#players.get(null).get('sound', ONLY);
    return mergeRecord('sound', [stored, this.#heard]) ?? { muted: false, chosenAt: 0 };
  }

  #chooseSound(change: Partial<Sound>): void {
    const before = this.#sound;
    const sound = { ...before, ...change, chosenAt: stampAfter(before.chosenAt) };
    this.#players.get(null).add('sound', ONLY, sound);
    for (const [choices, changed] of connected) {
      choices.#heard = sound;
      changed();
    }
  }
}
