import type { Snapshot } from '../core/snapshot.ts';
import { encodeRecording } from '../replay/code.ts';
import type { Translate } from '../stage/game.ts';
import { Screen } from '../stage/screen.ts';
import { Router } from './router.ts';
import type { Detour, Driver } from './driver.ts';
import type { Report } from './events.ts';
import { Failure } from './failure.ts';
import { Fullscreen } from './fullscreen.ts';
import { Input } from './input/input.ts';
import { DEFAULT_GAME, type Game } from './registry.ts';
import { identityOf, Session, type Services, type SessionListener, type Surroundings } from './session.ts';
import type { Settings } from './settings.ts';
import { Speaker } from './speaker.ts';
import { Preferences } from './storage/preferences.ts';
import { Scores } from './storage/scores.ts';
import { Store } from './storage/store.ts';
import type { Shared } from './ui/pages.ts';

/** What a widget needs of its element. */
export interface Owner extends SessionListener {
  readonly text: Translate;
  /** Gives the bare code if there is no page to link to. */
  linkTo(code: string, levelFile: string | undefined): Promise<string>;
  /** Takes a replay out of the page's address. */
  dropLink(): void;
  setAttribute(name: 'sound' | 'paused', value: string | null): void;
  /** The player has chosen something, here or in another widget. The owner calls `apply` in turn. */
  preferencesChanged(): void;
}

/** A game to carry over to when the element is put back in a page. */
export interface Parked {
  readonly identity: string;
  /** Where the viewer had gone from a replay. What is `carried` belongs to that game. */
  readonly detour: Detour | undefined;
  readonly carried: unknown;
}

export type PageName = 'help' | 'menu' | 'levels' | 'scores' | 'share';

const NOTICE_MS = 8000;

/** All that an element holds while it is in a page. */
export class Widget {
  readonly screen: Screen;
  readonly input: Input;
  readonly fullscreen: Fullscreen;
  readonly store: Store;
  readonly preferences: Preferences;
  readonly scores: Scores;
  settings: Settings;
  session: Session | undefined;
  page: PageName | undefined;
  shared: Shared = { copied: false };
  announcement = { words: '' };
  /** Whether the visitor has yet to give the widget the focus. */
  untouched = true;
  /** The key of a warning that is on show. */
  notice: string | undefined;

  readonly #owner: Owner;
  readonly #services: Services;
  readonly #speaker = new Speaker();
  readonly #life = new AbortController();
  #opened: Parked | undefined;
  #surroundings: Surroundings = { inline: null, linked: null };
  /** The score that the page last heard of. */
  #toldScore: number | undefined;
  /** Set once the player has been told that progress is not being saved. */
  #noticeTimer: number | undefined;
  #toldPlaying = false;
  #wasWatchable = true;

  constructor(frame: HTMLElement, owner: Owner, settings: Settings, parked: Parked | undefined) {
    const { signal } = this.#life;
    const board = frame.querySelector<HTMLElement>('.board')!;
    const store = (this.store = new Store(
      (lifetime) => (!this.settings.storage ? undefined : lifetime === 'tab' ? sessionStorage : localStorage),
      // Saving happens in the middle of other work, and the page's listeners may do anything.
      () => queueMicrotask(() => this.#tellUnsaved()),
    ));
    const now = () => this;
    this.#owner = owner;
    this.#opened = parked;
    this.settings = settings;
    this.preferences = new Preferences(store, () => owner.preferencesChanged(), signal);
    this.scores = new Scores(store, this.preferences);
    this.screen = new Screen(board, { changed: () => this.#screenChanged() });
    this.fullscreen = new Fullscreen(frame, () => this.#changed(), signal);
    const router = new Router(this, owner, {
      changed: this.#changed,
      open: (detour) => this.#open(detour),
      toggleSound: () => this.#toggleSound(),
    });
    this.input = new Input(frame, board, this.screen, signal, {
      command: (command, repeated) => router.obey(command, repeated),
      tap: (client) => router.tap(client),
      gesture: () => this.soundOn && this.#speaker.unlock(),
      canClose: () => router.canClose,
      focusChanged: (focused) => {
        this.untouched = false;
        if (!focused) this.session?.driver?.blur?.();
        this.#changed();
      },
    });
    this.#services = {
      get settings() {
        return now().settings;
      },
      get watchable() {
        return now().#watchable;
      },
      get soundOn() {
        return now().soundOn;
      },
      frame,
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
      showLevels: (shown) => {
        this.page = shown ? 'levels' : undefined;
        this.#changed();
      },
      reopen: (detour) => this.#open(detour),
    };
    document.addEventListener('visibilitychange', () => this.#catchUpWithOtherTabs(), { signal });
    for (const type of ['focus', 'pageshow'])
      window.addEventListener(type, () => this.#catchUpWithOtherTabs(), { signal });
    window.addEventListener('storage', () => this.preferences.catchUp(), { signal });
  }

  get game(): Game {
    return this.session?.game ?? DEFAULT_GAME;
  }

  get soundOn(): boolean {
    return this.settings.sound;
  }

  /** The driver, unless the game is paused. */
  get activeDriver(): Driver | undefined {
    return this.settings.paused ? undefined : this.session?.driver;
  }

  /** Makes the settings take effect. `surroundings` are undefined while the page's parser may yet add a level. */
  apply(settings: Settings, surroundings: Surroundings | undefined): void {
    const before = this.settings;
    this.settings = settings;

    if (!this.soundOn || settings.paused) this.#speaker.hush();
    if (settings.hide.some((name) => name === this.page)) this.page = undefined;
    if (settings.assist !== before.assist || settings.paused !== before.paused)
      this.session?.driver?.attend();
    if (surroundings) {
      this.#surroundings = surroundings;
      if (!this.session || identityOf(settings, surroundings) !== this.#opened?.identity) this.#open();
    }
    this.#changed();
  }

  snapshot(): Snapshot | undefined {
    return this.session?.snapshot();
  }

  /** Undefined until there is a run. */
  replayCode(): string | undefined {
    const recording = this.session?.driver?.recording();
    return recording && encodeRecording(recording);
  }

  /** Releases everything. The result lets a new widget carry on with the game. */
  dispose(): Parked | undefined {
    const last = this.snapshot();
    const carried = this.session?.end();
    this.#life.abort();
    clearTimeout(this.#noticeTimer);
    this.screen.dispose();
    this.#speaker.dispose();
    if (this.#toldPlaying && last) this.#owner.changed(['stop', last]);
    return this.#opened && { ...this.#opened, carried: carried ?? this.#opened.carried };
  }

  get #watchable(): boolean {
    return this.screen.inView && !document.hidden && !this.settings.paused && !this.page;
  }

  #open(detour?: Detour): void {
    if (detour) {
      this.#owner.dropLink();
      this.#surroundings = { ...this.#surroundings, linked: null };
    }
    const last = this.#toldPlaying && this.snapshot();
    const identity = identityOf(this.settings, this.#surroundings);
    const parked = !this.session && identity === this.#opened?.identity ? this.#opened : undefined;
    detour ??= parked?.detour;
    const owner = this.#owner;
    this.#opened = { identity, detour, carried: undefined };
    this.session?.end();
    this.#toldPlaying = false;
    this.page = undefined;
    this.screen.map = false;
    this.screen.clear();
    this.session = new Session(this.#services, {
      setBusy: (busy) => owner.setBusy(busy),

      changed: this.#changed,
    });
    void this.session.open(this.#surroundings, detour, parked?.carried);
    this.#changed(...(last ? [['stop', last] as const] : []));
  }

  /** Tells the driver, the element and the page what follows from any change. */
  readonly #changed = (...reports: Report[]): void => {
    if (this.#life.signal.aborted) return;
    const driver = this.session?.driver;
    const watchable = this.#watchable;
    if (watchable !== this.#wasWatchable) {
      this.#wasWatchable = watchable;
      this.input.buttons.releaseAll();
      driver?.attend();
    }
    this.#reportScore(reports);
    const playing = (driver?.playing ?? false) && !this.settings.paused && !this.page;
    const snapshot = playing !== this.#toldPlaying && this.snapshot();
    this.#toldPlaying = playing;
    if (snapshot && playing) reports.unshift(['start', snapshot]);
    else if (snapshot) reports.push(['stop', snapshot]);
    this.#owner.changed(...reports);
  };

  /** Adds a `score` event where another game or a failure has changed the score. */
  #reportScore(reports: Report[]): void {
    if (this.session?.watching) return;
    const told = reports.some(([name]) => name === 'score');
    const settled = told || this.session?.failure !== undefined || reports.some(([name]) => name === 'ready');
    const snapshot = settled && this.snapshot();
    if (!snapshot) return;
    if (!told && snapshot.score !== (this.#toldScore ?? snapshot.score)) reports.push(['score', snapshot]);
    this.#toldScore = snapshot.score;
  }

  #catchUpWithOtherTabs(): void {
    if (!document.hidden) {
      this.preferences.catchUp();
      this.session?.driver?.catchUp?.();
    }
    this.#changed();
  }

  #tellUnsaved(): void {
    if (this.#noticeTimer !== undefined || this.#life.signal.aborted) return;
    this.notice = 'error.not-saved';
    this.#noticeTimer = window.setTimeout(() => {
      this.notice = undefined;
      this.#changed();
    }, NOTICE_MS);
    this.#changed(['error', { code: 'not-saved', message: this.#owner.text(this.notice) }]);
  }

  #screenChanged(): void {
    if (this.screen.blind) this.session?.fail(new Failure('no-webgl'));
    if (!this.screen.needsCamera) this.screen.map = false;
    this.input.attend();
    this.#changed();
  }

  #toggleSound(): void {
    const on = !this.soundOn;
    this.preferences.choose({ muted: !on });
    this.#owner.setAttribute('sound', on ? 'on' : 'off');
    if (on) this.#speaker.unlock();
  }
}
