import { DIRECTIONS, type Point } from '../core/geometry.ts';
import type { Translate } from '../stage/game.ts';
import { Screen } from '../stage/screen.ts';
import type { Command, Driver, GameCommand } from './driver.ts';
import type { Snapshot } from './events.ts';
import { Failure } from './failure.ts';
import { Fullscreen } from './fullscreen.ts';
import { Input } from './input/input.ts';
import { identityOf, Session, type Services, type SessionListener } from './session.ts';
import type { Settings } from './settings.ts';
import { Speaker } from './speaker.ts';
import { Preferences } from './storage/preferences.ts';
import { Scores } from './storage/scores.ts';
import { Store } from './storage/store.ts';

/** What a widget needs of its element. */
export interface Owner extends SessionListener {
  readonly text: Translate;
  setAttribute(name: 'sound' | 'paused', value: string | null): void;
}

/** A game to carry over to when the element is put back in a page. */
export interface Parked {
  readonly identity: string;
  readonly carried: unknown;
}

export type PageName = 'help' | 'menu' | 'scores';

/** All that an element holds while it is in a page, and the routing of the player's commands. */
export class Widget {
  readonly screen: Screen;
  readonly input: Input;
  readonly fullscreen: Fullscreen;
  readonly preferences: Preferences;
  readonly scores: Scores;
  settings: Settings;
  session: Session | undefined;
  page: PageName | undefined;
  announcement = { words: '' };
  /** Whether the visitor has yet to give the widget the focus. */
  untouched = true;

  readonly #owner: Owner;
  readonly #services: Services;
  readonly #speaker = new Speaker();
  readonly #life = new AbortController();
  #game: Parked | undefined;
  #inline: string | null = null;
  /** The player muted this site's games, here or on an earlier visit. */
  #muted: boolean;
  #toldPlaying = false;

  constructor(frame: HTMLElement, owner: Owner, settings: Settings, parked: Parked | undefined) {
    const { signal } = this.#life;
    const board = frame.querySelector<HTMLElement>('.board')!;
    const store = new Store((lifetime) =>
      !this.settings.storage ? undefined : lifetime === 'tab' ? sessionStorage : localStorage,
    );
    const currentSettings = () => this.settings;
    this.#owner = owner;
    this.#game = parked;
    this.settings = settings;
    this.preferences = new Preferences(store);
    this.scores = new Scores(store, this.preferences);
    this.#muted = this.preferences.choices.muted;
    this.screen = new Screen(board, { changed: () => this.#screenChanged() });
    this.fullscreen = new Fullscreen(frame, this.#changed, signal);
    this.input = new Input(frame, board, signal, {
      command: (command, repeated) => this.command(command, repeated),
      tap: (client) => this.#tap(client),
      gesture: () => this.soundOn && this.#speaker.unlock(),
      canClose: () => this.input.focus.inDialog || this.screen.map || this.fullscreen.fillsWindow,
      attentionChanged: (attentive) => {
        this.untouched &&= !attentive;
        if (attentive) this.#changed();
        else this.#interrupt();
      },
    });
    this.#services = {
      get settings() {
        return currentSettings();
      },
      screen: this.screen,
      store,
      scores: this.scores,
      text: owner.text,
      sound: (recipe) => this.soundOn && !this.settings.paused && this.#speaker.play(recipe),
      say: (words) => {
        // Several widgets that load with a page must not all speak up.
        if (this.input.focus.focused) this.announcement = { words };
        owner.changed();
      },
    };
  }

  get soundOn(): boolean {
    return this.settings.sound && !this.#muted;
  }

  /** The driver, unless the game is paused. */
  get activeDriver(): Driver | undefined {
    return this.settings.paused ? undefined : this.session?.driver;
  }

  /** Makes the settings take effect. `inline` is undefined while the page's parser may yet add a level. */
  apply(settings: Settings, inline: string | null | undefined): void {
    const before = this.settings;
    this.settings = settings;
    if (settings.sound !== before.sound) this.#muted = false;
    if (!this.soundOn || settings.paused) this.#speaker.hush();
    if (settings.hide.includes('scores') && this.page === 'scores') this.page = undefined;
    if (settings.paused || settings.assist !== before.assist) this.#interrupt();
    if (before.paused && !settings.paused) this.session?.driver?.resume();
    if (inline !== undefined) {
      const identity = identityOf(settings, inline);
      this.#inline = inline;
      if (!this.session || identity !== this.#game?.identity) this.#open(identity);
    }
    this.#changed();
  }

  snapshot(): Snapshot | undefined {
    return this.session?.snapshot();
  }

  command(command: Command, repeated = false): void {
    const { focus } = this.input;
    const direction = DIRECTIONS.find((candidate) => candidate === command);
    this.screen.wake();
    if (direction && focus.inDialog) {
      // A key still held from the game must not wander among the buttons.
      if (!repeated) focus.step(direction);
    } else if (command === 'confirm') focus.confirm();
    else if (command === 'back') this.command(this.page || this.screen.map ? 'close' : 'undo');
    else if (command === 'help' || command === 'menu' || command === 'scores') this.#turnTo(command);
    else if (command === 'sound') this.#toggleSound();
    else if (command === 'map') this.screen.map = this.screen.needsCamera && !this.screen.map;
    else if (command === 'pause') this.#owner.setAttribute('paused', this.settings.paused ? null : '');
    else if (command === 'reload') this.#open(identityOf(this.settings, this.#inline));
    else if (command === 'fullscreen') this.#toggleFullscreen();
    else if (command === 'close') this.#close();
    else this.#toGame(command, repeated);
    this.#changed();
  }

  /** Releases everything. The result lets a new widget carry on with the game. */
  dispose(): Parked | undefined {
    const last = this.snapshot();
    const carried = this.session?.end();
    this.#life.abort();
    this.screen.dispose();
    this.#speaker.dispose();
    if (this.#toldPlaying && last) this.#owner.dispatch('stop', last);
    return this.#game && { ...this.#game, carried: carried ?? this.#game.carried };
  }

  #open(identity: string): void {
    const carried = identity === this.#game?.identity ? this.#game.carried : undefined;
    const owner = this.#owner;
    this.#game = { identity, carried: undefined };
    this.session?.end();
    this.screen.map = false;
    this.screen.clear();
    this.session = new Session(this.#services, {
      setBusy: (busy) => owner.setBusy(busy),
      dispatch: (name, detail) => owner.dispatch(name, detail),
      changed: this.#changed,
    });
    void this.session.open(this.#inline, carried);
  }

  /** Also tells the page when play begins and pauses. */
  readonly #changed = (): void => {
    if (this.#life.signal.aborted) return;
    const playing = this.activeDriver?.playing ?? false;
    const snapshot = playing !== this.#toldPlaying && this.snapshot();
    this.#toldPlaying = playing;
    this.#owner.changed();
    if (snapshot) this.#owner.dispatch(playing ? 'start' : 'stop', snapshot);
  };

  #screenChanged(): void {
    if (this.screen.blind) this.session?.fail(new Failure('no-webgl'));
    if (!this.screen.needsCamera) this.screen.map = false;
    this.input.setOnScreen(this.screen.onScreen);
    this.#changed();
  }

  #interrupt(): void {
    this.input.buttons.releaseAll();
    this.session?.driver?.interrupt();
    this.#changed();
  }

  #toGame(command: GameCommand, repeated: boolean): void {
    // Only the menu has commands of the game's on it. Over the other pages, a stray key does nothing.
    if (this.page && this.page !== 'menu') return;
    this.page = undefined;
    if (command !== 'look') this.screen.map = false;
    this.activeDriver?.command(command, repeated);
  }

  #tap(client: Point): void {
    const square = this.screen.squareAt(client);
    this.screen.wake();
    if (this.screen.map) this.screen.map = false;
    else if (square && !this.input.focus.inDialog) this.activeDriver?.tap(square);
    this.#changed();
  }

  #turnTo(page: PageName): void {
    this.page = this.page === page ? undefined : page;
    this.#interrupt();
  }

  #close(): void {
    if (this.page) this.page = undefined;
    else if (this.screen.map) this.screen.map = false;
    else if (this.fullscreen.fillsWindow && !this.input.focus.inDialog) this.fullscreen.toggle();
    else this.activeDriver?.command('close');
  }

  #toggleSound(): void {
    const on = !this.soundOn;
    this.#muted = !on;
    this.preferences.choose({ muted: !on });
    this.#owner.setAttribute('sound', on ? 'on' : 'off');
    if (on) this.#speaker.unlock();
  }

  #toggleFullscreen(): void {
    if (this.settings.hide.includes('fullscreen') && !this.fullscreen.active) return;
    this.page = undefined;
    this.fullscreen.toggle();
  }
}
